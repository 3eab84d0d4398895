format: 2
config:
  packs: {}
  weights: {}
  hall: {}
  audio:
    music: 30
    effects: 70
  display: auto
  text_speed: normal
packs:
  aces_up: f20d90f40e6f6300
  campus: 36e5c87e5f548356
  core: aa652d9da84c5bc1
  klotski: 1ea2c81331a76ad6
  lantern: 6618ccf3d32ba38f
  minefield: 2505042809dc7f38
  roulette: 45601eba554665ff
  thesis: 9d4cdfd4d28a3a73
games:
- start:
    format: 2
    about:
      run: 4c07372bf98102dc
      player: Zoë
      game: minefield
      variant: daily-2026-12-31
      seed: 947589870
      seed_chosen: false
      turns: 0
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - lantern
      - minefield
      - roulette
      - thesis
      progress: 0 moves
    variant:
      daily: true
      height: 12
      id: daily
      mines: 24
      no_guess: true
      title: 'Daily: 12x12, 24 mines'
      width: 12
    made_with:
      aces_up:
        version: 1.1.0
        fingerprint: f20d90f40e6f6300
      campus:
        version: 1.1.0
        fingerprint: 36e5c87e5f548356
      core:
        version: 1.1.0
        fingerprint: aa652d9da84c5bc1
      klotski:
        version: 1.1.0
        fingerprint: 1ea2c81331a76ad6
      lantern:
        version: 1.2.0
        fingerprint: 6618ccf3d32ba38f
      minefield:
        version: 1.1.0
        fingerprint: 2505042809dc7f38
      roulette:
        version: 1.1.0
        fingerprint: 45601eba554665ff
      thesis:
        version: 1.0.0
        fingerprint: 9d4cdfd4d28a3a73
    checkpoint:
      steps: 0
      puzzle_weight: 0.0
      rng:
        s:
        - 2513228536378994129
        - 15315607188755087301
        - 10333077977587703495
        - 17563485616987997834
      stats: {}
      position: 0
      moves: 0
      started: false
      death: null
      items: {}
      storage: {}
      seen: []
      barred: {}
      strikes: {}
      bookings: []
      landmarks: {}
      expiries: {}
      profile:
        view:
          data: {}
          achievements: []
        operations: {}
        awards: []
    ledger: []
    inputs:
    - !board
      game: minefield:minefield
      version: 1
      variant:
        daily: true
        height: 12
        id: daily
        mines: 24
        no_guess: true
        title: 'Daily: 12x12, 24 mines'
        width: 12
      hints: 0
      deal:
        s:
        - 2513228536378994129
        - 15315607188755087301
        - 10333077977587703495
        - 17563485616987997834
      now:
        state:
          flags: 0
          height: 12
          mines: 24
          no_guess: true
          opened: 0
          seen:
          - '############'
          - '############'
          - '############'
          - '############'
          - '############'
          - '############'
          - '############'
          - '############'
          - '############'
          - '############'
          - '############'
          - '############'
          tried: ''
          width: 12
        rng:
          s:
          - 2513228536378994129
          - 15315607188755087301
          - 10333077977587703495
          - 17563485616987997834
        moves: 0
      entry_began: null
      undo: []
      redo: []
      given_up: false
    prompt: null
  turns:
  - result: 8d74a2a33506febe
  - input: 6 9
    result: 1cf7ef248356499a
  - input: 3 9
    result: 5c001c3d3e4dba1a
  - input: flag 1 6
    result: 5d7b01323f28929a
  - input: 7 1
    result: bed725d476aefe46
  - input: '7'
    result: 7b61cb5314d8cda4
  - input: flag 7 5
    result: 1581d3b8b5a90651
  - input: flag 11 9
    result: 5c175da917876029
  - input: flag 12 9
    result: 3232f03f7cba5c8c
  - input: flag 8 8
    result: 9ef89eeefa3c2e8b
  - input: 11 12
    result: 44a59f6c7921e4dc
  - input: 3 2
    result: 6567c8c200cd8224
  - input: flag 1 8
    result: 53e107828d999f4b
  - input: 1 10
    result: 04a5d02771a978e9
  - input: flag 2 1
    result: cab87d048bdccfbf
  - input: flag 4 4
    result: 96e957080e19cf0c
  - input: flag 9 9
    result: 4ef83884921dca8b
  - input: '1'
    result: d6ca03b725b8cb2b
  - input: flag 12 12
    result: efa323beb797bf62
  - input: 1 1
    result: 1a9e8471a44abb46
  - input: flag 12 8
    result: ffd9d6f14e44e999
  - input: flag 6 2
    result: ae038dbe259a0ae8
  - input: 11 2
    result: a3c459eba37dbecb
  - input: 11 6
    result: 406c6d3e0f4139ba
  - input: '4'
    result: ddcc651759989f39
  - input: 4 9
    result: 489d66a58b14a335
