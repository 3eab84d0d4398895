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
  aces_up: 3d6c01c62f19d1c6
  campus: 4564d7ebc5dda7e9
  core: 74958a8075435d57
  klotski: d61522c1999625c8
  minefield: c293a71a3904225c
  roulette: ae201c2cc6808899
games:
- start:
    format: 1
    about:
      player: Zoë
      game: hall
      variant: normal
      seed: 22
      seed_chosen: true
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - minefield
      - roulette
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
        - 17775484912901394174
        - 3606466069878814749
        - 15720665431878392917
        - 6544446669452845732
      stats:
        intelligence: 12
        time: 46
        cents: 800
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
  - result: 9ed2c955ef77648d
  - input: '2'
    result: cb9fe62b0496845b
  - input: move
    result: b35cf14bf063fbdc
  - input: '1'
    result: 03517e72591aa568
  - input: move
    result: c89992ba6af4ef94
  - input: move
    result: 998779130615bb8f
  - input: '1'
    result: de002a04fc188104
  - input: move
    result: 5c6e996d3560e9c2
  - input: '3'
    result: 9a31be79d5d67a8f
  - input: move
    result: b8febc9103684160
  - input: '4'
    result: 976c7e374deab2ac
  - input: move
    result: a740114e5f6b7900
  - input: '1'
    result: afbb060fab713851
  - input: move
    result: 7354f4db913e097d
  - input: '2'
    result: df539a4700bd0a79
  - input: move
    result: 92be139a71873039
  - input: zzzzzz
    result: 348bab4f4ae6cdbd
  - input: move
    result: 0b4b39b80733bf2a
  - input: '3'
    result: daa23c34805ebee9
  - input: '3'
    result: a083204c83550ccf
  - input: '3'
    result: 5387e799a8211f2f
  - input: move
    result: 9f5df26f471c7550
  - input: '3'
    result: afa37d6484f02f7c
  - input: move
    result: 07d5795624708961
  - input: candle
    result: 4dd40d5d09807550
  - input: move
    result: b5f2d07a20330e57
  - input: '8'
    result: 0db3f0f0c0e2c7eb
  - input: move
    result: 9f794c3e2629779f
  - input: move
    result: 46508d7f3a7e4f6c
  - input: '3'
    result: 04e82e295449ef0b
  - input: '3'
    result: 5b70b97db3dad95c
  - input: '1'
    result: 35a6ccd0b6d81c0e
  - input: ''
    result: 65b27028474a0059
  - input: ''
    result: fdf8c35091b9d0bd
  - input: move
    result: 2b9abcc3bbc3dcc2
  - input: '2'
    result: a47bea2b6ea9216c
  - input: move
    result: 8c8cce17addfea87
  - input: '1'
    result: bdf036b0f6c6aa0e
  - input: discard 1
    result: 9aa6467cc489ef42
  - input: move 4 1
    result: f851f9d32bc8844a
  - input: move 3 4
    result: 28938c0af80184a0
  - input: move 4 3
    result: 12a398453c787f04
  - input: move 3 4
    result: 589cec9e180aec8e
  - input: move 4 3
    result: 9ee4fa847458eb6e
  - input: move 2 4
    result: 49687b9357edaa47
  - input: move 4 2
    result: 5429fae91a0b3e78
  - input: move 2 4
    result: d213a67f4f1a71dd
  - input: deal
    result: af2483ae5c7cc5ba
  - input: deal
    result: ad054c11709e0688
  - input: discard 3
    result: 8979516cf022eca0
  - input: discard 1
    result: 443a08a91dc4c755
  - input: deal
    result: 47760866c9258100
  - input: /quit
    result: 5975a2ec9f4fb09f
  - input: move
    result: 1c59028d8e9927aa
  - input: '1'
    result: 3615cdb0b9602882
  - input: move
    result: f8a319421cac9e2d
  - input: move
    result: a23e0b91c382cda3
  - input: '1'
    result: 8620f4cb2b2b4ea3
  - input: read
    result: beb9851da7532a3b
  - input: move
    result: a06b3d49bd627fa3
  - input: '4'
    result: c2e3b17564b217e1
