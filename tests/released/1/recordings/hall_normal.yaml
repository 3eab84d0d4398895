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
        - 17772128420625287473
        - 614083950826479723
        - 10427721737996550337
        - 5647296254506182653
      stats:
        intelligence: 21
        time: 48
        cents: 1900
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
  - result: 47e6079bf28fdbac
  - input: '1'
    result: c3dd3c4ae48ee4f1
  - input: search
    result: f24caafb291ee62e
  - input: move
    result: 05ab4df5179098ca
  - input: '3'
    result: 823da565db59ce0e
  - input: '2'
    result: 10db4e07066912d8
  - input: '3'
    result: 886e4d5936c65ab1
  - input: use
    result: f2019d111870bdad
  - input: '1'
    result: 664a5e09fa840e78
  - input: move
    result: 905c16a058174be9
  - input: '3'
    result: af8cf746b2654afe
  - input: move
    result: 3a770b58a0fde3bc
  - input: '2'
    result: 9cb9a319a7a9c874
  - input: move
    result: eab9aab47e2ea560
  - input: '2'
    result: a9b7f519b7f71901
  - input: move
    result: 96699101a8d73a7a
  - input: move
    result: adf026b97f76006b
  - input: '1'
    result: d126f23aa20d7e04
  - input: move
    result: 118383fed3f709fa
  - input: '1'
    result: a9af13cddd9ef112
  - input: search
    result: 82fbbb3f1d54c657
  - input: move
    result: 69a5853344b822d7
  - input: '1'
    result: 82a6eae1f900a2e0
  - input: move
    result: a1714b9e2a9ce9d5
  - input: '2'
    result: aa55db408f138f9c
  - input: move
    result: 23f9946de1ed9b98
  - input: move
    result: 5a049ae1d0ab98c1
  - input: '3'
    result: b18f0a9791c89c6c
  - input: '2'
    result: f570788f7ddc13eb
  - input: '1'
    result: bbd420d07d14350d
  - input: ''
    result: 39a5f70ccaa6c7f9
  - input: ''
    result: 500cd8ffdf6f4ea4
  - input: move
    result: 1dc0870518818fbf
  - input: '4'
    result: 486049ab1eca5368
  - input: move
    result: db45a2d1f9316eb6
  - input: promise
    result: a57681c7e6cf18f0
  - input: move
    result: 14edf3680e16e004
  - input: move
    result: 16cef9a4d57c6d01
  - input: '2'
    result: de6b8f70cd92b2fd
  - input: move
    result: b43a81012e8e75dd
  - input: move
    result: 42263feb4f167c23
  - input: move
    result: 40e5ce1ec423a9de
  - input: '3'
    result: cff190ab0c6e8b1d
  - input: move
    result: e5544d8dcb5d4db7
  - input: move
    result: eaadf4db09b51d77
  - input: '4'
    result: bb6e801820bb0a34
