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
      variant: '5'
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
      heading: Level 5
      id: '5'
      layout: BBCC/DEAA/DFAA/GHIJ/G..K
      name: Yi Xin Yi Yi
      optimum: 11
      title: Yi Xin Yi Yi (11 moves)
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
  - result: 7770c5e1b201a0a8
  - input: /next
    result: 2606e5d8c63553bf
  - input: /next
    result: b69108cf85202c7f
  - input: /next
    result: dfe9f5253ea08182
  - input: /next
    result: b2e2516dcf2be86a
  - input: /undo
    result: dfe9f5253ea08182
  - input: /next
    result: b2e2516dcf2be86a
  - input: /next
    result: 12317266dc6d7e17
  - input: /next
    result: 5b3d40748f203d43
  - input: /next
    result: 37cb756b2cd6313d
  - input: /redo
    result: 37cb756b2cd6313d
  - input: /undo
    result: 5b3d40748f203d43
  - input: /next
    result: 37cb756b2cd6313d
  - input: /next
    result: cb671db69f2272be
  - input: /next
    result: c590603e705eb7fe
  - input: /next
    result: d3e6230df54a29e1
  - input: /next
    result: 3c7b064f677ced2b
