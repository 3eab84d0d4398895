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
      run: 0f582b213edd4d9e
      player: Zoë
      game: hall
      variant: normal
      seed: 4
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
        - 16013878414767163255
        - 16662846415247904713
        - 5107790650124172701
        - 6251948615871890219
      stats:
        intelligence: 20
        time: 49
        money: 12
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
  - result: 38c11c64a9c71331
  - input: '2'
    result: 62ca5bc9e3b17e1f
  - input: move
    result: 2c0c0a847e348eb5
  - input: '2'
    result: acf5c994246eff1e
  - input: move
    result: 8b50b2f5126a315e
  - input: no idea
    result: 18be29666d991f2c
  - input: search
    result: 20188214ff3b5e18
  - input: move
    result: 76c64ff4178dec29
  - input: move
    result: 5d5ae537227c6d24
  - input: no idea
    result: 45b4c9344e79d1d4
  - input: search
    result: 3111a3a014357b70
  - input: move
    result: b90fbe17ab42ae10
  - input: '2'
    result: eb55e07068501f35
  - input: move
    result: 0e401c1f41790ca6
  - input: move
    result: 952d7a9ce0046121
  - input: move
    result: 6d804d6db3d5cfff
  - input: '1'
    result: b60a88500ead632f
  - input: /next
    result: 7e969df4dfa0203e
  - input: /next
    result: 5bf04a033367a7e5
  - input: /next
    result: d2149798f780a490
  - input: /next
    result: 25a28fc0bd0c1648
  - input: /next
    result: 2e6811ae8f67faee
  - input: /next
    result: cbd43c947d681ceb
  - input: /next
    result: 67cb65f04051da33
  - input: move
    result: 45b879aa924c894f
  - input: move
    result: 59e3d7741a90c351
  - input: move
    result: 0a1b6aa633e36e38
  - input: '4'
    result: 7fd030c38aaf1568
  - input: move
    result: 34fbf7ea8069624c
  - input: '2'
    result: fd364cd643e0e990
  - input: move
    result: 60aa88b5c199f3f3
  - input: move
    result: 3ecc06c497fb10aa
  - input: '1'
    result: 47bcdab7e19d2d17
  - input: move
    result: 363d59372dda9798
  - input: '1'
    result: b2f848606699f5be
  - input: move
    result: ec80010c72b350e3
  - input: '1'
    result: 62fb93a9512a96b7
  - input: move
    result: f6c9593410f1269e
  - input: no idea
    result: dcaa57fca91ad446
  - input: move
    result: bc7fa226351669dd
  - input: move
    result: e5b7ee2fd25f4fad
  - input: move
    result: 19443a30178524ef
