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
      variant: daily-2026-12-25
      seed: 324070295
      seed_chosen: false
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - minefield
      - roulette
      progress: ''
    variant:
      id: daily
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
        - 7845111245122650518
        - 2936823019405567919
        - 8465680040435640082
        - 3867390162683463600
      stats:
        intelligence: 25
        time: 44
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
  - result: 88cda026d259c5da
  - input: '2'
    result: 9172ced7f74a75d8
  - input: move
    result: af9bc19f92f12824
  - input: '3'
    result: b1ca03a7595c6e22
  - input: '1'
    result: 4720d78ff5fd6984
  - input: '2'
    result: b7e6ad38837b7c27
  - input: '2'
    result: 419b4185f3e8f25f
  - input: search
    result: 00358b02a9e9f82e
  - input: move
    result: c06094f3de3fced8
  - input: '1'
    result: 3b25d14edadc7c3d
  - input: move
    result: 9341097f12ea2e84
  - input: move
    result: 837ab4f385a9222d
  - input: '4'
    result: f8372c7fbb5eeab6
  - input: move
    result: d338b477ea636598
  - input: '3'
    result: 2cfb221955540cfa
  - input: search
    result: 27ca1f3e19edd5a7
  - input: move
    result: 65a3da97aef9d24c
  - input: '3'
    result: 657931810711a412
  - input: move
    result: 17f729a3e77f95eb
  - input: '1'
    result: 48efba441c4134db
  - input: e up
    result: 5265f64e7dd97f55
  - input: b left
    result: 13907edc80159ad5
  - input: g up
    result: 7e8e6a9ec4dfbf14
  - input: b right
    result: b78d73fb2fa0b48c
  - input: i right
    result: 945f1d37040251b2
  - input: i left
    result: 7c7982a772547ac0
  - input: c up
    result: e6e6a495d4b0b3cb
  - input: f up
    result: a16f66b5be97d068
  - input: g down
    result: b5dbc5110366ad88
  - input: f down
    result: 8a8e8e25bb43432b
  - input: g up
    result: da2b9f6e71cefcd3
  - input: f up
    result: 7bde9fbd9d5bfb04
  - input: f down
    result: 971703e9214cab49
  - input: i right
    result: b9a56f06b5d1270b
  - input: /quit
    result: e18bdb46ca0b94f5
  - input: move
    result: e31a78f3b7f21762
  - input: move
    result: 88813500f114e926
  - input: search
    result: 4c0cb1dc4fa3f29c
  - input: move
    result: 64975a7e78e69bd0
  - input: short
    result: e166abd39c56356d
  - input: move
    result: d619fcc42715c542
  - input: bottle
    result: 38ef90d0ab63ecd5
  - input: move
    result: db73540fe71a4b7b
  - input: move
    result: d1ed32f150aab8e9
  - input: '1'
    result: ca88510a2b4b7f89
  - input: move
    result: 3b1c1b3f55ed417c
  - input: '3'
    result: 9243ff370c886279
  - input: move
    result: 776ab4309bd760f9
  - input: '3'
    result: b9fbcb50f3a624b3
  - input: move
    result: bca767d46768ebea
  - input: hire
    result: 2c8d31e4c93dcf67
  - input: move
    result: e8c365ea1128ce6d
  - input: zzzzzz
    result: f49c68ffb16f5ae2
  - input: move
    result: 13613feb1a3e2119
  - input: move
    result: eb78984dea258258
  - input: '2'
    result: 296b32964e3b1440
  - input: hire
    result: f4467f0919273506
  - input: move
    result: 46407aebf45a2b2d
  - input: '4'
    result: 50f50f0c352e347e
