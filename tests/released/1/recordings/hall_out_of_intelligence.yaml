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
      seed: 19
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
        - 12469864273676308451
        - 14540763714752670718
        - 17813715088480682731
        - 4717469000719124267
      stats:
        intelligence: 25
        time: 47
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
  - result: 3ab8e8c4a49d85d4
  - input: '1'
    result: 458a5845e50051f9
  - input: move
    result: 84c72fa0fd4584d3
  - input: '4'
    result: 26a2bda86fa5bc29
  - input: move
    result: 8a7ccfdc61cbe50c
  - input: move
    result: 36bbe44f54bccb5f
  - input: view
    result: ec28ffe4f3b7b082
  - input: move
    result: 9277834791d651b6
  - input: move
    result: 8b8f2d7d72f87216
  - input: '2'
    result: b5ccb1a57fe6da87
  - input: skip
    result: 12507f9149c51df2
  - input: move
    result: 6599826042447d73
  - input: '1'
    result: 35828e2efdf779c9
  - input: view
    result: 760731bfc9a43654
  - input: move
    result: 5b00891926713398
  - input: move
    result: 02d406d680467c16
  - input: skip
    result: 9dce954418ec6697
  - input: move
    result: 43d651a7fb87b3e6
  - input: '2'
    result: 5ca07eec4d017ef4
  - input: move
    result: 62cbd159f5f9a00e
  - input: '5'
    result: 4d004ef906dcea27
  - input: move
    result: 7fefb8721dff84c1
  - input: zzzzzz
    result: 0f35d207c00fc438
  - input: read
    result: b4c447820247c6da
  - input: move
    result: c1a890546a265992
  - input: '1'
    result: 9520b1c35d7c50aa
  - input: move
    result: 00af49d12a764684
  - input: zzzzzz
    result: 4105e3b8a75e4b82
  - input: read
    result: 21b0250a61054383
  - input: view
    result: 21b0250a61054383
  - input: skip
    result: 3ae9d721dc961863
  - input: move
    result: a4149ff89d6a6274
  - input: zzzzzz
    result: 69318303b455e60f
