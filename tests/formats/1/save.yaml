format: 1
about:
  player: José
  game: hall
  variant: normal
  seed: 1
  seed_chosen: true
  packs:
  - corridor
  progress: 13 steps to go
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
    - 16959099862954094422
    - 9696884685049198566
    - 8462060942135004236
    - 5086715342282913105
  stats:
    intelligence: 24
    time: 44
    cents: 763
  position: 6
  moves: 6
  started: true
  death: null
  items:
    corridor:lamp: 5
  storage:
    corridor:
      bag:
        1: sword
        10: true
        gold: 3
      notes:
        '1.0': 48
        José: 35
        corridor:sky: 0.4134662286875538
        corridor:sum: 0.0966018259179694
        yes: 19
  seen:
  - corridor:sky
  barred: []
  strikes: {}
ledger:
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: corridor:sum
  stat: intelligence
  amount: 2
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: corridor:pedlar
  stat: money
  amount: -142
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: corridor:pedlar
  stat: money
  amount: -89
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: corridor:pedlar
  stat: money
  amount: -106
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: corridor:sky
  stat: money
  amount: 200
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
prompt: 60eb2fed00d514ea
