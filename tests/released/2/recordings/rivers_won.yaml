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
      run: b6f31e862f29b86f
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
  - input: '2'
    result: a7a71e3c78df6b06
  - input: move
    result: 7197e5fab40cbe72
  - input: Rhône
    result: 81a65695f341732d
  - input: move
    result: 8343afef4f7c0c23
  - input: Nile
    result: 8fa3771b77854679
  - input: move
    result: cd21735fc0e05053
  - input: '3'
    result: 2a4ca7ea083bc283
  - input: move
    result: 55743dcc5f5c6e4a
  - input: Nile
    result: 2592b0931fa536ee
  - input: move
    result: 80fdbd0228cbb8a0
  - input: '3'
    result: 275e63cc70c9f0bb
  - input: move
    result: 08336964164d5a72
  - input: '2'
    result: b998e03e6fc53782
  - input: move
    result: abe094f8631d0701
  - input: '2'
    result: c8d9ffa50b366570
  - input: move
    result: d7eda2878b9400d7
  - input: Rhône
    result: 4d3d20eb614eb9d6
  - input: move
    result: 3ac15143ec12895f
  - input: '2'
    result: 5b99e0b81d29d42f
  - input: move
    result: 8bfd0660457356cc
  - input: '1'
    result: e76723f9a2ef4429
  - input: move
    result: cbf54c3364cc291a
  - input: Rhône
    result: f3b8af37524379ef
  - input: move
    result: 7b90aeb3df2c4665
  - input: '1'
    result: 8de9722de1f3dc30
  - input: move
    result: a4588d6eda6c3d10
  - input: Nile
    result: 57911ace0131c6a2
  - input: move
    result: bba159c906b08a13
  - input: '2'
    result: fcd4d69633cf34c3
  - input: move
    result: cc9d75e50806373e
  - input: '2'
    result: 6dac8c362e939a6c
  - input: move
    result: 4a2c75827a1e8967
  - input: '2'
    result: 37c41f96ced6ec60
  - input: move
    result: ffb7929376d9c5e0
  - input: Rhône
    result: b03ee0701654f45d
  - input: move
    result: a2935f6fe61b5e7c
  - input: Nile
    result: 61d9271098cff343
