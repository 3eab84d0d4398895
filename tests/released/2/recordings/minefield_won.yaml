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
  minefield: 2505042809dc7f38
  roulette: 45601eba554665ff
  thesis: 9d4cdfd4d28a3a73
games:
- start:
    format: 2
    about:
      run: 53bb444d1ef29162
      player: Zoë
      game: minefield
      variant: classic
      seed: 1
      seed_chosen: true
      turns: 0
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - minefield
      - roulette
      - thesis
      progress: ''
    variant:
      height: 5
      id: classic
      mines: 5
      no_guess: false
      title: 'Classic: 5x5, 5 mines'
      width: 5
    made_with: {}
    checkpoint:
      steps: 0
      puzzle_weight: 0.0
      rng:
        s:
        - 10451216379200822465
        - 13757245211066428519
        - 17911839290282890590
        - 8196980753821780235
      stats: {}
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
  - result: dd8c79cec8340be7
  - input: 3 3
    result: 213849d34ad21150
  - input: 2 4
    result: 2f38d16700989711
  - input: flag 4 1
    result: 9ebae2629e027df3
  - input: '4'
    result: 1ccebbbe43037e34
  - input: back
    result: 9ebae2629e027df3
  - input: 4 5
    result: a582eb2126069948
  - input: 2 3
    result: d6e21e5eece76e4b
  - input: flag 3 5
    result: ec97195d56d0bb9b
  - input: flag 3 2
    result: 417a8a8e9c7bf015
  - input: unflag 4 1
    result: 902e94e3d12bc27f
  - input: '1'
    result: 0bb367a6af71bd91
  - input: 5 5
    result: 4b46942f21694f46
  - input: 3 4
    result: 3d360b494e137804
  - input: unflag 3 5
    result: 080fb9e81e73c7b4
  - input: 3 5
    result: 08a20737c90afb75
  - input: 4 3
    result: 2f6c2e44c15b0633
  - input: 5 2
    result: c0ff7d4fcc779600
  - input: 1 2
    result: 5f9016ffd1e4e017
  - input: 1 1
    result: f1befa8562f2f17a
  - input: 1 5
    result: 4a83944bd7dc159f
  - input: 2 5
    result: 9a088d149403e0f9
  - input: 5 3
    result: 5d431e7c8915e6ef
  - input: 5 4
    result: e319b4f24f752616
  - input: 4 1
    result: fb1a77e07cda6b7a
