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
  rivers: 5c3ff082b13774f6
games:
- start:
    format: 2
    about:
      run: 6cae97206e9556b1
      player: Zoë
      game: hall
      variant: normal
      seed: 1
      seed_chosen: true
      turns: 0
      packs:
      - rivers
      mods:
      - rivers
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
        - 17070603571435729469
        - 16126141519044823252
        - 16465599188093295902
        - 14691371056149776796
      stats:
        intelligence: 22
        time: 50
        money: 9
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
  - result: b9bd2c3b044b2471
  - input: move
    result: 5f4a4dfeb3831428
  - input: '1'
    result: 6bd09267e38c9c7b
  - input: move
    result: efd21b6b02c26d10
  - input: no idea
    result: 09f4ecd09a7e5d53
  - input: move
    result: 0981c33486f9a99f
  - input: no idea
    result: d266b40e00551e7c
  - input: move
    result: 84664d251cb67b67
  - input: no idea
    result: 67777e8980361d8a
  - input: move
    result: 78c06623d79b533d
  - input: '3'
    result: b86b8a6d6a8fa0e1
  - input: move
    result: 92f0a53ee4cd2e2c
  - input: no idea
    result: 43bf1bdf117b1875
