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
  progress: 20 steps to go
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
    - 17772128420625287473
    - 614083950826479723
    - 10427721737996550337
    - 5647296254506182653
  stats:
    intelligence: 21
    time: 48
    cents: 1900
  position: 0
  moves: 0
  started: false
  death: null
  items: {}
  storage: {}
  seen: []
  barred: []
  strikes: {}
ledger: []
inputs: []
prompt: dcbb3290e09fd165
