format: 2
about:
  run: 46674f191e6d4135
  player: Ann
  game: corridor:pile
  variant: normal
  seed: 1
  seed_chosen: true
  turns: 2
  packs:
  - corridor
  mods:
  - corridor
  progress: 2 moves
variant:
  id: normal
  title: Normal
made_with:
  corridor:
    version: 1.0.0
    fingerprint: 38cb11a97f749fb2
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
  game: corridor:pile
  version: 1
  variant:
    id: normal
    title: Normal
  hints: 0
  deal:
    s:
    - 10451216379200822465
    - 13757245211066428519
    - 17911839290282890590
    - 8196980753821780235
  now:
    state:
      finds:
      - 74
      - 10
      stones: 3
    rng:
      s:
      - 17070603571435729469
      - 16126141519044823252
      - 16465599188093295902
      - 14691371056149776796
    moves: 2
  entry_began: null
  undo:
  - state:
      finds: []
      stones: 6
    rng:
      s:
      - 6782463769496680877
      - 15524473765000832504
      - 8276283643026868639
      - 9560466793901207929
    moves: 0
  - state:
      finds:
      - 74
      stones: 5
    rng:
      s:
      - 1008733316382633260
      - 18125124148271158730
      - 3007645610561007666
      - 1914076553485535963
    moves: 1
  redo: []
  given_up: false
prompt: null
