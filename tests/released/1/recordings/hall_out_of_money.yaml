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
      seed: 5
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
        - 17313963233546218207
        - 6372522376728454613
        - 16526457247692414922
        - 13221988417299793669
      stats:
        intelligence: 13
        time: 49
        cents: 900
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
  - result: a916f94ae9e90ee0
  - input: '3'
    result: a162921fd51495a7
  - input: move
    result: 902bd9c4a9c956aa
  - input: move
    result: cae5342f0c4c3f2e
  - input: move
    result: f814a4d486723171
  - input: '1'
    result: 2f1b43dd9e400421
  - input: move
    result: 98aaa5ab8296386d
  - input: zzzzzz
    result: fbd94107accd459f
  - input: read
    result: 412f2b7ccaaa681f
  - input: read
    result: 9014192faaf98e2c
  - input: search
    result: 0e02d1f70fddbcc3
  - input: move
    result: 59678f0da30ab808
  - input: move
    result: e0102b335626be36
  - input: '1'
    result: be35675dbfec1828
  - input: move
    result: 49569020bd3a9843
  - input: '1'
    result: 7de8ef05a55d869a
  - input: move
    result: 290068b876664991
  - input: zzzzzz
    result: d92fc2a6ba0ee25c
