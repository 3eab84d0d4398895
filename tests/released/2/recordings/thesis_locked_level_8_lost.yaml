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
      run: 70108585ed690590
      player: Zoë
      game: thesis
      variant: '8'
      seed: 37
      seed_chosen: true
      locked: true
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
      id: '8'
      level: 8
      start_percent:
        intelligence: 125
        money: 125
        time: 40
      title: 'Level 8: Austerity'
    made_with: {}
    checkpoint:
      steps: 30
      puzzle_weight: 20.0
      rng:
        s:
        - 5680296950440536228
        - 15706231329936422163
        - 17404944632422657841
        - 13159802044948801702
      stats:
        intelligence: 15
        time: 19
        money: 20
        thesis:stress: 0
        thesis:goodwill: 4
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
  - result: 60f2c101de5f8e21
  - input: '1'
    result: 370a7da24be06bd3
  - input: push
    result: 0c081d5572f0f619
  - input: read
    result: 92e0f6dad6522145
  - input: push
    result: 036f001f078e65f3
  - input: move
    result: 6273a95d2dd00e85
  - input: '3'
    result: '9634583941766379'
  - input: '2'
    result: c40d27ca72f1de9d
  - input: rest
    result: a0cc1210138657e4
  - input: mingle
    result: 309a91ae8944c855
  - input: move
    result: d2cb434719e1b5db
  - input: '2'
    result: 2911d790effc24cc
  - input: '2'
    result: 172ae8802a7a8dba
  - input: experiment
    result: 2df4bebdd3539483
  - input: move
    result: 3493213e85659ea3
  - input: '2'
    result: 5ecf6bfcb7599da2
  - input: '3'
    result: 374092067fe002bd
  - input: '1'
    result: b2a246b0b7ecc8fa
  - input: read
    result: f7cfa75100f63890
  - input: move
    result: f293dece133dace4
  - input: '2'
    result: d28a460c91943f3b
  - input: move
    result: eb1f6665e541e613
  - input: '1'
    result: 53997f6805919569
  - input: '1'
    result: 00959815a56a5f0f
  - input: search
    result: 4ec4be85fa6476ff
  - input: move
    result: 4dd7125415c859e7
  - input: '2'
    result: 62d316046f126878
  - input: '3'
    result: c2f787fe3673cbb7
  - input: '1'
    result: bfc21112151a63dd
  - input: move
    result: 5b7753fc3f0d982e
  - input: '2'
    result: 27bc174a5795ecc5
  - input: '2'
    result: 16a13d8d1f9f25a7
  - input: move
    result: 6fca9399e86cc405
  - input: '2'
    result: 0e89bf9e80ef6cb4
  - input: '1'
    result: a9cdf66db03383e1
  - input: move
    result: 4e0993d3c1f311df
  - input: '1'
    result: 24d816b9497e5d7b
  - input: move
    result: 28444f415d705339
  - input: '3'
    result: 607c6ca951e5efe0
  - input: '1'
    result: 556d81d8a4bdf786
  - input: '1'
    result: af3e6a70e0634de9
  - input: '1'
    result: 69b1b9aad9aba20a
  - input: '75'
    result: a66e2d4f21971365
  - input: '2'
    result: 6ffd5205d1c1aa4b
  - input: push
    result: b2072d7f9c3fefca
  - input: move
    result: 3e80cf613bb59c50
  - input: '2'
    result: f31a6de5d9a641a3
  - input: no idea
    result: c018c750e8c4b1f7
  - input: move
    result: 20a644603cefa5f6
  - input: '1'
    result: 20b6659dd99e7919
  - input: '3'
    result: bf9dbb3fabe09ba4
  - input: search
    result: a3926efa24c79dea
  - input: move
    result: a574c621988d248f
  - input: '1'
    result: 0785ea7ff8234d64
  - input: '1'
    result: 96f3cb3e2fa8131a
  - input: '1'
    result: 29f28972797833bb
  - input: search
    result: 8644651d9755687e
  - input: move
    result: 736d09a4e2849681
  - input: '2'
    result: 00514d4cc1351503
  - input: '3'
    result: 824432a08c8917f6
  - input: rest
    result: e41392faee9f096d
  - input: experiment
    result: 207c76c18c8aef4b
  - input: move
    result: 1fafa4c2fa50c78f
  - input: '1'
    result: 35bcdc075a5bc88d
  - input: '3'
    result: 234c0c47716b85c4
  - input: move
    result: b96be8799238fc31
  - input: '2'
    result: 150e06ad112984e3
  - input: '2'
    result: 61ccde40dff805c9
  - input: '2'
    result: de3759980cf9f2c9
  - input: move
    result: 8267a4dfb6c7800e
  - input: '2'
    result: 8b2fcedb7ee6f795
  - input: move
    result: aff6ed6e5ad64706
  - input: '3'
    result: 165cfb5f8c68cab1
  - input: '1'
    result: d990adca2c813981
  - input: search
    result: be4239b6b2bd5358
  - input: move
    result: 7c938fe2c6098190
  - input: '2'
    result: 9bf723453de9e73f
  - input: '2'
    result: a385345de54db61e
  - input: move
    result: 9bc174d5eb1967da
  - input: '1'
    result: 25746bbe63d94f88
  - input: '40'
    result: ba41c615d386eda2
  - input: '1'
    result: 74b716fef35f38cc
  - input: lecture
    result: 12264a58d7972788
  - input: '6'
    result: f4a43a2c17b56fe1
  - input: '1'
    result: 3e33b828e7de3c99
  - input: '50'
    result: 0a00be32f4bdf2e4
