format: 1
about:
  player: Zoë
  game: hall
  variant: easy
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
  id: easy
checkpoint:
  rules:
    steps: 20
    puzzle_weight: 25.0
    intelligence:
    - 11
    - 35
    time:
    - 52
    - 62
    money:
    - 11
    - 35
  rng:
    s:
    - 3817433538009944558
    - 9078375754685410628
    - 3911540950845241048
    - 3638106675747562894
  stats:
    intelligence: 30
    time: 54
    cents: 1800
  position: 1
  moves: 1
  started: true
  death: null
  items:
    campus:coffee: 1
    campus:duck: 1
  storage:
    campus:
      field: mathematics
      lenient: true
      tricks: 3
  seen:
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
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: use
prompt: 846e20985d182fa9
