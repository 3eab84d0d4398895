format: 1
about:
  player: Zoë
  game: minefield
  variant: classic
  seed: 1
  seed_chosen: true
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  progress: 1 move
variant:
  height: 5
  id: classic
  mines: 5
  no_guess: false
  title: 'Classic: 5x5, 5 mines'
  width: 5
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
  game: minefield:minefield
  version: 1
  variant:
    height: 5
    id: classic
    mines: 5
    no_guess: false
    title: 'Classic: 5x5, 5 mines'
    width: 5
  hints: 0
  deal:
    s:
    - 10451216379200822465
    - 13757245211066428519
    - 17911839290282890590
    - 8196980753821780235
  now:
    state:
      flags: 1
      ground:
      - 01**1
      - '01221'
      - '11211'
      - 2*2*1
      - '*2211'
      height: 5
      mines: 5
      no_guess: false
      opened: 1
      row: 5
      seen:
      - '#####'
      - '###2#'
      - '###F#'
      - '#####'
      - '#####'
      tried: '2,4 '
      width: 5
    rng:
      s:
      - 5713574373740069025
      - 544894952977185697
      - 132902625709382742
      - 15454831031987672876
    moves: 1
  entry_began:
    state:
      flags: 0
      ground:
      - 01**1
      - '01221'
      - '11211'
      - 2*2*1
      - '*2211'
      height: 5
      mines: 5
      no_guess: false
      opened: 1
      seen:
      - '#####'
      - '###2#'
      - '#####'
      - '#####'
      - '#####'
      tried: '2,4 '
      width: 5
    rng:
      s:
      - 5713574373740069025
      - 544894952977185697
      - 132902625709382742
      - 15454831031987672876
    moves: 1
  undo: []
  redo: []
  given_up: false
prompt: null
