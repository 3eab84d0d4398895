format: 2
about:
  run: 57eb2cf30567c9d2
  player: Zoë
  game: minefield
  variant: classic
  seed: 1
  seed_chosen: true
  turns: 3
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 2 moves
variant:
  height: 5
  id: classic
  mines: 5
  no_guess: false
  title: 'Classic: 5x5, 5 mines'
  width: 5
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
  steps: 0
  puzzle_weight: 0.0
  rng:
    s:
    - 10451216379200822465
    - 13757245211066428519
    - 17911839290282890590
    - 8196980753821780235
  stats: {}
  position: 0
  moves: 0
  started: false
  death: null
  items: {}
  storage: {}
  seen: []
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
      opened: 2
      seen:
      - '#####'
      - '###2#'
      - '##2##'
      - F####
      - '#####'
      tried: '3,3 2,4 '
      width: 5
    rng:
      s:
      - 5713574373740069025
      - 544894952977185697
      - 132902625709382742
      - 15454831031987672876
    moves: 2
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
      opened: 2
      seen:
      - '#####'
      - '###2#'
      - '##2##'
      - '#####'
      - '#####'
      tried: '3,3 2,4 '
      width: 5
    rng:
      s:
      - 5713574373740069025
      - 544894952977185697
      - 132902625709382742
      - 15454831031987672876
    moves: 2
  undo: []
  redo: []
  given_up: false
prompt: null
