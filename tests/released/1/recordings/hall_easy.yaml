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
      variant: easy
      seed: 2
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
      id: easy
    checkpoint:
      rules:
        steps: 20
        puzzle_weight: 25.0
        intelligence:
        - 11
        - 35
        time:
        - 52
        - 62
        money:
        - 11
        - 35
      rng:
        s:
        - 17772128420625287473
        - 614083950826479723
        - 10427721737996550337
        - 5647296254506182653
      stats:
        intelligence: 30
        time: 57
        cents: 2700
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
  - result: 4430793d9f8ce831
  - input: '1'
    result: 39fa701ba8397ac2
  - input: search
    result: 3a0461c1eaeff38d
  - input: move
    result: b4fb49e94ef977ea
  - input: '3'
    result: 49de41ba8fa89a23
  - input: '2'
    result: cf0425e1d3e9438a
  - input: '3'
    result: 2ddc2a75868f05cb
  - input: use
    result: bc0c313b13ad271f
  - input: '1'
    result: 798297e3530ed090
  - input: move
    result: 614de02a2ffef98f
  - input: '3'
    result: d3cc31c303fe8cf6
  - input: move
    result: c99d335ac08f607e
  - input: '2'
    result: 64f6986cf660e5be
  - input: move
    result: 431fc6e8a21bb5b4
  - input: '2'
    result: 5eb234093f5393f1
  - input: move
    result: 45afa5586e57a69c
  - input: move
    result: 0f5870578806dca7
  - input: '1'
    result: fc160056bc425c78
  - input: move
    result: f5f95f60d3326ac8
  - input: '1'
    result: b3eada21234c8669
  - input: search
    result: 868c21742bf3c82c
  - input: skip
    result: 10ae946a65140e0b
  - input: move
    result: 639cef7061591e3e
  - input: '2'
    result: d50e1387d83b7d22
  - input: move
    result: 43160a6bfac5a1a7
  - input: '2'
    result: 3bf6743050a722c0
  - input: move
    result: bb2f293b6f5da3aa
  - input: view
    result: 16e25f40d675464c
  - input: move
    result: 0a8b12bf60f10769
  - input: promise
    result: 4b05a8fc0933625f
  - input: search
    result: 17ead7ce0b5a48cf
  - input: move
    result: 4dbae5c9f4d705a2
  - input: '4'
    result: c18b50a540d0d3c4
  - input: move
    result: f259afa941cdb5e7
  - input: move
    result: 340f4d6038ca64a8
  - input: '2'
    result: e30276cd97912e40
  - input: move
    result: 4996d1e29362a006
  - input: move
    result: c9a49f1c7e9e593d
  - input: move
    result: 80d740893e0f3e24
  - input: '2'
    result: 7b6ef15081ec3023
  - input: move
    result: 47f7fa89e97a121a
  - input: move
    result: b47f5767fa425e16
  - input: '4'
    result: d2d1cee4b12e60a8
