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
      run: 9b20da4415ce9c46
      player: Zoë
      game: roulette
      variant: encore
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
      id: encore
      title: 'The encore: pull again at worse odds, or bank'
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
  - result: 108d29b51779c02e
  - input: ''
    result: 81aca05e92a7b68e
  - input: '1'
    result: 574ed0c2161b5c21
  - input: ''
    result: a185ae2e65fbdddd
  - input: '1'
    result: 1158af7df5f7425e
  - input: '2'
    result: ac3b76228595aaf4
  - input: ''
    result: f57eb5be4de8f12f
  - input: '1'
    result: 718df5e11c69db63
  - input: ''
    result: 7733336f84c8e1af
  - input: '2'
    result: 0493f40106a6808b
  - input: ''
    result: a940acbcd6e1b7c5
  - input: '1'
    result: 755f6072d1e7009d
  - input: ''
    result: 349d41d8bd2f8e23
  - input: ''
    result: dc3dffcb6a5464b7
