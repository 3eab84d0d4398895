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
      game: klotski
      variant: '3'
      seed: 3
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
      heading: Level 3
      id: '3'
      layout: .BB./CDDE/CAAE/FAAG/FHIG
      name: Side Step
      optimum: 7
      title: Side Step (7 moves)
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
  - result: 8afc76eeceb6ef1e
  - input: /next
    result: b76583e3b9cc2977
  - input: /next
    result: ca1127a082a3b1c0
  - input: /next
    result: 07d6618f9c333e8f
  - input: /next
    result: ed1a7b0103755dc9
  - input: /next
    result: d7e48cd1f93cc0f5
  - input: /next
    result: a2c62e4b3d1681ae
  - input: /next
    result: a709a0055b854e50
