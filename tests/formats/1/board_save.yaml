format: 1
about:
  player: Student
  game: corridor:pile
  variant: normal
  seed: 5
  seed_chosen: true
  packs:
  - corridor
  progress: 2 moves
variant:
  id: normal
  title: Normal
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
    - 7134611160154358618
    - 13877614986023876344
    - 4292726422858613063
    - 1832488697174800709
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
  game: corridor:pile
  version: 1
  variant:
    id: normal
    title: Normal
  hints: 0
  deal:
    s:
    - 7134611160154358618
    - 13877614986023876344
    - 4292726422858613063
    - 1832488697174800709
  now:
    state:
      finds:
      - 61
      - 10
      stones: 2
    rng:
      s:
      - 17313963233546218207
      - 6372522376728454613
      - 16526457247692414922
      - 13221988417299793669
    moves: 2
  entry_began: null
  undo:
  - state:
      finds: []
      stones: 4
    rng:
      s:
      - 13473156568591322343
      - 10954682498402301157
      - 4182383708542730781
      - 5906395316381411634
    moves: 0
  - state:
      finds:
      - 61
      stones: 3
    rng:
      s:
      - 8289761380234400048
      - 1798716223550945823
      - 3716256648126484218
      - 11221555466973856240
    moves: 1
  redo: []
  given_up: false
prompt: null
