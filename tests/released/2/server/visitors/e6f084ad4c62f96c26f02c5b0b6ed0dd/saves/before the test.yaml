format: 2
about:
  run: d00577eb8ac74bc7
  player: Zoë
  game: hall
  variant: normal
  seed: 438700152
  seed_chosen: false
  turns: 2
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 20 steps to go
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
    - 11196431596936679930
    - 14076622906793560134
    - 5742495057843967486
    - 10077219915546002290
  stats:
    intelligence: 17
    time: 50
    money: 10
  position: 0
  moves: 0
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
- source: hall:read
  stat: intelligence
  amount: 7
  step: 0
- source: hall:read
  stat: time
  amount: -2
  step: 0
inputs: []
prompt: 44c1a3d0cef62cbe
