format: 2
about:
  run: d00577eb8ac74bc7
  player: Zoë
  game: hall
  variant: normal
  seed: 438700152
  seed_chosen: false
  turns: 16
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 12 steps to go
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
    - 10454273311529468576
    - 11153375827725850912
    - 17835668838198097451
    - 9495992731997120916
  stats:
    intelligence: 17
    time: 40
    money: 21
  position: 7
  moves: 7
  started: true
  death: null
  items: {}
  storage:
    campus:
      field: philosophy
      last_loss:
        amount: -3
        source: campus:office_hours
        stat: money
      tricks: 3
  seen:
  - campus:crank
  - campus:form_found
  - campus:office_hours
  - campus:store
  - core:binary_search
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
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: campus:form_found
  stat: money
  amount: 4
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: core:grade_papers
  stat: time
  amount: -3
  step: 2
- source: core:grade_papers
  stat: money
  amount: 4
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: campus:crank
  stat: intelligence
  amount: -4
  step: 5
- source: campus:crank
  stat: money
  amount: 6
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: core:binary_search
  stat: intelligence
  amount: -8
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: campus:office_hours
  stat: intelligence
  amount: 12
  step: 7
- source: campus:office_hours
  stat: money
  amount: -3
  step: 7
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
prompt: 0350fc73d3535356
