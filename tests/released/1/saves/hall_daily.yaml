format: 1
about:
  player: Zoë
  game: hall
  variant: daily-2026-12-25
  seed: 324070295
  seed_chosen: false
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  progress: 19 steps to go
variant:
  id: daily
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
    - 4210061432133416555
    - 3583601736186932354
    - 7665009652184824507
    - 5434090778375431716
  stats:
    intelligence: 25
    time: 41
    cents: 1500
  position: 1
  moves: 1
  started: true
  death: null
  items:
    campus:duck: 1
    campus:lab_coat: 1
    campus:textbook: 1
  storage:
    campus:
      field: economics
      tricks: 3
  seen:
  - campus:store
  barred: []
  strikes: {}
ledger:
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: campus:store
  stat: money
  amount: -800
  step: 1
- source: campus:store
  stat: money
  amount: -600
  step: 1
- source: campus:store
  stat: money
  amount: -600
  step: 1
- source: hall:search
  stat: money
  amount: 1200
  step: 1
- source: hall:search
  stat: time
  amount: -2
  step: 1
inputs: []
prompt: 44c1a3d0cef62cbe
