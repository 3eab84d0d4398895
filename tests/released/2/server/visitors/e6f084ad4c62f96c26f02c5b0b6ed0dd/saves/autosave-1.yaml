format: 2
about:
  run: d537317c220813bf
  player: Bo
  game: hall
  variant: normal
  seed: 227007734
  seed_chosen: false
  turns: 3
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 18 steps to go
variant:
  id: normal
  title: Normal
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
    - 1102801101363964062
    - 2508602051323762090
    - 8567258652423208635
    - 15686279753969008146
  stats:
    intelligence: 18
    time: 40
    money: 16
  position: 2
  moves: 2
  started: true
  death: null
  items: {}
  storage:
    campus:
      field: philosophy
      tricks: 3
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
ledger:
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: core:professor
  stat: time
  amount: -2
  step: 2
- source: core:professor
  stat: intelligence
  amount: 1
  step: 2
inputs: []
prompt: 44c1a3d0cef62cbe
