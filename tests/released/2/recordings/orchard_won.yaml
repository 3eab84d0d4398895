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
      run: 75b51a0eabff1455
      player: Zoë
      game: hall
      variant: normal
      seed: 3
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
        - 14547982119270087550
        - 15524517079642262542
        - 717040342418033196
        - 15673267173077886152
      stats:
        intelligence: 8
        time: 49
        money: 23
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
  - result: 141f7cf7618d6275
  - input: read
    result: ac268fb76879ea66
  - input: move
    result: 79679f3d5f8b721d
  - input: '15'
    result: 587d7f738d8a6d58
  - input: move
    result: 7c5d8b42e8889021
  - input: '1'
    result: 2b32205901ba2aae
  - input: move
    result: 0fe94e9f70a70a69
  - input: '1'
    result: f3add38f82eee94e
  - input: move
    result: c18c31a944ab05b0
  - input: '3'
    result: cc5b9b0f7cb03ffd
  - input: move
    result: 738a2f31b2d81c8e
  - input: '1'
    result: 5e769850a8fd10f4
  - input: move
    result: edc88871b8291b50
  - input: '2'
    result: 520d0114b98ed537
  - input: move
    result: eb657738fb96f553
  - input: '15'
    result: 4497005c73ec68ee
  - input: move
    result: 7f16432d28d77fee
  - input: '3'
    result: b309204cb46dcf85
  - input: move
    result: 037af15f1f70c63c
  - input: '3'
    result: 990b69b378bfb1db
  - input: move
    result: 3748b4cca173dd8f
  - input: '3'
    result: 648c4d57359f0146
  - input: move
    result: 578bdaba46338485
  - input: '1'
    result: 9d1c930f5e8f9d72
  - input: move
    result: 02c2e127a91225d3
  - input: '3'
    result: eb10e2b4269be474
  - input: move
    result: 721f11fac5b5588e
  - input: '15'
    result: e2a6ea303dfbdb47
  - input: use
    result: 37b782f24bb28add
  - input: '1'
    result: 27def26c9271f1f5
  - input: move
    result: b466fd20177492b2
  - input: '1'
    result: 959a91247e1563fc
  - input: move
    result: 38c7e9e10a902455
  - input: '15'
    result: 0e63f988aa5fc080
  - input: move
    result: d3e8cb2e01892520
  - input: '3'
    result: a35689dfc8d090b1
  - input: move
    result: b91085c38cdcc771
  - input: '1'
    result: d94e8d44091ea8de
  - input: move
    result: 2d7d190932f73f26
  - input: '15'
    result: f95eba4952f4e46f
  - input: use
    result: 4447e790b1204a45
  - input: '2'
    result: 6855f3430739abf4
  - input: move
    result: 9dc870cb2bb70008
  - input: '3'
    result: c05a8a5312e0772f
  - input: move
    result: ac5783b678f03826
  - input: '2'
    result: 5f732bcb704679bc
