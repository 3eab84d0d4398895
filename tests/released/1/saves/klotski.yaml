format: 1
about:
  player: Zoë
  game: klotski
  variant: '5'
  seed: 1
  seed_chosen: true
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  progress: 4 moves
variant:
  heading: Level 5
  id: '5'
  layout: BBCC/DEAA/DFAA/GHIJ/G..K
  name: Yi Xin Yi Yi
  optimum: 11
  title: Yi Xin Yi Yi (11 moves)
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
    - 10451216379200822465
    - 13757245211066428519
    - 17911839290282890590
    - 8196980753821780235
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
- !board
  game: klotski:klotski
  version: 1
  variant:
    heading: Level 5
    id: '5'
    layout: BBCC/DEAA/DFAA/GHIJ/G..K
    name: Yi Xin Yi Yi
    optimum: 11
    title: Yi Xin Yi Yi (11 moves)
  hints: 5
  deal:
    s:
    - 10451216379200822465
    - 13757245211066428519
    - 17911839290282890590
    - 8196980753821780235
  now:
    state:
      heading: Level 5
      last: E
      layout: BBCC/D..E/DFAA/GHAA/GIJK
      name: Yi Xin Yi Yi
      optimum: 11
    rng:
      s:
      - 10451216379200822465
      - 13757245211066428519
      - 17911839290282890590
      - 8196980753821780235
    moves: 4
  entry_began: null
  undo:
  - state:
      heading: Level 5
      layout: BBCC/DEAA/DFAA/GHIJ/G..K
      name: Yi Xin Yi Yi
      optimum: 11
    rng:
      s:
      - 10451216379200822465
      - 13757245211066428519
      - 17911839290282890590
      - 8196980753821780235
    moves: 0
  - state:
      heading: Level 5
      last: I
      layout: BBCC/DEAA/DFAA/GH.J/GI.K
      name: Yi Xin Yi Yi
      optimum: 11
    rng:
      s:
      - 10451216379200822465
      - 13757245211066428519
      - 17911839290282890590
      - 8196980753821780235
    moves: 1
  - state:
      heading: Level 5
      last: J
      layout: BBCC/DEAA/DFAA/GH../GIJK
      name: Yi Xin Yi Yi
      optimum: 11
    rng:
      s:
      - 10451216379200822465
      - 13757245211066428519
      - 17911839290282890590
      - 8196980753821780235
    moves: 2
  - state:
      heading: Level 5
      last: A
      layout: BBCC/DE../DFAA/GHAA/GIJK
      name: Yi Xin Yi Yi
      optimum: 11
    rng:
      s:
      - 10451216379200822465
      - 13757245211066428519
      - 17911839290282890590
      - 8196980753821780235
    moves: 3
  redo: []
  given_up: false
prompt: null
