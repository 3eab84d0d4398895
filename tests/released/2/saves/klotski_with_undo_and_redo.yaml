format: 2
about:
  run: c060ed1fcbacf6a4
  player: Zoë
  game: klotski
  variant: '3'
  seed: 1
  seed_chosen: true
  turns: 5
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 3 moves
variant:
  heading: Level 3
  id: '3'
  layout: .BB./CDDE/CAAE/FAAG/FHIG
  name: Side Step
  optimum: 7
  title: Side Step (7 moves)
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
  game: klotski:klotski
  version: 1
  variant:
    heading: Level 3
    id: '3'
    layout: .BB./CDDE/CAAE/FAAG/FHIG
    name: Side Step
    optimum: 7
    title: Side Step (7 moves)
  hints: 0
  deal:
    s:
    - 10451216379200822465
    - 13757245211066428519
    - 17911839290282890590
    - 8196980753821780235
  now:
    state:
      heading: Level 3
      last: F
      layout: CBBE/CDDE/FAA./FAAG/.HIG
      name: Side Step
      optimum: 7
    rng:
      s:
      - 10451216379200822465
      - 13757245211066428519
      - 17911839290282890590
      - 8196980753821780235
    moves: 3
  entry_began: null
  undo:
  - state:
      heading: Level 3
      layout: .BB./CDDE/CAAE/FAAG/FHIG
      name: Side Step
      optimum: 7
    rng:
      s:
      - 10451216379200822465
      - 13757245211066428519
      - 17911839290282890590
      - 8196980753821780235
    moves: 0
  - state:
      heading: Level 3
      last: C
      layout: CBB./CDDE/.AAE/FAAG/FHIG
      name: Side Step
      optimum: 7
    rng:
      s:
      - 10451216379200822465
      - 13757245211066428519
      - 17911839290282890590
      - 8196980753821780235
    moves: 1
  - state:
      heading: Level 3
      last: E
      layout: CBBE/CDDE/.AA./FAAG/FHIG
      name: Side Step
      optimum: 7
    rng:
      s:
      - 10451216379200822465
      - 13757245211066428519
      - 17911839290282890590
      - 8196980753821780235
    moves: 2
  redo:
  - state:
      heading: Level 3
      last: G
      layout: CBBE/CDDE/FAAG/FAAG/.HI.
      name: Side Step
      optimum: 7
    rng:
      s:
      - 10451216379200822465
      - 13757245211066428519
      - 17911839290282890590
      - 8196980753821780235
    moves: 4
  given_up: false
prompt: null
