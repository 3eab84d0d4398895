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
      run: 40a9fdb2ed358fb1
      player: Zoë
      game: minefield
      variant: 7x6/6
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
      height: 6
      id: 7x6/6
      mines: 6
      no_guess: true
      title: 'Custom: 7x6, 6 mines'
      width: 7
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
  - result: 1dfcbb458aa74923
  - input: /next
    result: 8e15aa2b4c8641bd
  - input: /next
    result: 2f2688c4c0a9c6bb
  - input: /next
    result: 1e04ca51f08080a0
  - input: /next
    result: 022e9e5533f7f5eb
  - input: /next
    result: eea816e040697afe
  - input: /next
    result: a37e497fbb34c78e
  - input: /next
    result: aa78c123608dafc9
  - input: /next
    result: 35cd96865754391f
  - input: /next
    result: 19bb78e147703b62
  - input: /next
    result: eaded0dec380b8d8
  - input: /next
    result: 4664a34736e50c73
  - input: /next
    result: d1c3cf0d8c170e27
  - input: /next
    result: 9cba973dca1a7768
