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
  progress: 9 steps to go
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
    - 16103290151346097539
    - 11713145024012815176
    - 13420390605637859274
    - 3959280952394255937
  stats:
    intelligence: 30
    time: 25
    cents: 2000
  position: 10
  moves: 10
  started: true
  death: null
  items:
    campus:duck: 1
    campus:form: 1
  storage:
    campus:
      diary:
      - id: form_stamp
        step: 12
      field: mathematics
      tricks: 3
  seen:
  - campus:conference
  - campus:food_pantry
  - campus:form_found
  - campus:lift
  - campus:orientation
  - campus:paper_idea
  - campus:store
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
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
- !answer
  prompt: f55c82ebd62245c3
  text: '3'
- !answer
  prompt: 3c0e87582370932f
  text: '2'
prompt: 22150a2ef3c61b2a
