format: 1
about:
  player: Zoë
  game: hall
  variant: normal
  seed: 2
  seed_chosen: true
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  progress: 15 steps to go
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
    - 7169110552547438201
    - 8740873641205946183
    - 16453118447150703874
    - 15782964908304570924
  stats:
    intelligence: 22
    time: 40
    cents: 1000
  position: 5
  moves: 5
  started: true
  death: null
  items:
    campus:duck: 1
  storage:
    campus:
      field: mathematics
      tricks: 3
  seen:
  - campus:lift
  - campus:orientation
  - campus:paper_idea
  - campus:store
  barred: []
  strikes: {}
ledger:
- source: hall:search
  stat: money
  amount: 600
  step: 0
- source: hall:search
  stat: time
  amount: -2
  step: 0
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: campus:store
  stat: money
  amount: -700
  step: 1
- source: campus:store
  stat: money
  amount: -800
  step: 1
- source: campus:coffee
  stat: time
  amount: 3
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: campus:lift
  stat: time
  amount: -1
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: campus:paper_idea
  stat: intelligence
  amount: 2
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: campus:orientation
  stat: intelligence
  amount: -2
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: core:professor
  stat: time
  amount: -3
  step: 5
- source: core:professor
  stat: intelligence
  amount: 1
  step: 5
inputs: []
prompt: 44c1a3d0cef62cbe
