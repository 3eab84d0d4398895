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
  progress: 0 steps to go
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
    - 892626221840122429
    - 18176091507410897696
    - 5876344069889455492
    - 4600809424608180040
  stats:
    intelligence: 28
    time: 8
    cents: 2300
  position: 19
  moves: 19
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
  - campus:fire_drill
  - campus:food_pantry
  - campus:form_found
  - campus:goose
  - campus:lift
  - campus:orientation
  - campus:paper_idea
  - campus:riddles_promise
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
- source: hall:move
  stat: time
  amount: -1
  step: 13
- source: campus:riddles_promise
  stat: money
  amount: 400
  step: 13
- source: campus:on.solved
  stat: time
  amount: 1
  step: 13
- source: hall:move
  stat: time
  amount: -1
  step: 14
- source: core:grade_papers
  stat: time
  amount: -1
  step: 14
- source: core:grade_papers
  stat: money
  amount: 400
  step: 14
- source: hall:move
  stat: time
  amount: -1
  step: 15
- source: campus:fire_drill
  stat: money
  amount: -700
  step: 15
- source: hall:move
  stat: time
  amount: -1
  step: 16
- source: core:professor
  stat: time
  amount: -1
  step: 16
- source: core:professor
  stat: intelligence
  amount: 1
  step: 16
- source: hall:move
  stat: time
  amount: -1
  step: 17
- source: core:grade_papers
  stat: time
  amount: -1
  step: 17
- source: core:grade_papers
  stat: money
  amount: 300
  step: 17
- source: hall:move
  stat: time
  amount: -1
  step: 18
- source: campus:goose
  stat: time
  amount: -2
  step: 18
- source: campus:goose
  stat: intelligence
  amount: -3
  step: 18
- source: hall:move
  stat: time
  amount: -1
  step: 19
- source: core:grade_papers
  stat: time
  amount: -3
  step: 19
- source: core:grade_papers
  stat: money
  amount: 300
  step: 19
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
prompt: 5dc7e43d1a1cfa1b
