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
  lantern: 6618ccf3d32ba38f
  minefield: 2505042809dc7f38
  roulette: 45601eba554665ff
  thesis: 9d4cdfd4d28a3a73
games:
- start:
    format: 2
    about:
      run: 2b3436c29103ec56
      player: Zoë
      game: lantern
      variant: normal
      seed: 1
      seed_chosen: true
      turns: 0
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - lantern
      - minefield
      - roulette
      - thesis
      progress: ''
    variant:
      id: normal
      title: Normal
    made_with: {}
    checkpoint:
      steps: 6
      puzzle_weight: 1.0
      rng:
        s:
        - 6782463769496680877
        - 15524473765000832504
        - 8276283643026868639
        - 9560466793901207929
      stats:
        lantern:oil: 15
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
  - result: 01d16860005a21fe
  - input: move
    result: c3f7006951e98a2c
  - input: y
    result: 6449bf9bbdbaf212
  - input: move
    result: 1f8bbaeeeee895ae
  - input: y
    result: a297a652524e4365
  - input: move
    result: 48ec27de18f66c81
  - input: n
    result: b32afb48eca1d7cc
  - input: move
    result: 5c0e58de8c5483c9
  - input: y
    result: 74aadbd1d8862a9e
  - input: move
    result: bf41ca44b557f89d
  - input: n
    result: 33826331e4c2eb70
  - input: move
    result: cd224dca8e8eb982
  - input: n
    result: 1a824ec7bc655ec3
