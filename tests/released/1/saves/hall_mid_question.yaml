format: 1
about:
  player: Zoë
  game: hall
  variant: normal
  seed: 2
  seed_chosen: true
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  progress: 7 steps to go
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
    - 14106959037933916972
    - 6008364914132631034
    - 7481866795552767544
    - 10086653544261528708
  stats:
    intelligence: 30
    time: 22
    cents: 1600
  position: 12
  moves: 12
  started: true
  death: null
  items:
    campus:duck: 1
  storage:
    campus:
      diary: []
      field: mathematics
      mood: 2
      tricks: 3
      warned: true
  seen:
  - campus:conference
  - campus:food_pantry
  - campus:form_found
  - campus:lift
  - campus:orientation
  - campus:paper_idea
  - campus:store
  - roulette:rehearsal
  barred: []
  strikes: {}
ledger:
- source: hall:search
  stat: money
  amount: 600
  step: 0
- source: hall:search
  stat: time
  amount: -2
  step: 0
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: campus:store
  stat: money
  amount: -700
  step: 1
- source: campus:store
  stat: money
  amount: -800
  step: 1
- source: campus:coffee
  stat: time
  amount: 3
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: campus:lift
  stat: time
  amount: -1
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: campus:paper_idea
  stat: intelligence
  amount: 2
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: campus:orientation
  stat: intelligence
  amount: -2
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: core:professor
  stat: time
  amount: -3
  step: 5
- source: core:professor
  stat: intelligence
  amount: 1
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: campus:form_found
  stat: time
  amount: -2
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: campus:conference
  stat: time
  amount: -1
  step: 7
- source: campus:conference
  stat: intelligence
  amount: 11
  step: 7
- source: campus:conference
  stat: money
  amount: -700
  step: 7
- source: hall:search
  stat: money
  amount: 500
  step: 7
- source: hall:search
  stat: time
  amount: -2
  step: 7
- source: hall:move
  stat: time
  amount: -1
  step: 8
- source: campus:form_signature
  stat: time
  amount: -3
  step: 8
- source: hall:move
  stat: time
  amount: -1
  step: 9
- source: campus:food_pantry
  stat: intelligence
  amount: -3
  step: 9
- source: campus:food_pantry
  stat: money
  amount: 1200
  step: 9
- source: hall:move
  stat: time
  amount: -1
  step: 10
- source: core:grad_student
  stat: time
  amount: -2
  step: 10
- source: hall:move
  stat: time
  amount: -1
  step: 11
- source: roulette:rehearsal
  stat: money
  amount: -400
  step: 11
- source: roulette:rehearsal
  stat: time
  amount: -1
  step: 11
- source: hall:move
  stat: time
  amount: -1
  step: 12
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
prompt: 965e8aa559f85dba
