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
      run: c34d72494a0803bb
      player: Zoë
      game: hall
      variant: daily-2026-12-31
      seed: 947589870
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
      progress: 20 steps to go
    variant:
      daily: true
      id: daily
      title: 'Daily: everyone walks the same hall today (UTC)'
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
      steps: 20
      puzzle_weight: 25.0
      rng:
        s:
        - 8559079905063186995
        - 14598648272833938035
        - 11702900404204415272
        - 15533595329406473677
      stats:
        intelligence: 20
        money: 20
        time: 50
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
    prompt: dcbb3290e09fd165
  turns:
  - result: 2049b10cd0bb8c0b
  - input: '2'
    result: f0552af344e9c46d
  - input: move
    result: 7d447a9817ed0560
  - input: '1'
    result: c000b4ce781eefb4
  - input: move
    result: 65a7643de2c828e8
  - input: '2'
    result: 0e63432a879eeb0e
  - input: move
    result: d2fda5dbfa288353
  - input: book". It is like a PDF that you can drop on your foot
    result: b91002285a665a8a
  - input: move
    result: 6445f75ad9534fb9
  - input: '1'
    result: dc257060eaad16a2
  - input: move
    result: 425dc7135114c437
  - input: '2'
    result: 2bc3ad8a240a0d9a
  - input: search
    result: 5580479c5878867a
  - input: move
    result: aa9d9e869542dfc8
  - input: move
    result: 68784f41dd811e63
  - input: '2'
    result: 91a30fedf534b5c8
  - input: move
    result: 645dfa192df7a8da
  - input: '4'
    result: 9245faa9386b35bc
  - input: search
    result: e63606cb9362577b
  - input: move
    result: 5bcd74cd895f80b9
  - input: '3'
    result: 883c30e780509b2d
  - input: move
    result: 6cf764278e8cd9bf
  - input: move
    result: 08b1e7c010ef4592
  - input: no idea
    result: 89dd8d62539636c9
  - input: move
    result: ab954d51125c3a3e
  - input: '2'
    result: 85261582fa2dc806
  - input: move
    result: 49f5c4eeaa446339
  - input: move
    result: 5c3b770e18db4bcf
  - input: no idea
    result: 862bd9e21d79f026
  - input: read
    result: 4150b9fe29d3f79d
  - input: move
    result: 80cfa5c7fb46680e
  - input: '2'
    result: 3a2fe9d8eef5c829
  - input: '1'
    result: f8ae7cdd41eb1560
  - input: '1'
    result: 340d0c5078b3d778
  - input: ''
    result: 6782702793d151e2
  - input: ''
    result: e38bd1b10793a7c9
  - input: move
    result: 9ad557dcc3b758e0
  - input: no idea
    result: 3fa475b78ee0e041
  - input: move
    result: b0f0b049be2a6a11
  - input: move
    result: 57caed86f9fe19a0
  - input: your name". Yours is "et al
    result: 42cdb66c6054d1b0
  - input: search
    result: 0595714edf057707
  - input: move
    result: 25fb3eb2ab333013
  - input: short". Your thesis works the other way
    result: 7e0d846db245cafb
  - input: search
    result: 668c458293dc9750
  - input: move
    result: d3b95ef1b99dbc4e
  - input: '1'
    result: e82345d60a728794
