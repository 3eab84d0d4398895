format: 2
about:
  run: e9822d94afe383ca
  player: Zoë
  game: klotski
  variant: '1'
  seed: 302840882
  seed_chosen: false
  turns: 3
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
  heading: Level 1
  id: '1'
  layout: BBCC/DDEE/FAAG/FAAG/.HI.
  name: First Steps
  optimum: 3
  title: First Steps (3 moves)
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
    - 4455730282645944047
    - 262642782363028684
    - 8028471296471145762
    - 13316166417077543056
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
      data:
        klotski:
          level 1: 3
      achievements:
      - klotski:out
    operations: {}
    awards: []
ledger: []
inputs:
- !board
  game: klotski:klotski
  version: 1
  variant:
    heading: Level 1
    id: '1'
    layout: BBCC/DDEE/FAAG/FAAG/.HI.
    name: First Steps
    optimum: 3
    title: First Steps (3 moves)
  hints: 0
  deal:
    s:
    - 4455730282645944047
    - 262642782363028684
    - 8028471296471145762
    - 13316166417077543056
  now:
    state:
      heading: Level 1
      last: H
      layout: BBCC/DDEE/FAAG/FAAG/H.I.
      name: First Steps
      optimum: 3
    rng:
      s:
      - 4455730282645944047
      - 262642782363028684
      - 8028471296471145762
      - 13316166417077543056
    moves: 1
  entry_began: null
  undo:
  - state:
      heading: Level 1
      layout: BBCC/DDEE/FAAG/FAAG/.HI.
      name: First Steps
      optimum: 3
    rng:
      s:
      - 4455730282645944047
      - 262642782363028684
      - 8028471296471145762
      - 13316166417077543056
    moves: 0
  redo:
  - state:
      heading: Level 1
      last: I
      layout: BBCC/DDEE/FAAG/FAAG/H..I
      name: First Steps
      optimum: 3
    rng:
      s:
      - 4455730282645944047
      - 262642782363028684
      - 8028471296471145762
      - 13316166417077543056
    moves: 2
  given_up: false
  milliseconds: 17
prompt: null
