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
      player: 李雷
      game: corridor:pile
      variant: normal
      seed: 5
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
        - 7134611160154358618
        - 13877614986023876344
        - 4292726422858613063
        - 1832488697174800709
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
  - result: 5c6e3d00f8540c4b
  - input: '2'
    result: c6ff63150dbb8673
  - input: '2'
    result: 25e245c389a5fe30
