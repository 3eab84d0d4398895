format: 2
config:
  packs:
    campus:
      enabled: true
      weight_scale: 0.5
      settings: []
    lantern:
      enabled: true
      weight_scale: 1.0
      settings:
        moths: 2
    roulette:
      enabled: false
      weight_scale: 1.0
      settings: []
  weights:
    core:professor: 40.0
  hall:
    steps: 6
    puzzle_weight: 10.0
    intelligence:
    - 20
    - 25
    money:
    - 8
    - 9
    time:
    - 30
    - 30
  audio:
    music: 10
    effects: 70
  display: line
  text_speed: instant
packs:
  aces_up: f20d90f40e6f6300
  campus: 36e5c87e5f548356
  core: aa652d9da84c5bc1
  klotski: 1ea2c81331a76ad6
  lantern: 6618ccf3d32ba38f
  minefield: 2505042809dc7f38
  thesis: 9d4cdfd4d28a3a73
games:
- start:
    format: 2
    about:
      run: 36bbd14ce4c23afa
      player: Zoë
      game: hall
      variant: custom
      seed: 14
      seed_chosen: true
      turns: 0
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - lantern
      - minefield
      - thesis
      progress: ''
    variant:
      id: normal
      title: Normal
    made_with: {}
    checkpoint:
      steps: 6
      puzzle_weight: 10.0
      rng:
        s:
        - 13495561934344980264
        - 5002215079228759915
        - 17165627541398681543
        - 14835318969733873722
      stats:
        intelligence: 25
        time: 30
        money: 9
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
  - result: 4e4d1379e2114cdc
  - input: '1'
    result: 0cf3f9098ebaa7a1
  - input: move
    result: e23755321af34c45
  - input: '1'
    result: ae9f2626c623d5f8
  - input: move
    result: 729a8421c68942c2
  - input: move
    result: f6600ef1eb251346
  - input: move
    result: 4a1cdebb42262917
  - input: move
    result: a0033d2b78f6679a
  - input: move
    result: 32e4e6b94deaaf00
  - input: '4'
    result: 84bf9ea4ca4097cc
