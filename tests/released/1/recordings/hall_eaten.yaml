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
      game: hall
      variant: normal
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
      id: normal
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
        - 17070603571435729469
        - 16126141519044823252
        - 16465599188093295902
        - 14691371056149776796
      stats:
        intelligence: 22
        time: 50
        cents: 900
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
  - result: 2bc072d3133fbc98
  - input: '2'
    result: 73ed2e70017b7532
  - input: move
    result: 026e55f44ce0b31b
  - input: '2'
    result: 388767412d1dcf27
  - input: view
    result: 062333bb3a93fbd8
  - input: move
    result: 1c881af6083c4c39
  - input: '4'
    result: 398614cce952c12a
  - input: move
    result: d19c2ce67d79bacc
  - input: move
    result: 07ef163184163d82
  - input: '13'
    result: 821be2d6dcbeb506
  - input: move
    result: 51bf00e9ba8c7b87
  - input: '3'
    result: 93c944f594b30ca5
  - input: move
    result: c87a44bf2ff19958
  - input: '3'
    result: 3ec5665c48ee2554
  - input: move
    result: 652e41a07e3e3b18
  - input: '5'
    result: 29a54464ee2f108c
  - input: hire
    result: 0f5e658ab0c88d70
  - input: view
    result: d1b1f1900c9d2bb7
  - input: move
    result: 888de0d8be8f23af
  - input: comb
    result: 647db669e0f4978f
  - input: move
    result: fb238d9f5f2c7e0c
  - input: '2'
    result: f51de2feb27ef998
  - input: move
    result: 4e9e542d287c957f
  - input: move
    result: b614d0c878834380
  - input: '2'
    result: 209cd9aa8eb37097
  - input: move
    result: b68d2183d72b22ea
  - input: move
    result: 4344168c78799abd
  - input: '2'
    result: 51c47ba050480b8d
  - input: move
    result: 7ef2afe9b38cfd02
  - input: '1'
    result: 7d92baaa774fc9e3
  - input: move
    result: b414c496f31c51ad
  - input: '1'
    result: 96bd6a61326962e1
  - input: move
    result: 908dd795c1ed639b
  - input: '4'
    result: 5b28b829bfb57b89
  - input: move
    result: 7590c443bf623506
  - input: '5'
    result: b9f035411ae18e61
  - input: move
    result: 819e4033a50ed67f
  - input: move
    result: 020d6ce1967f2438
  - input: '2'
    result: 690189997106873f
  - input: move
    result: 8c7f66286cd4f825
  - input: '4'
    result: 8bffc1b94879ffb0
