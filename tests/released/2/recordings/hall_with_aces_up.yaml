format: 2
config:
  packs: {}
  weights: {}
  hall: {}
  audio:
    music: 30
    effects: 70
  display: auto
  text_speed: normal
packs:
  aces_up: f20d90f40e6f6300
  campus: 36e5c87e5f548356
  core: aa652d9da84c5bc1
  klotski: 1ea2c81331a76ad6
  minefield: 2505042809dc7f38
  roulette: 45601eba554665ff
  thesis: 9d4cdfd4d28a3a73
games:
- start:
    format: 2
    about:
      run: 31404953f1338b17
      player: Zoë
      game: hall
      variant: normal
      seed: 10
      seed_chosen: true
      turns: 0
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - minefield
      - roulette
      - thesis
      progress: ''
    variant:
      id: normal
      title: Normal
    made_with: {}
    checkpoint:
      steps: 20
      puzzle_weight: 25.0
      rng:
        s:
        - 14119464552662220651
        - 14885716117036734077
        - 6304281772569111231
        - 13858970046443778259
      stats:
        intelligence: 12
        time: 51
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
  - result: 7e3cbe2d20149a82
  - input: '1'
    result: 9f48d118a83a171f
  - input: move
    result: ec2ea484cb3276f8
  - input: '2'
    result: df1cfbdf7718b366
  - input: read
    result: 0edc067c70103529
  - input: move
    result: 24922aba9f127ca8
  - input: move
    result: a0e40763fb9c480d
  - input: move
    result: f3ffd2d5eb81730d
  - input: '1'
    result: 590f7555d057f272
  - input: /next
    result: a21b7242111f27bb
  - input: /next
    result: f7bc796a6f11123f
  - input: /next
    result: 0a3f61369338f0c4
  - input: /next
    result: d98eceb847aee65b
  - input: /next
    result: 0c12c08226af09e0
  - input: /next
    result: 046e6e1f43d67210
  - input: /next
    result: 89776e581dd8c126
  - input: /next
    result: 1a2647a0a296b0da
  - input: /next
    result: fbe0346886d12301
  - input: /next
    result: 454c58047e36f113
  - input: /next
    result: 255732c110874bd8
  - input: /next
    result: bd1513a61e514d2b
  - input: /next
    result: baf4d43694581139
  - input: /next
    result: b363b1d4b9255162
  - input: /next
    result: 470553b9866c8a1c
  - input: /next
    result: d2aaf070e7748cbf
  - input: /next
    result: b2f17efe491a79ea
  - input: /next
    result: d3b4260150235809
  - input: /next
    result: bbcdefc4fa5b606a
  - input: /next
    result: 208f0c0d8b9e6200
  - input: /next
    result: 648657cc12e85166
  - input: /next
    result: f67f8fdc30bf9731
  - input: move
    result: 95c6ee87c2e6dfc7
  - input: '2'
    result: 72cd9a50d2635547
  - input: move
    result: 94658abfdf981381
  - input: no idea
    result: 91b81f3cf1b206fd
  - input: search
    result: 9bd971c7030bb6a3
  - input: move
    result: ff69095fe7ee86ee
  - input: '2'
    result: b1eaf4b2e3202d84
  - input: move
    result: 5eccf42ef969aed5
  - input: '3'
    result: 29e0e55eeebc2f95
  - input: move
    result: 2797ca087ec58b2c
  - input: no idea
    result: 4bc7d0c3503a6cf7
  - input: search
    result: 138c3822e0581068
  - input: use
    result: fe59dd5de21e02ca
  - input: '2'
    result: 138c3822e0581068
  - input: move
    result: a1885aa8ede77290
  - input: '1'
    result: 5238b23127bc8772
  - input: move
    result: 668953f5d959b7ea
  - input: no idea
    result: e36ceb0fc7a8f33e
  - input: move
    result: e7569994b4d5e54f
  - input: '2'
    result: 3f4884930de0ef08
  - input: use
    result: 59b5247701537e90
  - input: '1'
    result: 73fd001737c03b12
  - input: move
    result: aab96f2f66001c0f
  - input: '2'
    result: 4b61f81ce12654f9
  - input: move
    result: a7543dde7b2264f6
  - input: '4'
    result: 3ff7549ad52eabc1
  - input: move
    result: d8bc0ae297c1f28e
  - input: move
    result: a44795d780ca11c2
  - input: '2'
    result: 0d5a22029bb95239
  - input: move
    result: 9462fe4e397d3ec5
  - input: '3'
    result: 436f275a2044b282
  - input: move
    result: 099cbfe1395033b6
  - input: move
    result: db2b47d0ff2904e8
  - input: '3'
    result: 2546c3feaea39f70
  - input: move
    result: 7cc93df8d2a4014c
  - input: '4'
    result: 6b1d8f3cf9100dd3
