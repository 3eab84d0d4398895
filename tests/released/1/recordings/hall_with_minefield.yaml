format: 1
config:
  packs: {}
  weights: {}
  hall:
    steps: 20
    puzzle_weight: 25.0
    intelligence:
    - 8
    - 25
    time:
    - 44
    - 52
    money:
    - 8
    - 25
  audio:
    music: 30
    effects: 70
  display: auto
  text_speed: normal
packs:
  aces_up: 3d6c01c62f19d1c6
  campus: 4564d7ebc5dda7e9
  core: 74958a8075435d57
  klotski: d61522c1999625c8
  minefield: c293a71a3904225c
  roulette: ae201c2cc6808899
games:
- start:
    format: 1
    about:
      player: Zoë
      game: hall
      variant: normal
      seed: 3
      seed_chosen: true
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - minefield
      - roulette
      progress: ''
    variant:
      id: normal
    checkpoint:
      rules:
        steps: 20
        puzzle_weight: 25.0
        intelligence:
        - 8
        - 25
        time:
        - 44
        - 52
        money:
        - 8
        - 25
      rng:
        s:
        - 14547982119270087550
        - 15524517079642262542
        - 717040342418033196
        - 15673267173077886152
      stats:
        intelligence: 8
        time: 49
        cents: 2300
      position: 0
      moves: 0
      started: false
      death: null
      items: {}
      storage: {}
      seen: []
      barred: []
      strikes: {}
    ledger: []
    inputs: []
    prompt: null
  turns:
  - result: b134969c613652c4
  - input: '2'
    result: f6cc9ab0068575be
  - input: move
    result: 687595b4b3263b93
  - input: '2'
    result: a4e5df11b9432de3
  - input: move
    result: 2df829bdd8f35526
  - input: move
    result: 9d9537fcbfff90f0
  - input: move
    result: 431a7c0cfcb879f4
  - input: '2'
    result: d13792e82bc39929
  - input: move
    result: b378e4ae06fb4fd9
  - input: '3'
    result: a6d2731b13ac4cfc
  - input: move
    result: 521ba0311ffebbe8
  - input: move
    result: d96fccf07c9256b4
  - input: breath
    result: 3312cddeea3a0d8c
  - input: move
    result: f9fb191b5b599851
  - input: move
    result: dfbfa63f9be29208
  - input: '1'
    result: dce37b5401f1179e
  - input: '4'
    result: 80b9d4778875b3c6
  - input: '6'
    result: ac16abfe4bce0c42
  - input: 6 6
    result: c0d32faeeccd78fd
  - input: 2 1
    result: d195e8878c10ca1f
  - input: 6 5
    result: 65fc78090297e104
  - input: move
    result: 89fa04a7cdf20970
  - input: '2'
    result: b8c83de9b2a7dfe1
  - input: move
    result: cb3e6151639a512a
  - input: move
    result: 4212807c26b0e8a3
  - input: '2'
    result: 17605ebce139f156
  - input: read
    result: 24f7c431e2a6ce04
  - input: move
    result: 995ca4b5133b1379
  - input: zzzzzz
    result: 6c92cd976b70ab94
  - input: move
    result: 4270240b1ec483d8
  - input: move
    result: 248d228f51e154ae
  - input: '2'
    result: 7d3097236e89653d
  - input: move
    result: bc7287a141bb170c
  - input: '1'
    result: 960adc78c0a862db
  - input: move
    result: 832151ae29560e01
  - input: '3'
    result: 9f20a7cceb833eae
  - input: move
    result: 9e5a82553dc44ff1
  - input: '4'
    result: a550d9be8bb31c11
