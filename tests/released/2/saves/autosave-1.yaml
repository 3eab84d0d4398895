format: 2
about:
  run: 011ec6c08c2efa8d
  player: Zoë
  game: hall
  variant: normal
  seed: 8
  seed_chosen: true
  turns: 3
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - lantern
  - minefield
  - roulette
  - thesis
  progress: 19 steps to go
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
    - 2192681019635208955
    - 5353113968294663114
    - 9587622929919202826
    - 6220888657651226079
  stats:
    intelligence: 17
    time: 46
    money: 14
  position: 1
  moves: 1
  started: true
  death: null
  items: {}
  storage:
    campus:
      field: economics
      tricks: 3
  seen:
  - campus:paper_idea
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
- source: campus:paper_idea
  stat: intelligence
  amount: 2
  step: 1
inputs: []
prompt: 44c1a3d0cef62cbe
