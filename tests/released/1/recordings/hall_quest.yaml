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
      seed: 4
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
        - 16013878414767163255
        - 16662846415247904713
        - 5107790650124172701
        - 6251948615871890219
      stats:
        intelligence: 27
        time: 58
        cents: 1700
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
  - result: 6d246d6c7920fa9b
  - input: '2'
    result: cf50f8985f8cb373
  - input: move
    result: f091e5004432e737
  - input: '2'
    result: b8cc079f369082fe
  - input: move
    result: 9df44093631df1fc
  - input: Ada
    result: 0af8997c174aad95
  - input: move
    result: ef01ea20b6181deb
  - input: move
    result: 916a0ddd18509d46
  - input: age
    result: 7f2e1a0caf6cab6f
  - input: move
    result: b30f9f7eb834ba2e
  - input: '1'
    result: 0725c1fa9d46e3ec
  - input: b down
    result: 194d9ec89b389fb8
  - input: b up
    result: c61c8b13a3e9d72f
  - input: e down
    result: 2e120c8ea80b2276
  - input: b down
    result: ba2a7c9769dc8bb9
  - input: e up
    result: 5f4887b7cf1b50ec
  - input: b up
    result: 8914f31dcadd2c3b
  - input: e down
    result: 534d8a709646df82
  - input: b down
    result: 87490bab9f8893e5
  - input: e up
    result: 54ac3cc9778acbc0
  - input: b up
    result: dd14a7e5b022d7e7
  - input: f up
    result: ca1de23a98c958a2
  - input: e down
    result: ccf5af68b5b2326a
  - input: move
    result: c9ecfcaa5c5699d2
  - input: '3'
    result: 0908960863ac05c5
  - input: move
    result: 023b978164967a4b
  - input: '1'
    result: 0b82b808d0e597e0
  - input: move
    result: b8247fcd7e323332
  - input: '3'
    result: e501793da33bfa82
  - input: move
    result: b990722cd619b467
  - input: '2'
    result: 70fcbb0f72a244dc
  - input: move
    result: 90a06e830f3425ab
  - input: '3'
    result: 93f2bc8249f92ec8
  - input: move
    result: d6043c9cf7a67022
  - input: '2'
    result: c11b346ac2a7c34a
  - input: move
    result: e7e26d0d561cc6e6
  - input: '4'
    result: 7a076c306198bbf6
  - input: move
    result: 8421d4ecc51d904c
  - input: '1'
    result: 1cf588eba072227d
  - input: hire
    result: 9af44190cfef8feb
  - input: move
    result: 61665cc839cc54c3
  - input: '2'
    result: db658da81cb4f472
  - input: hire
    result: 8128c4be35d96376
  - input: search
    result: b85967a0554bbcdb
  - input: move
    result: 02d4bdcd55b7abdb
  - input: '2'
    result: bac3d3c7faa92933
  - input: move
    result: 3ab3d6b8f900b3e7
  - input: move
    result: 078ecb96467b02e1
  - input: move
    result: a7e4aa506e49c7a6
  - input: '2'
    result: 3a429d0b32217921
  - input: move
    result: 990005cf76069018
  - input: '1'
    result: 533dc0d81ba549d8
  - input: move
    result: 827b2192176b7c16
  - input: '1'
    result: 629b9d98fbfdb967
