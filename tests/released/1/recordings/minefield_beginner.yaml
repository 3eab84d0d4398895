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
      game: minefield
      variant: beginner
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
      height: 9
      id: beginner
      mines: 10
      no_guess: true
      title: 'Beginner: 9x9, 10 mines'
      width: 9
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
  - result: 7e70ac3921c93179
  - input: /next
    result: 1eb4d3705a226be9
  - input: /next
    result: 973b497e43f334cc
  - input: /next
    result: cf04ba726b71dc4e
  - input: /next
    result: 262ff18b3ef16814
  - input: /next
    result: d00e3bc8ecc6598b
  - input: /next
    result: d9e35df5805f4562
  - input: /next
    result: 9f173b40c3f5d7fc
  - input: /next
    result: 0c6a850a7454f5c5
  - input: /next
    result: 65e79d3d97ddef59
  - input: /next
    result: a5e65dc6ff7ad4b5
  - input: /next
    result: 8ca9d6d28c5066ae
  - input: /next
    result: 30701d1cc0f67778
  - input: /next
    result: a88181ad58c86833
  - input: /next
    result: 42c1c3db5525d3f4
  - input: /next
    result: b5b002bc094601ec
  - input: /next
    result: c1cac223b56e8ef9
  - input: /next
    result: 1f47acc5e6372092
