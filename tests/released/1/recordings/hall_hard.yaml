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
      variant: hard
      seed: 1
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
      id: hard
    checkpoint:
      rules:
        steps: 20
        puzzle_weight: 25.0
        intelligence:
        - 6
        - 18
        time:
        - 37
        - 44
        money:
        - 6
        - 18
      rng:
        s:
        - 17070603571435729469
        - 16126141519044823252
        - 16465599188093295902
        - 14691371056149776796
      stats:
        intelligence: 16
        time: 42
        cents: 700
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
  - result: 308be8c2361d0c8d
  - input: '2'
    result: 2ca2c032d6fe6c5b
  - input: search
    result: e5b38c47ab7cb52c
  - input: move
    result: 9a82d43f21179128
  - input: '4'
    result: d82cfdf7d6a76a27
  - input: move
    result: 875bb8b769549937
  - input: move
    result: dd70ae93f471f80d
  - input: '13'
    result: 59cf25df83590d5d
  - input: move
    result: 3099746fddaafe48
  - input: '2'
    result: 05cbd7d583665aa6
  - input: move
    result: 60723af5ff0cf1c8
  - input: '3'
    result: 54a2d71335b9d2ac
  - input: move
    result: 7943f6aebdfa59d8
  - input: '5'
    result: bf40f3d5a3cf9564
  - input: search
    result: b961a7487b7a54f7
  - input: move
    result: 27fbd8360bffae83
  - input: comb
    result: f7fee7fc40154af7
  - input: view
    result: 8f1c408123e145ca
  - input: move
    result: 5c3262e166438096
  - input: '1'
    result: c361542706d9d524
  - input: '2'
    result: 4bd2628edbc302fa
  - input: '2'
    result: 214ed29f705f2a1c
  - input: '2'
    result: 41a125b5fdbc5e49
  - input: move
    result: a60a8f9dcb727cdf
  - input: read
    result: d52d7a3f6effe9a2
  - input: move
    result: c7b2732e592f1976
  - input: move
    result: 3588b331694a37d0
  - input: '2'
    result: 8778790e59207764
  - input: use
    result: 9273bc06458fa659
  - input: '2'
    result: edfef40a0f8f93bf
  - input: search
    result: 941a1c6f38cd994a
  - input: move
    result: fea783c60ed8209c
  - input: move
    result: ac5a2a9823bf7a49
  - input: '2'
    result: 257e24899c8a3110
  - input: view
    result: dff1f00b653b1dde
  - input: move
    result: f69884f116716384
  - input: '3'
    result: 6654f83367b59cf3
  - input: move
    result: b8ad31b1279d546d
  - input: '1'
    result: 4ccf4064a23caae9
  - input: move
    result: ccce70fd5d942ade
