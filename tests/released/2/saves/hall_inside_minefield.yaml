format: 2
about:
  run: ee872f09e1f8e6b8
  player: Zoë
  game: hall
  variant: normal
  seed: 3
  seed_chosen: true
  turns: 15
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 13 steps to go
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
    - 16863404445874138964
    - 2765668344177676755
    - 3333338365804066203
    - 3719218593473943700
  stats:
    intelligence: 18
    time: 32
    money: 23
  position: 6
  moves: 6
  started: true
  death: null
  items:
    campus:master_key: 1
  storage:
    campus:
      field: economics
      tricks: 3
  seen:
  - campus:custodian
  - campus:logic_cards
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
- source: campus:custodian
  stat: time
  amount: -2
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
- source: core:professor
  stat: time
  amount: -3
  step: 4
- source: core:professor
  stat: intelligence
  amount: 1
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: campus:logic_cards
  stat: intelligence
  amount: -7
  step: 5
- source: hall:read
  stat: intelligence
  amount: 9
  step: 5
- source: hall:read
  stat: time
  amount: -2
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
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
  hints: 2
  deal:
    s:
    - 17562773240514036981
    - 9615037972609356026
    - 15732888310822676282
    - 6620984048106899786
  now:
    state:
      flags: 0
      ground:
      - '*10000'
      - '110011'
      - 11012*
      - '*101*2'
      - '110122'
      - 00001*
      height: 6
      mines: 5
      no_guess: true
      opened: 28
      seen:
      - '#10000'
      - '#10011'
      - '#1012#'
      - '#101#2'
      - 11012#
      - 00001#
      tried: '3,3 4,6 '
      width: 6
    rng:
      s:
      - 8795922582429255211
      - 14803454037703135144
      - 459434124369979236
      - 8295098174379076888
    moves: 2
  entry_began: null
  undo: []
  redo: []
  given_up: false
prompt: null
