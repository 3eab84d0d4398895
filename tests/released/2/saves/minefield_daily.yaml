format: 2
about:
  run: 4c07372bf98102dc
  player: Zoë
  game: minefield
  variant: daily-2026-12-31
  seed: 947589870
  seed_chosen: false
  turns: 24
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - lantern
  - minefield
  - roulette
  - thesis
  progress: 9 moves
variant:
  daily: true
  height: 12
  id: daily
  mines: 24
  no_guess: true
  title: 'Daily: 12x12, 24 mines'
  width: 12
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
  lantern:
    version: 1.2.0
    fingerprint: 6618ccf3d32ba38f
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
    - 2513228536378994129
    - 15315607188755087301
    - 10333077977587703495
    - 17563485616987997834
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
    daily: true
    height: 12
    id: daily
    mines: 24
    no_guess: true
    title: 'Daily: 12x12, 24 mines'
    width: 12
  hints: 0
  deal:
    s:
    - 2513228536378994129
    - 15315607188755087301
    - 10333077977587703495
    - 17563485616987997834
  now:
    state:
      flags: 9
      ground:
      - '011100000000'
      - 01*111100011
      - 23211*11111*
      - '**101111*111'
      - '222121111111'
      - 012*2*10001*
      - 23*332211011
      - '**22*22*2221'
      - '*3113*313**1'
      - 11002*313*31
      - 0011212*3231
      - 001*10112*2*
      height: 12
      mines: 24
      no_guess: true
      opened: 67
      row: 4
      seen:
      - 01#100000000
      - 01#111100011
      - 23####11111#
      - '###F########'
      - '######11111#'
      - '#F####10001#'
      - 2###F#21101#
      - '#######F222#'
      - '#3113###F###'
      - 11002#######
      - 001121##F##1
      - 001####FF##F
      tried: '6,9 3,9 7,1 11,12 3,2 1,10 1,1 11,2 11,6 '
      width: 12
    rng:
      s:
      - 5296640032139252848
      - 13975807333185075049
      - 13573951964095046775
      - 6659119526372762662
    moves: 9
  entry_began:
    state:
      flags: 9
      ground:
      - '011100000000'
      - 01*111100011
      - 23211*11111*
      - '**101111*111'
      - '222121111111'
      - 012*2*10001*
      - 23*332211011
      - '**22*22*2221'
      - '*3113*313**1'
      - 11002*313*31
      - 0011212*3231
      - 001*10112*2*
      height: 12
      mines: 24
      no_guess: true
      opened: 67
      seen:
      - 01#100000000
      - 01#111100011
      - 23####11111#
      - '###F########'
      - '######11111#'
      - '#F####10001#'
      - 2###F#21101#
      - '#######F222#'
      - '#3113###F###'
      - 11002#######
      - 001121##F##1
      - 001####FF##F
      tried: '6,9 3,9 7,1 11,12 3,2 1,10 1,1 11,2 11,6 '
      width: 12
    rng:
      s:
      - 5296640032139252848
      - 13975807333185075049
      - 13573951964095046775
      - 6659119526372762662
    moves: 9
  undo: []
  redo: []
  given_up: false
prompt: null
