format: 2
about:
  run: 5bb94a5bd9d72c96
  player: Zoë
  game: hall
  variant: normal
  seed: 4
  seed_chosen: true
  turns: 20
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 12 steps to go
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
    - 11950165445981872098
    - 13974786372631498882
    - 10823882031532530981
    - 6548702228513823443
  stats:
    intelligence: 19
    time: 28
    money: 18
  position: 7
  moves: 7
  started: true
  death: null
  items:
    campus:duck: 1
  storage:
    campus:
      field: economics
      tricks: 3
  seen:
  - campus:club_fair
  - campus:faculty_lounge
  - campus:riddles_age
  - campus:riddles_fourth_child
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
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: campus:club_fair
  stat: time
  amount: -3
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: campus:riddles_fourth_child
  stat: money
  amount: -9
  step: 2
- source: hall:search
  stat: money
  amount: 8
  step: 2
- source: hall:search
  stat: time
  amount: -2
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
- source: campus:riddles_age
  stat: money
  amount: -5
  step: 4
- source: hall:search
  stat: money
  amount: 12
  step: 4
- source: hall:search
  stat: time
  amount: -2
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: campus:faculty_lounge
  stat: time
  amount: -3
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: core:professor
  stat: time
  amount: -1
  step: 6
- source: core:professor
  stat: intelligence
  amount: 1
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: core:professor
  stat: time
  amount: -2
  step: 7
- source: core:professor
  stat: intelligence
  amount: 1
  step: 7
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
- !answer
  prompt: 023343b3cbaa56f2
  text: '1'
- !board
  game: klotski:klotski
  version: 1
  variant:
    heading: Level 3
    id: 3 in 12
    layout: .BB./CDDE/CAAE/FAAG/FHIG
    limit: 12
    name: Side Step
    optimum: 7
    title: Side Step (at most 12 moves)
  hints: 4
  deal:
    s:
    - 5704971295815814495
    - 15938573830828460394
    - 17246974533227613275
    - 14037190444142413016
  now:
    state:
      heading: Level 3
      last: G
      layout: CBBE/CDDE/FAAG/FAAG/.HI.
      limit: 12
      name: Side Step
      optimum: 7
    rng:
      s:
      - 5704971295815814495
      - 15938573830828460394
      - 17246974533227613275
      - 14037190444142413016
    moves: 4
  entry_began: null
  undo:
  - state:
      heading: Level 3
      layout: .BB./CDDE/CAAE/FAAG/FHIG
      limit: 12
      name: Side Step
      optimum: 7
    rng:
      s:
      - 5704971295815814495
      - 15938573830828460394
      - 17246974533227613275
      - 14037190444142413016
    moves: 0
  - state:
      heading: Level 3
      last: C
      layout: CBB./CDDE/.AAE/FAAG/FHIG
      limit: 12
      name: Side Step
      optimum: 7
    rng:
      s:
      - 5704971295815814495
      - 15938573830828460394
      - 17246974533227613275
      - 14037190444142413016
    moves: 1
  - state:
      heading: Level 3
      last: E
      layout: CBBE/CDDE/.AA./FAAG/FHIG
      limit: 12
      name: Side Step
      optimum: 7
    rng:
      s:
      - 5704971295815814495
      - 15938573830828460394
      - 17246974533227613275
      - 14037190444142413016
    moves: 2
  - state:
      heading: Level 3
      last: F
      layout: CBBE/CDDE/FAA./FAAG/.HIG
      limit: 12
      name: Side Step
      optimum: 7
    rng:
      s:
      - 5704971295815814495
      - 15938573830828460394
      - 17246974533227613275
      - 14037190444142413016
    moves: 3
  redo: []
  given_up: false
prompt: null
