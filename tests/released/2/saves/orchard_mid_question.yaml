format: 2
about:
  run: 450ef5e7ca44d53a
  player: Zoë
  game: hall
  variant: normal
  seed: 3
  seed_chosen: true
  turns: 8
  packs:
  - orchard
  mods:
  - orchard
  progress: 16 steps to go
variant:
  id: normal
  title: Normal
made_with:
  orchard:
    version: 0.0.0
    fingerprint: 44d419c7f3c2c550
checkpoint:
  steps: 20
  puzzle_weight: 25.0
  rng:
    s:
    - 1781647049835891516
    - 7143773527076502902
    - 3139839108747946050
    - 6434997314587155095
  stats:
    intelligence: 16
    time: 43
    money: 23
  position: 3
  moves: 3
  started: true
  death: null
  items:
    orchard:apple: 1
  storage: {}
  seen:
  - orchard:pips
  - orchard:stone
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
  amount: 10
  step: 0
- source: hall:read
  stat: time
  amount: -2
  step: 0
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: orchard:windfall
  stat: time
  amount: -1
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: orchard:stone
  stat: intelligence
  amount: -2
  step: 3
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
prompt: af0f6044410bfe8f
