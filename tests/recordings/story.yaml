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
  corridor: 38cb11a97f749fb2
games:
- start:
    format: 1
    about:
      player: Student
      game: corridor:tale
      variant: normal
      seed: 4
      seed_chosen: true
      packs:
      - corridor
      progress: ''
    variant:
      id: normal
      title: Normal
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
        - 7958955049054603978
        - 16462000697783136304
        - 15847914186252977247
        - 9071633986856679582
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
  - result: 6b7733ff7dc3cc23
  - input: '1'
    result: db712d8528ef6d54
  - input: '1.0'
    result: 78806900063ea551
