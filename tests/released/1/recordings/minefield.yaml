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
      variant: classic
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
      height: 5
      id: classic
      mines: 5
      no_guess: false
      title: 'Classic: 5x5, 5 mines'
      width: 5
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
  - result: dd8c79cec8340be7
  - input: 2 4
    result: fa94e25474d6df87
  - input: flag 3 4
    result: e68fe22764315e11
  - input: '5'
    result: c9d9e28d173dde35
  - input: flag 5 1
    result: 8585345e8f52a0ad
  - input: 1 5
    result: 905c67bd3b4f876e
  - input: 4 5
    result: a54c238d50493a4c
  - input: 2 5
    result: 8320a02345406522
  - input: flag 4 1
    result: 4f5b2bf7aeea4279
  - input: unflag 3 4
    result: cdd9421e1d522fb8
  - input: flag 3 5
    result: 84b61a1494b1c0e9
  - input: '1'
    result: 5aeb047d2fc2f580
  - input: flag 1 2
    result: 33d9f57ca41d0429
  - input: 5 2
    result: b188755a5b4d6a7b
  - input: 3 1
    result: 5e0042a38f1e6910
  - input: flag 5 3
    result: d8877359a185ecad
  - input: 1 3
    result: add894e03faf7308
