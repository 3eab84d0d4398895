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
      run: 11d501cd05af153a
      player: Zoë
      game: hall
      variant: normal
      seed: 2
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
        - 17772128420625287473
        - 614083950826479723
        - 10427721737996550337
        - 5647296254506182653
      stats:
        intelligence: 21
        time: 48
        money: 19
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
  - result: 47e6079bf28fdbac
  - input: '1'
    result: c3dd3c4ae48ee4f1
  - input: move
    result: ae81c51f7f009570
  - input: '1'
    result: 873ec2b8af84e44a
  - input: move
    result: bc7dc54d5f554e40
  - input: '1'
    result: 8e9e94551844c818
  - input: move
    result: 18eeff4d60dc0980
  - input: '2'
    result: ea9948f72995992e
  - input: move
    result: 5bcc2bc45f689b2c
  - input: '2'
    result: 041e40078d666344
  - input: move
    result: db89cc2b114be02a
  - input: '1'
    result: 95a1b3d3f94f1ccb
  - input: move
    result: 89c7bfaef8be0369
  - input: move
    result: fcd11b2e7893d03e
  - input: '1'
    result: a2f90df4981f2a63
  - input: move
    result: d1f14f2a86417ae9
  - input: '3'
    result: 599c9e1280fa117c
  - input: move
    result: b4ad2ffa6ac58b03
  - input: '4'
    result: 131a1f60cbe4987b
  - input: move
    result: 8fb57a61dac6cd5d
  - input: move
    result: 765a7194542e835c
  - input: '1'
    result: 8c3521f70e5bcdbb
  - input: '1'
    result: b80309eb8fe11fbc
  - input: '1'
    result: 9a18cbae4655035e
  - input: ''
    result: 85ebf838f4d1ba3f
  - input: ''
    result: 20158f84738792b3
  - input: move
    result: 9dd110a1546a8984
  - input: no idea
    result: d50a5f12f789c26c
  - input: move
    result: 2eb2872c21db2ccb
  - input: move
    result: 11b1ffa7249abc74
  - input: '1'
    result: cc8fb43eb6a58243
  - input: move
    result: 5f54c81e898d771e
  - input: '2'
    result: 22c33395a83ca1d2
  - input: move
    result: 8a2eef0b24c9bdc6
  - input: move
    result: ca578958fa20aaa1
  - input: move
    result: 125a961c6b988970
  - input: '3'
    result: 9649b6e19e34d09f
  - input: use
    result: 0e68b98bd131050b
  - input: '1'
    result: 6aeac62c1728d906
  - input: move
    result: 368fe0c849e2c0d5
  - input: move
    result: fe3c567f454637a3
  - input: '2'
    result: b00b6df4e83d304e
  - input: no idea
    result: cd532a952a7f0f8d
