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
      run: 123b52641b31bff5
      player: Zoë
      game: klotski
      variant: '3'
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
      heading: Level 3
      id: '3'
      layout: .BB./CDDE/CAAE/FAAG/FHIG
      name: Side Step
      optimum: 7
      title: Side Step (7 moves)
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
  - result: 292863bd0a42f6d2
  - input: c up
    result: 119a74e44cca12eb
  - input: e up
    result: 500b68e54a4ac2cc
  - input: f up
    result: 65665b6b2968cc43
  - input: g up
    result: 839ee8a0cc3c6b1d
  - input: h left
    result: 2c55cf4c21306c81
  - input: i right
    result: b359387273184652
  - input: a down
    result: be2a6c6f85d576e4
