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
      player: Student
      game: hall
      variant: hard
      seed: 2
      seed_chosen: true
      packs:
      - corridor
      progress: ''
    variant:
      id: hard
    checkpoint:
      rules:
        steps: 20
        puzzle_weight: 25.0
        intelligence:
        - 6
        - 18
        time:
        - 37
        - 44
        money:
        - 6
        - 18
      rng:
        s:
        - 17772128420625287473
        - 614083950826479723
        - 10427721737996550337
        - 5647296254506182653
      stats:
        intelligence: 15
        time: 41
        cents: 1400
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
  - result: 786789f2593a0f39
  - input: y
    result: 65b610b7e1ed510c
  - input: move
    result: 2a8b91da9ea13f92
  - input: '2'
    result: 7f4d43b843620b59
  - input: José
    result: 8593d11def27220a
  - input: ''
    result: b72f3a7ac3b38d83
  - input: search
    result: 7f14c78fe40af171
  - input: search
    result: 06ab771cbded4185
  - input: search
    result: 6a3a9a2d78e679d0
  - input: search
    result: e6d83b7718c85975
  - input: read
    result: fe40feb9a14aee82
  - input: move
    result: 55bcb688d0229332
  - input: '2'
    result: 6ad1d6999edc61c7
  - input: move
    result: d3c642c346dea617
  - input: '2'
    result: a168e9cb5f57b296
  - input: yes
    result: 2dad3ec537d02869
  - input: '3'
    result: 9aed322e841cd393
  - input: move
    result: f55167d86d931718
  - input: '2'
    result: 21a7cb3bb05fdfe2
  - input: search
    result: 21cda7d174763e6f
  - input: read
    result: ec125931117923c3
  - input: read
    result: 28ac0b1df3ec346f
  - input: move
    result: 8bc6fb9d38a2fd42
  - input: '2'
    result: 3a940fb6ad81cb45
  - input: José
    result: 95f25a52bbf03c26
  - input: ''
    result: 482d486162a8056c
  - input: move
    result: 0b40e54da6544e63
  - input: '6'
    result: ebb2573112cf9ae4
  - input: move
    result: 492c3ee3f84e73aa
  - input: '1'
    result: 7d73febeaa1cd456
  - input: yes
    result: 46f418e289997158
  - input: ''
    result: ac542111b9ba3b25
  - input: read
    result: 8ca27f0e0807c8b9
  - input: search
    result: 1bf5e55b6acb5466
  - input: move
    result: 1d9235e11a144be5
  - input: ''
    result: d3b8c8f6d7a33964
  - input: /redo
    result: d3b8c8f6d7a33964
  - input: '1'
    result: 1989d171ac8377c8
  - input: /undo
    result: d3b8c8f6d7a33964
  - input: /undo
    result: d3b8c8f6d7a33964
  - input: /redo
    result: 1989d171ac8377c8
  - input: '1'
    result: a7818bbb0b61c074
  - input: '2'
    result: 4c4e2defa10e8e8f
  - input: '1'
    result: 1588027ef1ef7134
  - input: /next
    result: f363deb61166adf3
  - input: y
    result: 7a8929d3848edc6e
  - input: search
    result: ce2e1d45acc007cf
  - input: read
    result: 06f4497afd3e5c92
  - input: move
    result: 7d71facec57693ee
  - input: '6'
    result: 06b1f02eec5db3a2
  - input: search
    result: 96c7f906b913ea76
  - input: move
    result: c585e795625fd022
  - input: '2'
    result: 8ea0a02ceabbca47
  - input: read
    result: f50310e6fa69dded
  - input: read
    result: d14a633b3de2e477
  - input: move
    result: 206c8beb26bf2758
