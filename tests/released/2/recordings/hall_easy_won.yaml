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
      run: 1d397a034b9398c7
      player: Zoë
      game: hall
      variant: easy
      seed: 36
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
      id: easy
      start_percent:
        intelligence: 140
        money: 140
        time: 120
      title: 'Easy: a funded year, with more of everything'
    made_with: {}
    checkpoint:
      steps: 20
      puzzle_weight: 25.0
      rng:
        s:
        - 5055865209997344717
        - 5188153875306139903
        - 1618125735089754616
        - 6243737054962666599
      stats:
        intelligence: 34
        time: 54
        money: 24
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
  - result: 729a9f26fd0cb9c3
  - input: '3'
    result: c848b6e5a2fd096e
  - input: move
    result: f88adeafed789f22
  - input: no idea
    result: 73660051ab08048f
  - input: move
    result: f00cc04658cfbb97
  - input: no idea
    result: 2d6bb07a704db0db
  - input: move
    result: db48dd28ebc7f53c
  - input: '1'
    result: 9753971d936ee44d
  - input: move
    result: 2755116e60d100e7
  - input: move
    result: 042d93f6246c4e1c
  - input: '1'
    result: 1ca577fcccbca088
  - input: move
    result: 92882a2e3246ff12
  - input: move
    result: 5cc53c5a400e865c
  - input: '2'
    result: bed5d988c35520c1
  - input: move
    result: f783f5abbc28b6c4
  - input: move
    result: d79970f0e71cdd0d
  - input: '1'
    result: 40d810771122efba
  - input: move
    result: 3d103a8827a1cf92
  - input: age". The undergraduates, eerily, stay nineteen
    result: 4d7d4c051984056a
  - input: move
    result: 27500c38bd39d583
  - input: '1'
    result: 60c2b8e68f925b7b
  - input: move
    result: 06afd9cdfd12472c
  - input: move
    result: 89f33b6369f54869
  - input: 1". The one in the middle. It has your office
    result: c9a3300452ced4e9
  - input: move
    result: 0f47ac7b88fa5c70
  - input: move
    result: 5261320c19f9a73c
  - input: comb". The physics department has heard of them
    result: fe312d761ae7e05e
  - input: move
    result: 2e4e58d8bea48f6d
  - input: '1'
    result: b9a941445f2ec38d
  - input: read
    result: 3088ff4db222dadd
  - input: move
    result: 85f4369679db74d4
  - input: '1'
    result: ecdf3aeaf19048a7
  - input: move
    result: 2652cdc9e2b4d210
  - input: '2'
    result: 6bbc155f00a87f7b
  - input: move
    result: 2424445253e499dd
  - input: '2'
    result: 758ecd316e2714e9
  - input: move
    result: 0cc375c0a980a5c7
  - input: '4'
    result: 2944f14e346d6ce7
