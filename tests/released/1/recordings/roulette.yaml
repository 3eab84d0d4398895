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
      game: roulette
      variant: full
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
      id: full
      title: 'The full show: any role, as many rounds as you like'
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
        - 10905525725756348110
        - 13819372491320860226
        - 10987583248141275951
        - 14119491246550939236
      stats:
        intelligence: 0
        time: 0
        cents: 0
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
  - result: 4d8adad64ba7d699
  - input: ''
    result: 233242e8c090fe06
  - input: '1'
    result: 9d6865356072401b
  - input: zzzzzz
    result: 54dc93206f218a08
  - input: y
    result: 37124eb3a08e66be
  - input: zzzzzz
    result: 186a313cf8ab1219
  - input: '3'
    result: 0173a6be8a742b2c
  - input: '1'
    result: c66bf4ad8a988ec7
  - input: '2'
    result: 896900016df1d4c5
  - input: '1'
    result: ebd425e40472aae6
  - input: ''
    result: 632d050def9edb67
  - input: ''
    result: ec56d12db94cdf6b
  - input: '1'
    result: abcbb1d97cba1ce2
  - input: ''
    result: d1271fc57b834024
  - input: ''
    result: e2ca529fe56f47fb
  - input: y
    result: 7e9c2cf76afa499e
  - input: '1'
    result: 6a97d5e82d411cb8
  - input: zzzzzz
    result: 0c43bc068589df70
  - input: y
    result: cd8d67dea6a4195e
  - input: zzzzzz
    result: 059ce1f712721fc1
  - input: '3'
    result: 604d1fcf296eb0e4
  - input: '3'
    result: 7d77ec8e537adb09
  - input: '3'
    result: cd2e60996ce56991
  - input: '1'
    result: a653957c7b3454ee
  - input: ''
    result: 270e06dc16e398b6
  - input: ''
    result: 6b425afad8e42f32
  - input: '1'
    result: c1bfaf4d1014934b
  - input: ''
    result: 7e093b73b6ec19a7
  - input: ''
    result: 6617bcee7095ccb9
  - input: n
    result: 47c657e5c7fd4d8d
