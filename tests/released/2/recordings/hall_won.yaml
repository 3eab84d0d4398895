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
      run: 2cd9f7531c084d45
      player: Zoë
      game: hall
      variant: normal
      seed: 8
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
      id: normal
      title: Normal
    made_with: {}
    checkpoint:
      steps: 20
      puzzle_weight: 25.0
      rng:
        s:
        - 5719592362815237784
        - 451379901632486103
        - 9422044601105027413
        - 17334123868720894953
      stats:
        intelligence: 15
        time: 47
        money: 14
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
  - result: aaca4533b8d71e2d
  - input: '2'
    result: 7241623318f8dffb
  - input: move
    result: ac8a1f73be26d0d3
  - input: '2'
    result: eb224e8794693015
  - input: move
    result: 8fbb4cb5b01d3dff
  - input: no idea
    result: 990e8e47bd6faefd
  - input: move
    result: 7fb625c64c95ee04
  - input: '2'
    result: e8b34afc1f8115d7
  - input: move
    result: 37dccc06a201adec
  - input: '1'
    result: 79d8c4181aa876f7
  - input: read
    result: e538a7f82f59b322
  - input: move
    result: c9e96787ce44f4b7
  - input: '1'
    result: 1b6cfc62d6ffdda2
  - input: move
    result: 01701887b6592617
  - input: move
    result: 2ec5871a7a1cca53
  - input: '3'
    result: a731055bc69ee061
  - input: read
    result: aad47b995f49a881
  - input: move
    result: ecd2df17f92e8328
  - input: '1'
    result: 0b4156023c46fe68
  - input: move
    result: d29e7e4f5f70f35d
  - input: '1'
    result: ab81dc1bf3d3fdc9
  - input: move
    result: fbeb4de78b0cad9e
  - input: no idea
    result: c61baa8a3ca92ab8
  - input: move
    result: ff7c34479bddb3bc
  - input: '1'
    result: 9067164e09f9d1dc
  - input: move
    result: db054747e0f5f874
  - input: '1'
    result: e5f8292e6cd1eb5a
  - input: move
    result: e3098c818c0c3144
  - input: '2'
    result: 22d8ed0f4f4635a5
  - input: search
    result: 85fd71e022b339da
  - input: move
    result: 906c0db3c31a5143
  - input: '1'
    result: 789a2c2496a5a921
  - input: move
    result: d80a4688d700b11c
  - input: line". That was it. There is no other
    result: ea52b3cedf676042
  - input: move
    result: b021411f8b974026
  - input: no idea
    result: ae32eb361289c888
  - input: move
    result: ee4196ff8bc27e37
  - input: use
    result: 91fa70acb36b263d
  - input: '2'
    result: 59261868ea89421b
  - input: use
    result: 91fa70acb36b263d
  - input: '1'
    result: 4e82af1fcdf2d301
  - input: move
    result: 22e43068aaf13c3f
  - input: move
    result: 964e23c341a3c692
  - input: no idea
    result: 5e1492d8a70fd89e
  - input: move
    result: 43fca3c25377b993
  - input: '1'
    result: 2322c46bb228371c
