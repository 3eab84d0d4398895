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
        - 16013878414767163255
        - 16662846415247904713
        - 5107790650124172701
        - 6251948615871890219
      stats:
        intelligence: 20
        time: 49
        cents: 1200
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
  - result: 38c11c64a9c71331
  - input: '2'
    result: 62ca5bc9e3b17e1f
  - input: move
    result: 2c0c0a847e348eb5
  - input: '2'
    result: acf5c994246eff1e
  - input: move
    result: 8b50b2f5126a315e
  - input: Ada
    result: 308a2c8c8b43a50d
  - input: move
    result: 84e9171a352ac9c9
  - input: move
    result: f4b95b6f15bd2a2a
  - input: age
    result: 318738eaf39ddeda
  - input: move
    result: 7325dd43ec138781
  - input: '1'
    result: c2a216e03fc5c057
  - input: b down
    result: 5dc15b154958780d
  - input: b up
    result: 49590fe51f006bb2
  - input: e down
    result: 87eaaead24069173
  - input: b down
    result: a341db1d3683ebf8
  - input: e up
    result: 35e20babee0c16d1
  - input: b up
    result: 8cadc50dc95c246e
  - input: e down
    result: b08a86a506f4642f
  - input: b down
    result: dbf7f45f5b497984
  - input: e up
    result: b3ebe1ce706b1ee5
  - input: b up
    result: ac8dc1e0dc7921ba
  - input: f up
    result: 68f9f723fde26837
  - input: e down
    result: 921c46410ecce563
  - input: move
    result: f8952f82656cf127
  - input: '3'
    result: 9292fac503b05e42
  - input: move
    result: df1e5257a3ffe060
  - input: '1'
    result: fcd8bf78b4cb3d89
  - input: move
    result: 247e07f5c1571479
  - input: '3'
    result: 7253acffd5e99f13
  - input: move
    result: 2f06ceff15f48f3a
  - input: '2'
    result: c189516eb9dbd837
  - input: move
    result: 5277f49e9aec970c
  - input: '3'
    result: 4143fe02a95ab88f
  - input: move
    result: 7deb2e212c1ead39
  - input: '2'
    result: 5d7b36de0a530661
  - input: move
    result: fe89d1c44339bdf0
  - input: '4'
    result: c2e53f6f778ab346
  - input: move
    result: c25351c448a30d6e
  - input: '1'
    result: 35aefafff38f8aad
  - input: hire
    result: b0977a0aa71e70a9
  - input: move
    result: 0a251ba4038ec427
  - input: '2'
    result: 91891ce1474087f2
  - input: read
    result: 98c9534d77f2521e
  - input: read
    result: db77beef465708c3
  - input: move
    result: 9950129383960c01
  - input: '2'
    result: 2e2ece26b3b00e8b
  - input: move
    result: 2bdcd6a52512959f
  - input: '3'
    result: 2e9aabf37af1a054
  - input: move
    result: 1c247feb1c2a5e73
  - input: '2'
    result: 7c37e2d6cb8b038b
  - input: move
    result: fc413b841eda6368
  - input: '1'
    result: cc82a44a66086cc8
  - input: move
    result: a86ad3fc3617b301
  - input: read
    result: 76c94619c2561c17
  - input: move
    result: b2b42aae7b4db3b8
  - input: '1'
    result: dc0a730cab3f7de6
