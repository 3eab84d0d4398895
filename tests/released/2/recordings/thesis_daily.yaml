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
  lantern: 6618ccf3d32ba38f
  minefield: 2505042809dc7f38
  roulette: 45601eba554665ff
  thesis: 9d4cdfd4d28a3a73
games:
- start:
    format: 2
    about:
      run: 5b4de2cdd8901498
      player: Zoë
      game: thesis
      variant: daily-2026-12-31
      seed: 947589870
      seed_chosen: false
      turns: 0
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - lantern
      - minefield
      - roulette
      - thesis
      progress: 30 steps to go
    variant:
      daily: true
      id: daily
      level: 1
      start_percent:
        intelligence: 125
        money: 125
        time: 46
      title: 'Daily: level 1, the same for everyone today (UTC)'
    made_with:
      aces_up:
        version: 1.1.0
        fingerprint: f20d90f40e6f6300
      campus:
        version: 1.1.0
        fingerprint: 36e5c87e5f548356
      core:
        version: 1.1.0
        fingerprint: aa652d9da84c5bc1
      klotski:
        version: 1.1.0
        fingerprint: 1ea2c81331a76ad6
      lantern:
        version: 1.2.0
        fingerprint: 6618ccf3d32ba38f
      minefield:
        version: 1.1.0
        fingerprint: 2505042809dc7f38
      roulette:
        version: 1.1.0
        fingerprint: 45601eba554665ff
      thesis:
        version: 1.0.0
        fingerprint: 9d4cdfd4d28a3a73
    checkpoint:
      steps: 30
      puzzle_weight: 20.0
      rng:
        s:
        - 507962200647622591
        - 276462525068814334
        - 5698742651592162966
        - 17241553539694283624
      stats:
        intelligence: 25
        money: 25
        thesis:goodwill: 4
        thesis:stress: 0
        time: 22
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
    prompt: 0e2243bf2e486c65
  turns:
  - result: 698d02dc91e667b3
  - input: '2'
    result: 2ff55b2469932445
  - input: push
    result: 2d87cf7069cae310
  - input: move
    result: 012e36d42b7fdb4e
  - input: '2'
    result: a65cd59c614c0a18
  - input: '2'
    result: 221a3094cb9df11a
  - input: mingle
    result: 55e1bdc2bbe06190
  - input: move
    result: 0cd692d15ef5fae5
  - input: '1'
    result: c1815649cb230f63
  - input: '1'
    result: 265e24c1ccf1d100
  - input: mingle
    result: 163036e283baf7f9
  - input: move
    result: c6fb9b9ad3e25eba
  - input: '3'
    result: 6dac4ef92e29cfba
  - input: '3'
    result: cd429626e420f3cb
  - input: '1'
    result: ba44e59ec4cb5e73
  - input: beaker
    result: ff7e7ce13ce14b71
  - input: mingle
    result: 76cc41b1e387c3a8
  - input: move
    result: 3f17d957cd67b284
  - input: '1'
    result: 84ca38d5defdd661
  - input: '2'
    result: b3ff583b49c22bae
  - input: experiment
    result: ab2ad0e57211eb95
  - input: push
    result: 24c87d2b53a487ec
  - input: rest
    result: 50846e146ec50221
  - input: move
    result: 34ebe919d166de52
  - input: '2'
    result: 696270e6a09d955e
  - input: '2'
    result: 1ec57220ca3544b6
  - input: move
    result: 19126a6c44357381
  - input: '2'
    result: f7ae43338964dadc
  - input: '1'
    result: beaaf9297af47247
  - input: '2'
    result: ee49225b040c880b
  - input: move
    result: 01428a5a0fc42400
  - input: '2'
    result: 8a465e1e32619e58
  - input: '2'
    result: d280bcfe3a00de5e
  - input: mingle
    result: 3075836d728b7f0b
  - input: move
    result: 78f4157889a12968
  - input: '1'
    result: 139cc5489c77e20b
  - input: '3'
    result: d8214a1c7a31fc8d
  - input: mingle
    result: bf66a1d21ee4081a
  - input: move
    result: 0f922b1db1c5bf15
  - input: '2'
    result: 95ca5f52fbd0a108
  - input: '2'
    result: f5fa6e8783cb4cea
  - input: mingle
    result: 750c8f542653b842
  - input: move
    result: 72947bf189711087
  - input: '3'
    result: 62498b61bde7f6ca
  - input: '1'
    result: c9577ba698d12dde
  - input: '5'
    result: b39b839b2c0668eb
  - input: '1'
    result: b94ce6684c7bc203
  - input: '7'
    result: cdae1d40c4a5b996
  - input: '3'
    result: 0ba5139aa0d015c9
  - input: move
    result: 19bfafc7462f5012
  - input: '2'
    result: e89ad57f73b8da0f
  - input: '1'
    result: 45b71cb7ace66b41
  - input: mingle
    result: aac56c4819535666
  - input: move
    result: 99dbcd8431f6583f
  - input: '2'
    result: ff2e387d26340053
  - input: '2'
    result: b17ba93b1b7dd4be
  - input: read
    result: 10c71766bdea2a5e
  - input: move
    result: 550936c780a9e68a
  - input: '3'
    result: 585829cafcddefa6
  - input: '2'
    result: 0feb6305ef975b57
  - input: '2'
    result: 5b405e2fcb5ab8ab
  - input: experiment
    result: 54e175163d0db82b
  - input: move
    result: cc93a1c87150e7a9
  - input: '2'
    result: 810083df162b19bb
  - input: '3'
    result: f9af65a6eda54665
  - input: mingle
    result: d560ec3382bf9dbd
  - input: mingle
    result: 13a66814ffdccafe
  - input: push
    result: c2e705cbae5c6fe0
  - input: rest
    result: 7c93747d776f4bfe
  - input: move
    result: 975d7b85d21963f7
  - input: '2'
    result: 2f1af3b9d0583417
  - input: '2'
    result: 43c5f5d243d76e2b
  - input: read
    result: 6ae97cd4e6a0f15a
  - input: read
    result: 467771e37514b9bd
  - input: search
    result: ee65e5b63772c9c8
  - input: move
    result: cb1592056e9488eb
  - input: '2'
    result: 26a296dfa9e9def7
  - input: '1'
    result: df5fac316be16734
  - input: '2'
    result: f0dc1343002f946e
  - input: mingle
    result: e145cf36c9fa1ca7
  - input: move
    result: 09f92ef5f18ba3c8
  - input: '1'
    result: bd4baf8b4a5ffab6
  - input: '1'
    result: 489dec550e6b9610
  - input: read
    result: ef6863e5163a9cd1
  - input: search
    result: c2a2619345ef47c6
  - input: move
    result: fe6abd43fe6477ba
  - input: '2'
    result: cab7be95570d5a64
  - input: '3'
    result: 1ca37c77e1bd26a0
  - input: mingle
    result: 6abde440bad690ed
  - input: move
    result: a68d91d96adc1a90
  - input: '1'
    result: dfd8efbb64f1d70d
  - input: '1'
    result: 75392370355f60d4
  - input: '2'
    result: 4167729c0dc6ad0a
  - input: experiment
    result: 838d81e4434ec329
  - input: experiment
    result: c2771a627e0f0e64
  - input: rest
    result: 449283649b03e055
  - input: move
    result: 610f9a7d5d9c0906
  - input: '5'
    result: 60278508ccaaf0bc
  - input: '1'
    result: aaa1ced9867dd52a
  - input: '11'
    result: 1f7522aeba3421b9
  - input: '1'
    result: f037670f697fdb78
  - input: '95'
    result: 05be0660798b8868
  - input: '1'
    result: 1b0c29a8d2c93250
  - input: '1'
    result: 82ea3320d1ff73f9
  - input: '1'
    result: bdb513fb49742d32
  - input: push
    result: 183dc2738714c61b
  - input: move
    result: afd53098cbef5276
  - input: '3'
    result: b046852991e8c5e7
  - input: '1'
    result: bf0b817f444fe0e3
  - input: experiment
    result: 6a5763353dcf8422
  - input: experiment
    result: 5e31ae6b890754de
  - input: move
    result: 414f96c333cff14a
  - input: '2'
    result: 753c442ee829218a
  - input: '2'
    result: 585d96274f3dbaa9
  - input: rest
    result: 177afff20a32c4f3
  - input: mingle
    result: d722913d1bcdd176
  - input: move
    result: 425313ec620d11bf
  - input: '3'
    result: 78a8df7a1ff2b1ba
  - input: '2'
    result: 4ee9d5733aaa86f7
  - input: '1'
    result: d8f1bd1921eda663
  - input: experiment
    result: 00693e96eddcc25c
  - input: experiment
    result: 632ab89b3f98dd34
  - input: move
    result: 5e24dd5fa1ed1dfb
  - input: '1'
    result: 986f82f8c10f3039
  - input: '2'
    result: 6b4463514803340c
  - input: move
    result: cb67d4f44a8f5995
  - input: '2'
    result: 1900d7889ef975cf
  - input: '3'
    result: 04637dde24a307a9
  - input: '4'
    result: d8bd07f3f253bd6d
  - input: mingle
    result: 5c9c05ff13664c2c
  - input: mingle
    result: 18f06901a17afa66
  - input: move
    result: 2a316eb9f0cbd418
  - input: '1'
    result: 1fccdbc4a8235711
  - input: '2'
    result: 6b7907b587f8d3c7
  - input: '2'
    result: 38ea2bb433f2810e
  - input: experiment
    result: 66a1c124df89e88c
  - input: experiment
    result: 007e1279ac8d8782
  - input: move
    result: 14209a3a61506330
  - input: '1'
    result: 8a56667e549f2e9c
  - input: '1'
    result: 38f498ec4fb0c8c2
  - input: mingle
    result: f3cad87bf25a0984
  - input: mingle
    result: 1d8edc70e87c7f9a
  - input: move
    result: 060a278f4e30ac96
  - input: '1'
    result: f5f000b0ac6284ee
  - input: '3'
    result: f90dec36df3fd0c0
  - input: search
    result: bc815455ce56e400
  - input: read
    result: 8f07a1a247d0336a
  - input: search
    result: 9ea0a9c16f56871b
  - input: read
    result: 77c0d5f7fc20b173
  - input: search
    result: b29b8cd3831484bc
  - input: read
    result: 25c73c0c7eb24c9d
  - input: search
    result: 07ab7c8dabb60383
  - input: move
    result: 4c1c9040763be413
  - input: '3'
    result: 0c8fc188f6256d51
  - input: '2'
    result: 88a95ad2c6720de5
  - input: mingle
    result: ad8ca75cc119c25e
  - input: mingle
    result: c119ebfe76885687
  - input: move
    result: 53a30bc74d0d1254
  - input: '6'
    result: 65c47bacebc03ec7
  - input: '6'
    result: c2d1cbdac2cb4970
  - input: '6'
    result: 60ba16183b167217
  - input: '5'
    result: 0fbb7c2ae620ae9f
  - input: '1'
    result: fcd795a211305b89
  - input: Dev
    result: 85d0b9c8d4c601f9
