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
  progress: 19 steps to go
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
    - 12716433338068717223
    - 7966963496499685787
    - 3613843484723628528
    - 8715249073214687759
  stats:
    intelligence: 21
    time: 46
    cents: 2500
  position: 0
  moves: 0
  started: true
  death: null
  items: {}
  storage:
    campus:
      field: mathematics
      tricks: 3
  seen: []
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
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
prompt: e999714fee338771
