format: 2
about:
  run: 92939d60f7e2b53a
  player: Zoë
  game: hall
  variant: normal
  seed: 8
  seed_chosen: true
  turns: 44
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 0 steps to go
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
    - 1908165755055180934
    - 6699225460637962986
    - 11895699983664420511
    - 12273186976503525799
  stats:
    intelligence: 21
    time: 7
    money: 6
  position: 19
  moves: 19
  started: true
  death: null
  items:
    campus:whelp: 1
  storage:
    campus:
      diary: []
      field: economics
      mood: 1
      tricks: 3
      warned: true
  seen:
  - campus:choose_advisor
  - campus:egg_found
  - campus:goose
  - campus:library_fine
  - campus:paper_idea
  - campus:printer
  - campus:psych_study
  - campus:qualifying_exam
  - campus:words_line_link
  - core:coin
  - core:lily_pads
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
- source: campus:paper_idea
  stat: intelligence
  amount: 2
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: campus:trace
  stat: intelligence
  amount: -7
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: campus:printer
  stat: money
  amount: -4
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: campus:choose_advisor
  stat: intelligence
  amount: -3
  step: 4
- source: campus:choose_advisor
  stat: money
  amount: 8
  step: 4
- source: hall:read
  stat: intelligence
  amount: 5
  step: 4
- source: hall:read
  stat: time
  amount: -2
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: campus:egg_found
  stat: time
  amount: -1
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: core:grunt_work
  stat: time
  amount: -1
  step: 6
- source: core:grunt_work
  stat: intelligence
  amount: -1
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: campus:goose
  stat: time
  amount: -2
  step: 7
- source: campus:goose
  stat: intelligence
  amount: -3
  step: 7
- source: hall:read
  stat: intelligence
  amount: 9
  step: 7
- source: hall:read
  stat: time
  amount: -2
  step: 7
- source: hall:move
  stat: time
  amount: -1
  step: 8
- source: campus:advisor_sighting
  stat: time
  amount: -1
  step: 8
- source: campus:advisor_sighting
  stat: intelligence
  amount: 6
  step: 8
- source: hall:move
  stat: time
  amount: -1
  step: 9
- source: campus:egg_cold
  stat: money
  amount: -8
  step: 9
- source: hall:move
  stat: time
  amount: -1
  step: 10
- source: core:lily_pads
  stat: intelligence
  amount: -6
  step: 10
- source: hall:move
  stat: time
  amount: -1
  step: 11
- source: campus:qualifying_exam
  stat: time
  amount: -2
  step: 11
- source: campus:qualifying_exam
  stat: intelligence
  amount: 5
  step: 11
- source: hall:move
  stat: time
  amount: -1
  step: 12
- source: campus:egg_hatches
  stat: intelligence
  amount: -9
  step: 12
- source: hall:move
  stat: time
  amount: -1
  step: 13
- source: campus:library_fine
  stat: money
  amount: -7
  step: 13
- source: hall:search
  stat: money
  amount: 12
  step: 13
- source: hall:search
  stat: time
  amount: -2
  step: 13
- source: hall:move
  stat: time
  amount: -1
  step: 14
- source: campus:psych_study
  stat: time
  amount: -2
  step: 14
- source: campus:psych_study
  stat: money
  amount: 7
  step: 14
- source: hall:move
  stat: time
  amount: -1
  step: 15
- source: campus:words_line_link
  stat: money
  amount: -5
  step: 15
- source: hall:move
  stat: time
  amount: -1
  step: 16
- source: core:coin
  stat: money
  amount: -7
  step: 16
- source: hall:move
  stat: time
  amount: -1
  step: 17
- source: core:grad_student
  stat: time
  amount: -3
  step: 17
- source: campus:textbook
  stat: intelligence
  amount: 8
  step: 17
- source: hall:move
  stat: time
  amount: -1
  step: 18
- source: core:grade_papers
  stat: time
  amount: -3
  step: 18
- source: core:grade_papers
  stat: money
  amount: 2
  step: 18
- source: hall:move
  stat: time
  amount: -1
  step: 19
- source: campus:deadline
  stat: money
  amount: -6
  step: 19
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
prompt: 7c191635589bb5e5
