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
      run: 2f0649854b73e8ff
      player: Zoë
      game: hall
      variant: normal
      seed: 3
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
  - result: b134969c613652c4
  - input: '2'
    result: f6cc9ab0068575be
  - input: read
    result: 6351a2069fb7a07e
  - input: move
    result: 4294cfa27ac7c097
  - input: '1'
    result: 468fc253941e8b80
  - input: move
    result: 452489ee357f6544
  - input: move
    result: 738365529436f948
  - input: move
    result: 3fb815e87f18160a
  - input: move
    result: 0ec043acb72a4d8a
  - input: '3'
    result: 06114e1f5b72690d
  - input: read
    result: fe85952b6c320754
  - input: move
    result: 818139da51b12b41
  - input: move
    result: 631eed7397595688
  - input: '1'
    result: ea5a09b9c8dd641e
  - input: /next
    result: 02fff1773cb5362a
  - input: /next
    result: 232e10b080118a37
  - input: /next
    result: e202ad6ccd83783c
  - input: /next
    result: bc6274cc589e57ac
  - input: /next
    result: 348b01a18bff45f4
  - input: move
    result: 6c30ddacfaec5003
  - input: '2'
    result: b6dfd25cac59e4b2
  - input: move
    result: beeded0e22a7add9
  - input: move
    result: 0813db27e77bc4ea
  - input: '3'
    result: 97a33d2a35a168dc
  - input: move
    result: 68775a7f26ac5f30
  - input: '3'
    result: 112ecb21674b2dd2
  - input: move
    result: 18a4a467f178f066
  - input: no idea
    result: ad9016e1c1d3d5e1
  - input: move
    result: 898b493995d86e77
  - input: move
    result: 3c2c221649c6f245
  - input: '1'
    result: 4e204b43cb012a63
  - input: move
    result: 32dd3cb129876b89
  - input: '3'
    result: 485d790315de991b
  - input: move
    result: a4c5f2aaff19dd5e
  - input: '1'
    result: 038e77f4f5af0c25
  - input: move
    result: 1e3d51e824f0983c
  - input: '2'
    result: 827d755e25844e38
  - input: move
    result: f08569f33f74d049
  - input: '4'
    result: d7019e8dca9283ee
