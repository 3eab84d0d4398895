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
  minefield: 2505042809dc7f38
  roulette: 45601eba554665ff
  thesis: 9d4cdfd4d28a3a73
games:
- start:
    format: 2
    about:
      run: aff99a4cfa71e878
      player: Zoë
      game: minefield
      variant: beginner
      seed: 1
      seed_chosen: true
      turns: 0
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - minefield
      - roulette
      - thesis
      progress: ''
    variant:
      height: 9
      id: beginner
      mines: 10
      no_guess: true
      title: 'Beginner: 9x9, 10 mines'
      width: 9
    made_with: {}
    checkpoint:
      steps: 0
      puzzle_weight: 0.0
      rng:
        s:
        - 10451216379200822465
        - 13757245211066428519
        - 17911839290282890590
        - 8196980753821780235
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
    inputs: []
    prompt: null
  turns:
  - result: 7e70ac3921c93179
  - input: 4 8
    result: d5db84f6793c02f4
  - input: flag 3 2
    result: 7d3d8038b3a6fc22
  - input: flag 9 3
    result: da245960156a9712
  - input: flag 8 7
    result: ff2f1c1def3d762f
  - input: flag 8 3
    result: 0464eeaa681f41fa
  - input: 1 9
    result: 5079dd483d3e222a
