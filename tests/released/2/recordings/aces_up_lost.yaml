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
      run: 680c8f306df2d4cb
      player: Zoë
      game: aces_up
      variant: classic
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
      id: classic
      lowest: 2
      title: 'Classic: 52 cards'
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
  - result: 68108bd56d630d62
  - input: deal
    result: 704863d22942eb82
  - input: deal
    result: 4267532305e985ed
  - input: deal
    result: b6346ebf417c58b2
  - input: deal
    result: bce11dec4d2d14d6
  - input: deal
    result: 2669c35f584501f2
  - input: deal
    result: c225a4a989840af3
  - input: deal
    result: 50dcaba60507d6b0
  - input: deal
    result: c1bb436df279c757
  - input: deal
    result: 47cfc8f01c0ff464
  - input: deal
    result: 95980ae9a2498d99
  - input: deal
    result: ee7256217d87d7ff
  - input: deal
    result: c4844df883a145e8
  - input: discard 3
    result: bb866de914a85435
  - input: discard 4
    result: 95d5f295b0534d93
  - input: discard 4
    result: ce6a9ab500a67853
  - input: discard 4
    result: c224c128077b4e9c
