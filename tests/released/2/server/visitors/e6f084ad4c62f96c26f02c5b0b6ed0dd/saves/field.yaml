format: 2
about:
  run: ce33239580a0c6a9
  player: Bo
  game: minefield
  variant: beginner
  seed: 418297027
  seed_chosen: false
  turns: 1
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 1 move
variant:
  height: 9
  id: beginner
  mines: 10
  no_guess: true
  title: 'Beginner: 9x9, 10 mines'
  width: 9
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
    - 12858230442201728146
    - 16017657062737150744
    - 15832354015706034412
    - 7410635156685876163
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
    height: 9
    id: beginner
    mines: 10
    no_guess: true
    title: 'Beginner: 9x9, 10 mines'
    width: 9
  hints: 0
  deal:
    s:
    - 12858230442201728146
    - 16017657062737150744
    - 15832354015706034412
    - 7410635156685876163
  now:
    state:
      flags: 0
      ground:
      - '*3*100000'
      - 2*2112210
      - 11101**10
      - '011112210'
      - 01*100000
      - '121211000'
      - '*213*2000'
      - 12*3*2000
      - '011211000'
      height: 9
      mines: 10
      no_guess: true
      opened: 44
      seen:
      - '###100000'
      - '###112210'
      - '#######10'
      - '###112210'
      - '###100000'
      - '###211000'
      - '#####2000'
      - '#####2000'
      - '#####1000'
      tried: '5,5 '
      width: 9
    rng:
      s:
      - 11518573196423260475
      - 15890024714754336356
      - 5481158606473631820
      - 1145606478728137527
    moves: 1
  entry_began: null
  undo: []
  redo: []
  given_up: false
  milliseconds: 14
prompt: null
