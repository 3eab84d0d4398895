format: 2
about:
  run: df3e594f11a83d5d
  player: Zoë
  game: hall
  variant: normal
  seed: 2
  seed_chosen: true
  turns: 24
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 9 steps to go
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
    - 16103290151346097539
    - 11713145024012815176
    - 13420390605637859274
    - 3959280952394255937
  stats:
    intelligence: 30
    time: 26
    money: 19
  position: 10
  moves: 10
  started: true
  death: null
  items:
    campus:coffee: 1
    campus:tote: 1
  storage:
    campus:
      diary: []
      field: mathematics
      tricks: 3
  seen:
  - campus:computing_fifo
  - campus:conference
  - campus:crank
  - campus:form_found
  - campus:office_draw
  - campus:orientation
  - campus:paper_idea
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
- source: campus:computing_fifo
  stat: intelligence
  amount: 4
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: campus:crank
  stat: time
  amount: -3
  step: 2
- source: campus:crank
  stat: intelligence
  amount: 6
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: campus:office_draw
  stat: intelligence
  amount: -4
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: campus:paper_idea
  stat: intelligence
  amount: 2
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: campus:orientation
  stat: time
  amount: -2
  step: 5
- source: campus:orientation
  stat: intelligence
  amount: 2
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: core:professor
  stat: time
  amount: -3
  step: 6
- source: core:professor
  stat: intelligence
  amount: 1
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: campus:form_found
  stat: time
  amount: -2
  step: 7
- source: hall:move
  stat: time
  amount: -1
  step: 8
- source: campus:conference
  stat: intelligence
  amount: -2
  step: 8
- source: hall:move
  stat: time
  amount: -1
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
  text: '1'
- !answer
  prompt: 3c0e87582370932f
  text: '1'
- !answer
  prompt: 22150a2ef3c61b2a
  text: '1'
- !answer
  prompt: 2995f392b69d4b5e
  text: ''
prompt: 1af0419db3cc278e
