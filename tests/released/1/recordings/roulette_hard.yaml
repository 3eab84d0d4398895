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
      variant: hard
      seed: 1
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
      bullets: 3
      id: hard
      title: One round as the victim, three bullets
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
        - 10451216379200822465
        - 13757245211066428519
        - 17911839290282890590
        - 8196980753821780235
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
  - result: c8af56daa61cff10
  - input: '1'
    result: a8ca4c366efef48f
  - input: '1'
    result: 574ed0c2161b5c21
  - input: ''
    result: 8590fac1e6f005da
  - input: ''
    result: 9b515020a425e996
