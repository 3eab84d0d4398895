format: 2
about:
  run: 2923bc74d0c07df2
  player: Zoë
  game: hall
  variant: normal
  seed: 8
  seed_chosen: true
  turns: 22
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 10 steps to go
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
    - 63542339460680591
    - 2353328848049907157
    - 12870255996360055644
    - 15277632196220958885
  stats:
    intelligence: 17
    time: 28
    money: 10
  position: 10
  moves: 10
  started: true
  death: null
  items:
    campus:egg: 1
  storage:
    campus:
      diary:
      - id: egg_hatches
        step: 12
      field: economics
      tricks: 3
  seen:
  - campus:choose_advisor
  - campus:egg_found
  - campus:goose
  - campus:paper_idea
  - campus:printer
  - core:lily_pads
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
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: campus:trace
  stat: intelligence
  amount: -7
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: campus:printer
  stat: money
  amount: -4
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: campus:choose_advisor
  stat: intelligence
  amount: -3
  step: 4
- source: campus:choose_advisor
  stat: money
  amount: 8
  step: 4
- source: hall:read
  stat: intelligence
  amount: 5
  step: 4
- source: hall:read
  stat: time
  amount: -2
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: campus:egg_found
  stat: time
  amount: -1
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: core:grunt_work
  stat: time
  amount: -1
  step: 6
- source: core:grunt_work
  stat: intelligence
  amount: -1
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: campus:goose
  stat: time
  amount: -2
  step: 7
- source: campus:goose
  stat: intelligence
  amount: -3
  step: 7
- source: hall:read
  stat: intelligence
  amount: 9
  step: 7
- source: hall:read
  stat: time
  amount: -2
  step: 7
- source: hall:move
  stat: time
  amount: -1
  step: 8
- source: campus:advisor_sighting
  stat: time
  amount: -1
  step: 8
- source: campus:advisor_sighting
  stat: intelligence
  amount: 6
  step: 8
- source: hall:move
  stat: time
  amount: -1
  step: 9
- source: campus:egg_cold
  stat: money
  amount: -8
  step: 9
- source: hall:move
  stat: time
  amount: -1
  step: 10
- source: core:lily_pads
  stat: intelligence
  amount: -6
  step: 10
inputs: []
prompt: 44c1a3d0cef62cbe
