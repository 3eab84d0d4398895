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
  orchard: 44d419c7f3c2c550
games:
- start:
    format: 2
    about:
      run: c4b517084fe9f29d
      player: Zoë
      game: hall
      variant: normal
      seed: 4
      seed_chosen: true
      turns: 0
      packs:
      - orchard
      mods:
      - orchard
      progress: ''
    variant:
      id: normal
      title: Normal
    made_with: {}
    checkpoint:
      steps: 20
      puzzle_weight: 25.0
      rng:
        s:
        - 16013878414767163255
        - 16662846415247904713
        - 5107790650124172701
        - 6251948615871890219
      stats:
        intelligence: 20
        time: 49
        money: 12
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
  - result: a1eee21826595fa8
  - input: move
    result: b1b0aa15124e8646
  - input: '15'
    result: 654d2ec61e1d554f
  - input: move
    result: 5c15d05f54669a61
  - input: '1'
    result: 61cd97f008baa3a5
  - input: move
    result: fbb20e87210790fa
  - input: '2'
    result: 6c61f6d24d847a0c
  - input: move
    result: 0b44889f0a95df18
  - input: '1'
    result: 23d3de056915c41c
  - input: move
    result: 642a8fe72d2503c2
  - input: '15'
    result: 26fb25097dc4eb43
  - input: move
    result: e142c667e88a140f
  - input: '2'
    result: 996df21b0e369a24
