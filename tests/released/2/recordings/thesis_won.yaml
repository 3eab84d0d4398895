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
      run: 98f2e91c1771b985
      player: Zoë
      game: thesis
      variant: '1'
      seed: 2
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
      id: '1'
      level: 1
      start_percent:
        intelligence: 125
        money: 125
        time: 46
      title: Level 1
    made_with: {}
    checkpoint:
      steps: 30
      puzzle_weight: 20.0
      rng:
        s:
        - 11969238992250531123
        - 17063994030042689228
        - 3202795474645714775
        - 13002598888265855275
      stats:
        intelligence: 26
        time: 22
        money: 24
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
  - result: 6ce100b3737d6f6b
  - input: '2'
    result: bb8129bcc891cf15
  - input: read
    result: 1bb0c0302477c270
  - input: push
    result: 6525ebe91d88167c
  - input: move
    result: f57c08e6c4ad51c2
  - input: '1'
    result: 4d172ca0bf83aff8
  - input: '2'
    result: 9a5cdc226976fa84
  - input: experiment
    result: e28e7e47ff0884a3
  - input: rest
    result: 4eb65fd93bad413e
  - input: move
    result: 8e46724ce281ab24
  - input: '3'
    result: 63e567f6c2f45aed
  - input: '1'
    result: 080c57802f00dc56
  - input: read
    result: 9019eed99f57934f
  - input: read
    result: 6fefe1b4e0de8c37
  - input: push
    result: 080b29a7eb0dd050
  - input: move
    result: e7990ba0f0f31aa5
  - input: '1'
    result: e985794788fa6afd
  - input: '2'
    result: 05ad22556446289f
  - input: no idea
    result: 514f4b6ef024806b
  - input: read
    result: 7ce99b43ec13352f
  - input: move
    result: 4289a550e92a06ab
  - input: '2'
    result: 112b383f8c866f14
  - input: '1'
    result: c1cac1b5acebb2e5
  - input: read
    result: 572cdcec3d6722d8
  - input: read
    result: 3ce33fdc423c6b98
  - input: move
    result: 10b8ef2cd8981114
  - input: '2'
    result: 5fa9fb1970650131
  - input: '1'
    result: 6e03d687dba67826
  - input: push
    result: 89d9c1e9393b5d8a
  - input: read
    result: 2cdca2c77aa1f389
  - input: move
    result: dabad2b50948d986
  - input: '1'
    result: 0dd4720a61817fd7
  - input: '2'
    result: 6ef274a86a5ccfb5
  - input: '1'
    result: 225fd3281c786af0
  - input: '4'
    result: 898b28dd812a749e
  - input: move
    result: 76de65ae232d38fd
  - input: '1'
    result: 5b78a04e74c16c1c
  - input: '2'
    result: 590e616c4b93c557
  - input: move
    result: 30ff7619dc3f7ccd
  - input: '2'
    result: 9e5a657de3565b66
  - input: short". Your thesis works the other way
    result: 14104fb5d483cf89
  - input: move
    result: ae74d9462ce9be12
  - input: '1'
    result: 4ed3e5039ec7a31e
  - input: '2'
    result: 62a7636160acd338
  - input: move
    result: 3c55ff707241f42a
  - input: '2'
    result: 34710c2d8ef77eee
  - input: '7'
    result: dcdbbdd9b762f150
  - input: '1'
    result: 47b02e27d9e101ec
  - input: '4'
    result: b28f6f79d5c886bd
  - input: '3'
    result: 028a0c7042ce02fb
  - input: read
    result: b78032b57c0f1ea8
  - input: push
    result: 22a1607285aa9163
  - input: move
    result: 7ff17ebbac0ce0be
  - input: '2'
    result: 641e3ef0719ec48c
  - input: read
    result: 896ac0aff7a2de9b
  - input: move
    result: 3b24edd348968c24
  - input: '1'
    result: 3aa9d2a64645ce7d
  - input: '1'
    result: 03744a7bd7cfe1f8
  - input: read
    result: b179ce4bd41c46f4
  - input: read
    result: 17a517669056cf0a
  - input: move
    result: 39afc3a9413f2b25
  - input: '3'
    result: f991326053791daa
  - input: '1'
    result: 0d86e2d38b98e786
  - input: '1'
    result: 2d8a8c9af303b554
  - input: read
    result: f6e0949242a791f2
  - input: read
    result: dafc6f5d44c9e080
  - input: move
    result: 546c6c675347fc05
  - input: '3'
    result: 06e4f2be7b1c36a5
  - input: '3'
    result: 69420135969584af
  - input: read
    result: 0a209c08a231e452
  - input: move
    result: 43dbe7be1ca0bbc8
  - input: '2'
    result: 6840d8a13802d8a3
  - input: '2'
    result: e50c1b26ce5f7739
  - input: move
    result: 9ddc942ffdafe86a
  - input: '2'
    result: 8dcac9284ea778bd
  - input: '2'
    result: ff67e0634277accf
  - input: '3'
    result: 7fcddee285b6e04d
  - input: read
    result: 24c34ca4e12c0293
  - input: move
    result: bc3b7e52ecc5cbbf
  - input: '1'
    result: 4fb61c6784800494
  - input: '2'
    result: 8313816cde3fdb91
  - input: read
    result: f4694f44a1652a44
  - input: move
    result: 53922cf43b4ce029
  - input: '3'
    result: c9d609611b64ad03
  - input: '2'
    result: 6e6ae56b63c1feef
  - input: read
    result: 35a85ff7be2df452
  - input: move
    result: fa438ac107268805
  - input: '2'
    result: ce7fd3f8a6ea4b7a
  - input: '2'
    result: 3766566726270f3a
  - input: use
    result: 396a486a81867741
  - input: '1'
    result: d1e5c4796eeef1fd
  - input: move
    result: 4a2398519ef75985
  - input: '2'
    result: ff8a4f09e1d1a1b6
  - input: '2'
    result: 81bc043f06edd2dd
  - input: '1'
    result: bbd4e367d6ffb327
  - input: 3:55
    result: 2254972a46cd53c8
  - input: '1'
    result: e4c1e0aae3b15e90
  - input: '6'
    result: f1bfd6956c481864
  - input: '1'
    result: 2983b9e8fa796ed7
  - input: read
    result: d0912fdf7ef43fa2
  - input: push
    result: 4c616f5fc228c14a
  - input: move
    result: d0391a28ba7f4ae7
  - input: '2'
    result: 7a3b3c2565eb4dfc
  - input: '2'
    result: 16bfb1fc28685752
  - input: experiment
    result: 09208369e48ef473
  - input: experiment
    result: e32b045d3015d8e3
  - input: rest
    result: f57775702cbe4521
  - input: move
    result: 7d5241bbd0ebecac
  - input: '3'
    result: bd877f961687013d
  - input: '1'
    result: bfe9de7047e492b1
  - input: '31'
    result: c38e9d8524322e8c
  - input: read
    result: fc0b67dc2451cf1d
  - input: push
    result: f04cea3098043f51
  - input: move
    result: cccbfe7185281322
  - input: '2'
    result: 04661f12ba13e8c4
  - input: '1'
    result: 97fdf1a6c2b3e801
  - input: '1'
    result: 355ea50aea3e93b1
  - input: experiment
    result: a11a438e8989eddd
  - input: experiment
    result: 41a707271ae03451
  - input: rest
    result: 4b5bfd9c21f54895
  - input: move
    result: 57b4ea3cb62f2dc8
  - input: '2'
    result: 2a544d91dd3156b8
  - input: '2'
    result: 70c14bf708b44902
  - input: read
    result: 57192f2d9120aa18
  - input: move
    result: 084adc1be200b856
  - input: '2'
    result: f49e1b41376dafe1
  - input: '2'
    result: 4a6a4189fade3f74
  - input: read
    result: 40db2926e76c445c
  - input: move
    result: bf0b5ebe8e456b23
  - input: '2'
    result: 3c391c7270dde86c
  - input: '1'
    result: 7b411ae91a9c22d0
  - input: '3'
    result: 78e520856047240e
  - input: move
    result: 98fcf1c4b548d1da
  - input: '1'
    result: b333a47858894857
  - input: '1'
    result: 649f6cf1aed9b67a
  - input: move
    result: fbc7ee14985832ac
  - input: '2'
    result: 10fbc6b1862ac9cb
  - input: '1'
    result: 509859a5155bb4ed
  - input: read
    result: a1d3a2032e8b3d45
  - input: move
    result: f05b25879c9cc9ca
  - input: '2'
    result: 546865331e4b27d1
  - input: move
    result: fe27ae80d04d8e5b
  - input: '3'
    result: 3417004c982e8bce
  - input: '3'
    result: cc971f70edf24f58
  - input: '3'
    result: c9145a9d812e04eb
  - input: '3'
    result: dfa83336f637a503
  - input: '3'
    result: 8dfbca40e96f7ca6
