format: 1
about:
  player: Zoë
  game: roulette
  variant: full
  seed: 2
  seed_chosen: true
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  progress: under way
variant:
  id: full
  title: 'The full show: any role, as many rounds as you like'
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
    - 10905525725756348110
    - 13819372491320860226
    - 10987583248141275951
    - 14119491246550939236
  stats:
    intelligence: 0
    time: 0
    cents: 0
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
inputs:
- !answer
  prompt: a5c04c70327dbcdd
  text: ''
- !answer
  prompt: add716515798a596
  text: '1'
prompt: 30a6fbbce23ace8d
