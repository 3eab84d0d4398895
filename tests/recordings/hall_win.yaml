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
  corridor: 38cb11a97f749fb2
games:
- start:
    format: 1
    about:
      player: José
      game: hall
      variant: normal
      seed: 1
      seed_chosen: true
      packs:
      - corridor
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
  - result: 3746049ef2729c34
  - input: y
    result: ebbfb9c1f45db757
  - input: search
    result: 55abe1aaffe5f922
  - input: move
    result: 7f6d9116c66dff9f
  - input: '2'
    result: f987b741aea7f639
  - input: José
    result: e08cf0ab45f78f2d
  - input: ''
    result: 20cb3bb25eeaf609
  - input: move
    result: 4529ed7a5a027f2b
  - input: '2'
    result: 3b3c3efc288368ca
  - input: yes
    result: c43900115201305e
  - input: '5'
    result: 5c09e854c0fdd9b1
  - input: notes
    result: 815b11e844860a9f
  - input: move
    result: 697d39f1a0beb7d0
  - input: '1'
    result: 3af470ca35675459
  - input: José
    result: 9a5813e381ddc441
  - input: ''
    result: 38ad86bc6af99510
  - input: move
    result: e96c091563ea606b
  - input: '1'
    result: 276cc9e58cbca612
  - input: move
    result: 6dd5d1b48df291b3
  - input: ''
    result: edab09f846ebe9f4
  - input: /undo
    result: edab09f846ebe9f4
  - input: /redo
    result: edab09f846ebe9f4
  - input: '1'
    result: 6701e914d48843a3
  - input: /next
    result: e6cdf6e7bce5b584
  - input: /undo
    result: 6701e914d48843a3
  - input: '2'
    result: e6cdf6e7bce5b584
  - input: /next
    result: 3067efb85ba96cfc
  - input: y
    result: cfcc39ad93e72e59
  - input: search
    result: 852763670c6d361e
  - input: move
    result: a9dad8071e44a602
  - input: '4'
    result: e35a71f092e2023e
  - input: move
    result: b8e64450f69875c1
  - input: '4'
    result: c7795f9e475eba7a
  - input: move
    result: ed150544d409a48e
  - input: '2'
    result: 7891a1d5d63fa7af
  - input: move
    result: f629508c57500d86
  - input: ''
    result: 6dae568e066a21ec
  - input: '1'
    result: b111d8839b4033d3
  - input: /next
    result: fe457ad0e759f6dd
  - input: /redo
    result: fe457ad0e759f6dd
  - input: '1'
    result: 2a0c44369c5400f3
  - input: n
    result: f10c487ce7bccd50
  - input: notes
    result: 147c6f1e8082aa53
  - input: move
    result: 1c25f4199132e38c
  - input: ''
    result: b30edd2aae52b4a7
  - input: /undo
    result: b30edd2aae52b4a7
  - input: /next
    result: 355aadbbd26764bf
  - input: '1'
    result: 7d67dab18e17c215
  - input: /redo
    result: 7d67dab18e17c215
  - input: '1'
    result: 2da04a3a84be61cc
  - input: n
    result: da580cc20c0fbeee
  - input: move
    result: 5c6cf7bddc03aa30
  - input: '4'
    result: 06ea080dafe45215
  - input: read
    result: 0c86f62fc0ee2797
  - input: move
    result: d8df49f55c40a05b
  - input: '4'
    result: ea93765f7b0fc1d0
  - input: move
    result: 2234b78faa611e02
  - input: '3'
    result: 193cb5160a222768
  - input: move
    result: f2ad6bb77670ac9e
  - input: '3'
    result: 054bcd90f13ea056
  - input: notes
    result: aca34270309a19f5
  - input: move
    result: 7e2ac4dbb27938ef
  - input: ''
    result: e70ce3575fffbb4e
  - input: /undo
    result: e70ce3575fffbb4e
  - input: '2'
    result: dec6048b12b82e7e
  - input: '1'
    result: 3c81547f6dec9f89
  - input: /undo
    result: dec6048b12b82e7e
  - input: /redo
    result: 3c81547f6dec9f89
  - input: /next
    result: 18acb3699965db29
  - input: y
    result: 7632ad8fd617e258
  - input: move
    result: 2410573508cfeec4
  - input: '2'
    result: d46c7dbf85743ab8
  - input: José
    result: 756028ed6c1ce333
  - input: ''
    result: b05d4bc26dc3567a
  - input: use
    result: 88948b0b8797badd
  - input: '2'
    result: b05d4bc26dc3567a
  - input: use
    result: 88948b0b8797badd
  - input: '2'
    result: b05d4bc26dc3567a
  - input: read
    result: 5253c7a3800e2393
  - input: notes
    result: 3ed787bce771dbbd
  - input: move
    result: 29e974225b43004a
  - input: '5'
    result: f7b3adfe09289ad5
  - input: move
    result: 685597532b0e2ba4
  - input: ''
    result: 4f6f5d3cda2e6041
  - input: '2'
    result: 6bb37137743e9a79
  - input: /redo
    result: 6bb37137743e9a79
  - input: /undo
    result: 4f6f5d3cda2e6041
  - input: /redo
    result: 6bb37137743e9a79
  - input: /undo
    result: 4f6f5d3cda2e6041
  - input: /redo
    result: 6bb37137743e9a79
  - input: '1'
    result: 5154d9776976b4f5
  - input: /undo
    result: 6bb37137743e9a79
  - input: '1'
    result: 5154d9776976b4f5
  - input: /next
    result: 621dd9dc6cd1fc5b
  - input: n
    result: 76bc00123c862008
  - input: move
    result: 4174da3db98a94cc
  - input: ''
    result: 469825f0a1e4bfdd
  - input: /next
    result: 75ccc2822e7ed6a3
  - input: '1'
    result: e300a834fbbf59ad
  - input: '2'
    result: 7a08a94fe21a6ed7
  - input: n
    result: 5820b3b7af87b6f1
  - input: move
    result: 45b39b23418d71c3
  - input: '4'
    result: 9aaaa53f7c6107cf
