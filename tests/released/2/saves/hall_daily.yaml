format: 2
about:
  run: c34d72494a0803bb
  player: Zoë
  game: hall
  variant: daily-2026-12-31
  seed: 947589870
  seed_chosen: false
  turns: 40
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - lantern
  - minefield
  - roulette
  - thesis
  progress: 2 steps to go
variant:
  daily: true
  id: daily
  title: 'Daily: everyone walks the same hall today (UTC)'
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
  lantern:
    version: 1.2.0
    fingerprint: 6618ccf3d32ba38f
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
    - 16584019020076532508
    - 14494923277087478685
    - 5650916039432030250
    - 16886767219339166937
  stats:
    intelligence: 11
    time: 13
    money: 7.5
  position: 18
  moves: 18
  started: true
  death: null
  items:
    campus:waiver: 1
  storage:
    campus:
      diary: []
      field: economics
      mood: 2
      tricks: 3
      warned: true
  seen:
  - campus:form_found
  - campus:goose
  - campus:internship
  - campus:nap
  - campus:printer
  - campus:riddles_name
  - campus:words_alma_mater
  - campus:words_book_link
  - core:fibonacci
  - roulette:rehearsal
  barred: {}
  strikes: {}
  bookings: []
  landmarks: {}
  expiries: {}
  profile:
    view:
      data: {}
      achievements:
      - roulette:spotless
    operations: {}
    awards:
    - roulette:spotless
ledger:
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: campus:form_found
  stat: time
  amount: -2
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: campus:printer
  stat: money
  amount: -4
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: campus:words_book_link
  stat: money
  amount: -6
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: campus:nap
  stat: time
  amount: -2
  step: 4
- source: campus:nap
  stat: intelligence
  amount: 7
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: campus:form_signature
  stat: money
  amount: -8
  step: 5
- source: hall:search
  stat: money
  amount: 9
  step: 5
- source: hall:search
  stat: time
  amount: -2
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: campus:form_stamp
  stat: intelligence
  amount: -10
  step: 7
- source: hall:move
  stat: time
  amount: -1
  step: 8
- source: campus:words_alma_mater
  stat: money
  amount: -7
  step: 8
- source: hall:search
  stat: money
  amount: 10
  step: 8
- source: hall:search
  stat: time
  amount: -2
  step: 8
- source: hall:move
  stat: time
  amount: -1
  step: 9
- source: campus:goose
  stat: intelligence
  amount: 4
  step: 9
- source: hall:move
  stat: time
  amount: -1
  step: 10
- source: core:grunt_work
  stat: time
  amount: -2
  step: 10
- source: core:grunt_work
  stat: intelligence
  amount: -2
  step: 10
- source: hall:move
  stat: time
  amount: -1
  step: 11
- source: core:fibonacci
  stat: intelligence
  amount: -6
  step: 11
- source: hall:move
  stat: time
  amount: -1
  step: 12
- source: campus:internship
  stat: intelligence
  amount: 2
  step: 12
- source: campus:internship
  stat: money
  amount: -3
  step: 12
- source: hall:move
  stat: time
  amount: -1
  step: 13
- source: core:professor
  stat: time
  amount: -3
  step: 13
- source: core:professor
  stat: intelligence
  amount: 1
  step: 13
- source: hall:move
  stat: time
  amount: -1
  step: 14
- source: campus:culprit
  stat: intelligence
  amount: -9
  step: 14
- source: hall:read
  stat: intelligence
  amount: 9
  step: 14
- source: hall:read
  stat: time
  amount: -2
  step: 14
- source: hall:move
  stat: time
  amount: -1
  step: 15
- source: roulette:rehearsal
  stat: money
  amount: 2.5
  step: 15
- source: hall:move
  stat: time
  amount: -1
  step: 16
- source: campus:culprit
  stat: intelligence
  amount: -5
  step: 16
- source: hall:move
  stat: time
  amount: -1
  step: 17
- source: core:grad_student
  stat: time
  amount: -4
  step: 17
- source: hall:move
  stat: time
  amount: -1
  step: 18
- source: campus:riddles_name
  stat: money
  amount: -6
  step: 18
inputs: []
prompt: 44c1a3d0cef62cbe
