format: 1
about:
  player: Zoë
  game: hall
  variant: normal
  seed: 3
  seed_chosen: true
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  progress: 11 steps to go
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
    - 16863404445874138964
    - 2765668344177676755
    - 3333338365804066203
    - 3719218593473943700
  stats:
    intelligence: 23
    time: 35
    cents: 2400
  position: 8
  moves: 8
  started: true
  death: null
  items:
    campus:clipboard: 1
  storage:
    campus:
      field: economics
      tricks: 3
  seen:
  - campus:custodian
  - campus:office_hours
  - campus:orientation
  - campus:riddles_breath
  barred: []
  strikes: {}
ledger:
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: campus:custodian
  stat: time
  amount: -1
  step: 1
- source: campus:custodian
  stat: intelligence
  amount: 4
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: core:grad_student
  stat: time
  amount: -1
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: core:grunt_work
  stat: time
  amount: -1
  step: 3
- source: core:grunt_work
  stat: intelligence
  amount: -3
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: campus:office_hours
  stat: intelligence
  amount: 12
  step: 4
- source: campus:office_hours
  stat: money
  amount: -300
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: campus:orientation
  stat: time
  amount: -1
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: core:professor
  stat: time
  amount: -2
  step: 6
- source: core:professor
  stat: intelligence
  amount: 2
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: campus:riddles_breath
  stat: money
  amount: 400
  step: 7
- source: hall:move
  stat: time
  amount: -1
  step: 8
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
- !answer
  prompt: 2723ac81e1427aee
  text: '1'
- !board
  game: minefield:minefield
  version: 1
  variant:
    height: 6
    id: 6x6/5
    mines: 5
    no_guess: true
    title: 'Custom: 6x6, 5 mines'
    width: 6
  hints: 0
  deal:
    s:
    - 17562773240514036981
    - 9615037972609356026
    - 15732888310822676282
    - 6620984048106899786
  now:
    state:
      flags: 0
      height: 6
      mines: 5
      no_guess: true
      opened: 0
      row: 4
      seen:
      - '######'
      - '######'
      - '######'
      - '######'
      - '######'
      - '######'
      tried: ''
      width: 6
    rng:
      s:
      - 17562773240514036981
      - 9615037972609356026
      - 15732888310822676282
      - 6620984048106899786
    moves: 0
  entry_began:
    state:
      flags: 0
      height: 6
      mines: 5
      no_guess: true
      opened: 0
      seen:
      - '######'
      - '######'
      - '######'
      - '######'
      - '######'
      - '######'
      tried: ''
      width: 6
    rng:
      s:
      - 17562773240514036981
      - 9615037972609356026
      - 15732888310822676282
      - 6620984048106899786
    moves: 0
  undo: []
  redo: []
  given_up: false
prompt: null
