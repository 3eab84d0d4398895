format: 2
config:
  packs:
    campus:
      enabled: true
      weight_scale: 0.5
      settings: []
    lantern:
      enabled: true
      weight_scale: 1.0
      settings:
        moths: 2
    roulette:
      enabled: false
      weight_scale: 1.0
      settings: []
  weights:
    core:professor: 40.0
  hall:
    steps: 6
    puzzle_weight: 10.0
    intelligence:
    - 20
    - 25
    money:
    - 8
    - 9
    time:
    - 30
    - 30
  audio:
    music: 10
    effects: 70
  display: line
  text_speed: instant
packs:
  aces_up: f20d90f40e6f6300
  campus: 36e5c87e5f548356
  core: aa652d9da84c5bc1
  klotski: 1ea2c81331a76ad6
  lantern: 6618ccf3d32ba38f
  minefield: 2505042809dc7f38
  thesis: 9d4cdfd4d28a3a73
games:
- start:
    format: 2
    about:
      run: 7e27adc5903d6b79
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
    result: 0cd9d7a723928539
  - input: y
    result: 1efb900151cd35c1
  - input: move
    result: 5349416d6537d5e2
  - input: y
    result: 5af2aff2b51035f5
  - input: move
    result: 54aadcd186e9cdaf
  - input: n
    result: 11e70051c7a1549c
  - input: move
    result: 3739bd47c64e0f1e
  - input: y
    result: 0722c80693872c2e
  - input: move
    result: 5cdbff67ffe17973
  - input: n
    result: 65775a7a3c44eb80
  - input: move
    result: 16669ad860bc36c0
  - input: n
    result: 769dc1248c076a13
