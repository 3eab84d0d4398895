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
      run: 3578920f818d8102
      player: Zoë
      game: hall
      variant: hard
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
      id: hard
      start_percent:
        intelligence: 75
        money: 75
        time: 85
      title: 'Hard: less of everything, and the same hall'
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
        intelligence: 16
        time: 42
        money: 7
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
  - result: 308be8c2361d0c8d
  - input: '2'
    result: 2ca2c032d6fe6c5b
  - input: move
    result: a0399b08d47f5d2e
  - input: '1'
    result: a355b833dc29c2ad
  - input: move
    result: a4a9f21d57c8d2f9
  - input: '3'
    result: cbbd1e7064e9138e
  - input: move
    result: 610c7737095e9c7f
  - input: move
    result: b9dd2619bad30576
  - input: '1'
    result: 7c6b1150ddedd7c5
  - input: move
    result: c9e126e3d593f15a
  - input: '2'
    result: 40d0d1e4a7e0a9d5
  - input: move
    result: ff6b58fd76cac734
  - input: no idea
    result: a8cd829fca5b9c4a
  - input: move
    result: 21215360e9b7fc70
  - input: '3'
    result: 7cfa2cdb18a36865
  - input: move
    result: aa61db00182652c3
  - input: no idea
    result: 655e417f15b52b35
  - input: move
    result: f2099c9e96893ced
  - input: '2'
    result: d75a9d8a9431d665
  - input: move
    result: c29efdd7d382849c
  - input: no idea
    result: 919f6e3cad8d7a30
  - input: move
    result: a71ffadb6972a52f
  - input: '2'
    result: 2e1a48b14fc5911f
  - input: move
    result: 074e98b328058788
  - input: move
    result: 7c1f88ddf218471a
  - input: '1'
    result: 2c5fc59184f45c54
  - input: move
    result: 3a68c89f3f3a2d4b
  - input: move
    result: d8b88ff4ad039504
  - input: '1'
    result: ae831eef8c3d2b1f
  - input: move
    result: 3a24f26959dd1d6e
  - input: '4'
    result: f93f2dd44ba7c0f4
  - input: move
    result: 07e2807106c1fd22
  - input: '1'
    result: d6348cf25a3a00a4
  - input: move
    result: 362c7739f9ca3cce
  - input: no idea
    result: 67c3acdcf5fb7b5d
  - input: move
    result: a16ef6dc2d16ad98
  - input: '3'
    result: e39dfb75022a04cb
  - input: move
    result: 3b633c9f98790ace
  - input: no idea
    result: ffca97a9912c4ae8
  - input: move
    result: 393fee4ce9c6928a
  - input: '5'
    result: f5f9bdafa799e60b
  - input: move
    result: e91a032aa314482d
  - input: '1'
    result: cb81ffbf53c6b291
  - input: no idea
    result: 70d62c3360ff2566
