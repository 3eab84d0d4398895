format: 2
about:
  run: 56a0e2c7f5f73a1c
  player: Zoë
  game: hall
  variant: normal
  seed: 1
  seed_chosen: true
  turns: 9
  packs:
  - rivers
  mods:
  - rivers
  progress: 15 steps to go
variant:
  id: normal
  title: Normal
made_with:
  rivers:
    version: 0.0.0
    fingerprint: 5c3ff082b13774f6
checkpoint:
  steps: 20
  puzzle_weight: 25.0
  rng:
    s:
    - 6717142085264083271
    - 16608621527636486683
    - 10714311319501287187
    - 1914199221299075221
  stats:
    intelligence: 34
    time: 46
    money: 9
  position: 4
  moves: 4
  started: true
  death: null
  items: {}
  storage: {}
  seen:
  - rivers:how_many_banks_has_a_river_9eb554f4a1
  - rivers:which_of_these_is_a_river_4f1a6f0356
  - rivers:which_river_joins_the_saône_d1afc4c2f6
  - rivers:which_river_runs_through_15acf7ca46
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
- source: rivers:which_of_these_is_a_river_4f1a6f0356
  stat: intelligence
  amount: 3
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: rivers:how_many_banks_has_a_river_9eb554f4a1
  stat: intelligence
  amount: 4
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: rivers:which_river_joins_the_saône_d1afc4c2f6
  stat: intelligence
  amount: 2
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: rivers:which_river_runs_through_15acf7ca46
  stat: intelligence
  amount: 3
  step: 4
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
prompt: a759d7809a6f8ce2
