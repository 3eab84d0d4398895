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
      game: corridor:pile
      variant: normal
      seed: 3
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
        - 2092789425003139053
        - 12918135221727111561
        - 11307387092600937729
        - 1344154044715485647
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
  - result: ea5c86561b3d3d81
  - input: '1'
    result: 22dfbe1402f05361
  - input: '1'
    result: 6a5f2ee7d565ba30
  - input: /undo
    result: 22dfbe1402f05361
  - input: /redo
    result: 6a5f2ee7d565ba30
  - input: /restart
    result: ea5c86561b3d3d81
  - input: /hint
    result: ea5c86561b3d3d81
  - input: '1'
    result: 22dfbe1402f05361
  - input: /next
    result: 97caad101656588f
  - input: '2'
    result: 1e03afab1902715f
