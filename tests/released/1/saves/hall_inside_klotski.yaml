format: 1
about:
  player: Zoë
  game: hall
  variant: normal
  seed: 4
  seed_chosen: true
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  progress: 15 steps to go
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
    - 12456155982609358289
    - 4778059737593024051
    - 8220871812657555943
    - 13097834007143255756
  stats:
    intelligence: 17
    time: 43
    cents: 1800
  position: 4
  moves: 4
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
  - campus:riddles_age
  - campus:riddles_fourth_child
  barred: []
  strikes: {}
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
  amount: 200
  step: 2
- source: campus:on.solved
  stat: time
  amount: 1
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
  amount: 400
  step: 4
- source: campus:on.solved
  stat: time
  amount: 1
  step: 4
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
    heading: Level 2
    id: 2 in 10
    layout: BCDE/BCDE/.AA./FAAG/FHIG
    limit: 10
    name: Open Door
    optimum: 5
    title: Open Door (at most 10 moves)
  hints: 0
  deal:
    s:
    - 9785551269843398568
    - 3535819201994396445
    - 330873412690880792
    - 2184487245649412486
  now:
    state:
      heading: Level 2
      last: B
      layout: .CDE/BCDE/BAA./FAAG/FHIG
      limit: 10
      name: Open Door
      optimum: 5
    rng:
      s:
      - 9785551269843398568
      - 3535819201994396445
      - 330873412690880792
      - 2184487245649412486
    moves: 1
  entry_began: null
  undo:
  - state:
      heading: Level 2
      layout: BCDE/BCDE/.AA./FAAG/FHIG
      limit: 10
      name: Open Door
      optimum: 5
    rng:
      s:
      - 9785551269843398568
      - 3535819201994396445
      - 330873412690880792
      - 2184487245649412486
    moves: 0
  redo: []
  given_up: false
prompt: null
