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
      run: ddf45455fec10d69
      player: Zoë
      game: roulette
      variant: full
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
      id: full
      title: 'The full show: any role, as many rounds as you like'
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
  - result: aac9473f775ab064
  - input: ''
    result: e75d07dddb7d56dd
  - input: '1'
    result: 95455600a235591c
  - input: Ida
    result: 18b03620bbe31f9e
  - input: y
    result: 3d46a1fe4592ae63
  - input: Ida
    result: cfcdb48c53785aa0
  - input: '2'
    result: c1137259634bbb32
  - input: '1'
    result: 27681428e0617a9a
  - input: '2'
    result: dc977891dc936a23
  - input: '1'
    result: 574ed0c2161b5c21
  - input: ''
    result: 0819c5f6f075117f
  - input: ''
    result: 5247bf2b9b4e7d65
  - input: '1'
    result: 718df5e11c69db63
  - input: ''
    result: 30bfe912aa7e5812
  - input: ''
    result: ef9d7e1e8d6413e5
  - input: n
    result: 8e5a39418f531c97
