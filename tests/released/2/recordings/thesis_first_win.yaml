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
      run: e1f82d87ad5f37bb
      player: Zoë
      game: thesis
      variant: '1'
      seed: 896425419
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
      id: '1'
      level: 1
      start_percent:
        intelligence: 125
        money: 125
        time: 46
      title: Level 1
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
        - 17953624071533670962
        - 13187582250543302071
        - 14942067144870057864
        - 6212856502254412876
      stats:
        intelligence: 15
        money: 20
        thesis:goodwill: 4
        thesis:stress: 0
        time: 20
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
    prompt: 9ddf7eb18428bdd8
  turns:
  - result: a98bc21d4866310c
  - input: '2'
    result: 86d0dbd9b3b7238d
  - input: push
    result: 757d22f26ea44024
  - input: read
    result: 0134c79aa908feb2
  - input: move
    result: ccf4ba66481804e6
  - input: '1'
    result: 3d1c8935e08c4449
  - input: '1'
    result: 08ce0ad0d79d94b7
  - input: '1'
    result: 0ae4dfda6d1b895d
  - input: read
    result: 9ac4acc039042d2b
  - input: read
    result: b1c838139d3661e0
  - input: move
    result: f5b0b1ec53a7f333
  - input: '1'
    result: 100979be5cbf6c59
  - input: '1'
    result: 60c171c9538a07ec
  - input: experiment
    result: da512da311e6663a
  - input: experiment
    result: 34051df327fa98c8
  - input: push
    result: 8c15cf8a400455de
  - input: rest
    result: e75f2c462409efa2
  - input: move
    result: a9d94b784feec6a0
  - input: '3'
    result: a55e6c6693b33244
  - input: '3'
    result: 95333845fe33eda1
  - input: '2'
    result: dd41e587de3704a4
  - input: move
    result: 157262e79d51b10b
  - input: '3'
    result: a90b07a65bd39a54
  - input: '2'
    result: 1e52c0a6960de1f7
  - input: rest
    result: f232439efb00ee5f
  - input: move
    result: 29cb1bdb32dde6d8
  - input: '2'
    result: cafea1076ba69279
  - input: '1'
    result: 9c22360b01238440
  - input: '1'
    result: c9fee9cd750636a8
  - input: experiment
    result: 33633132d03bc479
  - input: experiment
    result: fc7e22012e9efdb1
  - input: move
    result: 38ce1bf533a5a11a
  - input: '1'
    result: 525cf346208ba5a8
  - input: '2'
    result: 1559a120e1bafbba
  - input: '1'
    result: 1b6b12c7c6b80140
  - input: diploma
    result: 082e0234a069a690
  - input: rest
    result: 905f066047b79343
  - input: move
    result: 6f5ab207500d6e66
  - input: '3'
    result: 928183c952dfa75b
  - input: move
    result: 76cc624d48c9fe31
  - input: '1'
    result: 91edd939b4fdc2f4
  - input: '1'
    result: aa4913703e33edc1
  - input: '80'
    result: e819baadb1f73ffc
  - input: move
    result: 5adb10cd159896e7
  - input: '3'
    result: 8821d51858b996b3
  - input: '2'
    result: 8cc1700a622ce09f
  - input: experiment
    result: 146fa71af4925a32
  - input: move
    result: 8fed17f2790b3a85
  - input: '4'
    result: 5b76270cde8681fd
  - input: '1'
    result: e6057bea3ecb1380
  - input: 2:30
    result: cd22e3d7a4c53f10
  - input: '1'
    result: d45adce83742fba0
  - input: '4'
    result: 627cb71e3dd8e5d2
  - input: '1'
    result: d2b902ed54c9bafa
  - input: move
    result: c46b2b6b3c9e0212
  - input: '1'
    result: 8a8551ad7020c81b
  - input: '2'
    result: e25a579032f5987b
  - input: search
    result: 11ca32f8b126c285
  - input: move
    result: e2e8f1bec252bda2
  - input: '2'
    result: a32df9167184d8bf
  - input: '1'
    result: 6fe07e0d6951100a
  - input: experiment
    result: 1a5e57b86f406caa
  - input: experiment
    result: 4bffafa268f07818
  - input: rest
    result: 38c319296f7e729a
  - input: push
    result: 1c96a5e04b253f16
  - input: move
    result: a82448b2277be250
  - input: '3'
    result: 550fa80e27f2ac6d
  - input: '2'
    result: e9f68dbbbefc502d
  - input: '1'
    result: a03cbf99d8ccf6c5
  - input: experiment
    result: 23cbae794de38295
  - input: experiment
    result: 818e732ae2e30015
  - input: rest
    result: 3bb8432a3bf4162b
  - input: move
    result: 604c62c9a746ca96
  - input: '2'
    result: 066b6ebe77300b8c
  - input: '3'
    result: ebed7ee19f7f094c
  - input: experiment
    result: 77a317d2328c6b60
  - input: experiment
    result: 0bf7c5838da4462f
  - input: rest
    result: 2523594ff71737e7
  - input: move
    result: b2dd1ce2b5a418c8
  - input: '2'
    result: 4fa5dda6b3dfb49d
  - input: '3'
    result: ab3234225b139f8c
  - input: mingle
    result: 44797cc54e72ae12
  - input: move
    result: 1867d7013d2a6f75
  - input: '1'
    result: a0b30cb8d8199bdc
  - input: '3'
    result: a0a9902a556e7310
  - input: '2'
    result: bd11ebceab43d564
  - input: experiment
    result: 4588d7a4ed4ced7f
  - input: experiment
    result: 5b2990e48abccbcb
  - input: push
    result: ec5c12beeda59aaf
  - input: rest
    result: adccf2f160030f90
  - input: move
    result: 8545ef6ae1fef9c1
  - input: '3'
    result: 8d71bdf8d4b6cbe6
  - input: '2'
    result: ba9186d0f14ad0d0
  - input: experiment
    result: 2387f0ff1867113f
  - input: experiment
    result: 4a654a3fb4150a69
  - input: move
    result: bda85f4d2b74538a
  - input: '1'
    result: 36f55d56a6432093
  - input: '2'
    result: 3d5482ceb4b906e5
  - input: rest
    result: 519f699656e63dc9
  - input: move
    result: 92433218bab7f5e3
  - input: '2'
    result: 17b54753bf93a37f
  - input: move
    result: 3ef845c237b4914c
  - input: '4'
    result: c0a1bc837e058ed8
  - input: '1'
    result: f3da0845b575839c
  - input: '20'
    result: 6b02129bdbcc70a6
  - input: '1'
    result: e226bd341f09bb47
  - input: Cyrus
    result: fe894a51212d925d
  - input: '1'
    result: 1e0ecca3f7b2082a
  - input: '3'
    result: 0bde4694448bee13
  - input: '1'
    result: eca08a70d73baa64
  - input: push
    result: 221c3533f4c4fb4c
  - input: search
    result: 170d71f1b8485de4
  - input: read
    result: ce9e4ba7c7415298
  - input: move
    result: 534fdcfe473375df
  - input: '3'
    result: d925ec66b284a484
  - input: '1'
    result: 49d57df093a18172
  - input: experiment
    result: 705c60e1b3342942
  - input: experiment
    result: 28e51dd3dc016b96
  - input: rest
    result: 940c83bbe1a64e14
  - input: move
    result: 40dae90d4eda6791
  - input: '2'
    result: e8b10a9c6fdd5352
  - input: '3'
    result: eb75fe5ba9d9d3ab
  - input: search
    result: 4b580338cbe271ef
  - input: move
    result: 505cb824e225c56b
  - input: '2'
    result: 52133be6174274f1
  - input: '2'
    result: d1100d09cf88c164
  - input: '1'
    result: 48843a96799fa4f9
  - input: experiment
    result: c21dd6a2dab35bd1
  - input: experiment
    result: 58f0a25eb84f9af9
  - input: move
    result: 7e5fe4bb634c9f69
  - input: '2'
    result: 0b4032ef8da10e18
  - input: '1'
    result: e1863f0c2d45bd02
  - input: experiment
    result: dd88032b4b90a818
  - input: experiment
    result: e197aa53eb2839c7
  - input: move
    result: 4228749de4f54d90
  - input: '3'
    result: 4fbaa20e7f1db077
  - input: '1'
    result: b0f36e213f6c7ae1
  - input: mingle
    result: 0f4a0766803ae68f
  - input: move
    result: 16361126eb0ab155
  - input: '2'
    result: 90ea5cacdc100873
  - input: '2'
    result: ba4a52f1fa3974b8
  - input: '3'
    result: c3d2803c726a40a2
  - input: search
    result: b148dd42c3fbf049
  - input: move
    result: 7bee109ad3349f08
  - input: '3'
    result: 1a3609cbe279370f
  - input: '2'
    result: 233799f300eb9388
  - input: experiment
    result: bfa34549ccd9372f
  - input: experiment
    result: 5ed082030d954805
  - input: rest
    result: 57a3d38b93bbed46
  - input: move
    result: a5b68565e7d4c847
  - input: '1'
    result: abbcca2b592fc9c5
  - input: '2'
    result: ec28af4f275f7ebb
  - input: experiment
    result: 78a1bce21c4d3ef0
  - input: experiment
    result: f1c891534d79ed96
  - input: move
    result: 635b46b48a1551a8
  - input: '2'
    result: b3d739f2db020ef1
  - input: '1'
    result: 132924aac9b0fa06
  - input: move
    result: 972e4b8d307a9a10
  - input: '7'
    result: d0c79b2097d3323d
  - input: '5'
    result: 849e549dc7e0b2b2
  - input: '7'
    result: 3a2db89439598c65
  - input: '1'
    result: 42d1e780400969ba
  - input: south
    result: 96e498043f5a1683
  - input: '7'
    result: b2fac4086453c445
