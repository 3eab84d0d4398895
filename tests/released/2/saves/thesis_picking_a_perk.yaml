format: 2
about:
  run: dffe18a347e2bb4b
  player: Zoë
  game: thesis
  variant: '1'
  seed: 2
  seed_chosen: true
  turns: 60
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 17 steps to go
variant:
  id: '1'
  level: 1
  start_percent:
    intelligence: 125
    money: 125
    time: 46
  title: Level 1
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
  steps: 30
  puzzle_weight: 20.0
  rng:
    s:
    - 18048988047534690448
    - 6929044470040630728
    - 16178281603230888692
    - 4500697228354859702
  stats:
    intelligence: 187
    time: 15
    money: 8
    thesis:stress: 8
    thesis:goodwill: 4
  position: 12
  moves: 12
  started: true
  death: null
  items:
    thesis:disgraced: 1
    thesis:doubt: 1
    thesis:ivory_tower: 1
    thesis:long_memory: 1
    thesis:marginalia: 1
    thesis:quiz_champion: 1
    thesis:result: 1
  storage:
    thesis:
      all_nights: 4
      drafts: 0
      examiners:
      - thesis:bursar
      - thesis:reviewer
      - thesis:dragon
      exams:
      - asked: 1
        missed: 0
        verdict: pass
      goes:
        read: 2
      marked:
      - 13
      - 13
      marks: 16
      nights: 1
      place: library
      route:
      - - lab
        - unknown
      - - library
        - lounge
      - - library
        - lab
        - unknown
      - - unknown
        - office
        - library
      - - lounge
        - lab
      - - lab
        - library
      - - unknown
        - office
        - lounge
      - - unknown
        - lab
        - library
      - - unknown
        - library
        - lab
      - - library
        - lab
        - lounge
      unknowns: 2
      year: 2
  seen:
  - campus:words_shorter
  - thesis:already_done
  - thesis:bibliography
  - thesis:outlier
  - thesis:paywall
  - thesis:reading_group
  - thesis:shush
  - thesis:tangent
  - thesis:undergrad
  barred: {}
  strikes: {}
  bookings: []
  landmarks:
    10:
      glyph: '!'
      label: the Bursar
    13:
      glyph: '*'
      label: Library, lab or unknown, and a perk,
    20:
      glyph: '!'
      label: Reviewer 2
    30:
      glyph: '!'
      label: the Dragon
  expiries:
    thesis:disgraced: 16
    thesis:doubt: 15
  profile:
    view:
      data:
        thesis:
          met campus:cipher: 1
          met campus:words_shorter: 1
          met thesis:already_done: 1
          met thesis:bibliography: 1
          met thesis:bursar: 1
          met thesis:ivory_tower: 1
          met thesis:long_memory: 1
          met thesis:marginalia: 1
          met thesis:outlier: 1
          met thesis:outlier_back: 1
          met thesis:overlap: 1
          met thesis:paywall: 1
          met thesis:quiz_champion: 1
          met thesis:reading_group: 1
          met thesis:shelving: 1
          met thesis:shush: 1
          met thesis:tangent: 1
          met thesis:undergrad: 1
          passed thesis:bursar: 1
          runs: 1
      achievements:
      - thesis:genius
    operations:
      thesis:
        met campus:cipher: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met campus:words_shorter: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:already_done: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:bibliography: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:bursar: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:ivory_tower: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:long_memory: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:marginalia: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:outlier: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:outlier_back: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:overlap: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:paywall: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:quiz_champion: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:reading_group: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:shelving: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:shush: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:tangent: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:undergrad: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        passed thesis:bursar: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        runs: !adjust
          add: 1.0
          at_least: null
          at_most: null
          if_unset: 1.0
    awards:
    - thesis:genius
ledger:
- source: thesis:read
  stat: time
  amount: -2
  step: 0
- source: thesis:read
  stat: intelligence
  amount: 5
  step: 0
- source: thesis:push
  stat: time
  amount: 3
  step: 0
- source: thesis:push
  stat: thesis:stress
  amount: 2
  step: 0
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: thesis:undergrad
  stat: time
  amount: 2
  step: 1
- source: thesis:undergrad
  stat: thesis:stress
  amount: 1
  step: 1
- source: thesis:experiment
  stat: time
  amount: -3
  step: 1
- source: thesis:rest
  stat: time
  amount: -2
  step: 1
- source: thesis:rest
  stat: thesis:stress
  amount: -3
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: thesis:marginalia
  stat: intelligence
  amount: 3
  step: 2
- source: thesis:reading_group
  stat: intelligence
  amount: 9
  step: 2
- source: thesis:reading_group
  stat: thesis:stress
  amount: 2
  step: 2
- source: thesis:read
  stat: time
  amount: -2
  step: 2
- source: thesis:read
  stat: intelligence
  amount: 9
  step: 2
- source: thesis:read
  stat: time
  amount: -2
  step: 2
- source: thesis:read
  stat: intelligence
  amount: 4
  step: 2
- source: thesis:push
  stat: time
  amount: 3
  step: 2
- source: thesis:push
  stat: thesis:stress
  amount: 3
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: campus:cipher
  stat: money
  amount: -6
  step: 3
- source: thesis:read
  stat: time
  amount: -2
  step: 3
- source: thesis:read
  stat: intelligence
  amount: 5
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: thesis:marginalia
  stat: intelligence
  amount: 6
  step: 4
- source: thesis:paywall
  stat: intelligence
  amount: 14
  step: 4
- source: thesis:paywall
  stat: money
  amount: -9
  step: 4
- source: thesis:read
  stat: time
  amount: -2
  step: 4
- source: thesis:read
  stat: intelligence
  amount: 9
  step: 4
- source: thesis:read
  stat: time
  amount: -2
  step: 4
- source: thesis:read
  stat: intelligence
  amount: 4
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: thesis:marginalia
  stat: intelligence
  amount: 6
  step: 5
- source: thesis:bibliography
  stat: intelligence
  amount: 11
  step: 5
- source: thesis:bibliography
  stat: time
  amount: -2
  step: 5
- source: thesis:push
  stat: time
  amount: 3
  step: 5
- source: thesis:push
  stat: thesis:stress
  amount: 3
  step: 5
- source: thesis:read
  stat: time
  amount: -2
  step: 5
- source: thesis:read
  stat: intelligence
  amount: 9
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: thesis:marginalia
  stat: intelligence
  amount: 9
  step: 6
- source: thesis:shush
  stat: intelligence
  amount: 9
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: hall:move
  stat: time
  amount: -1
  step: 8
- source: campus:words_shorter
  stat: money
  amount: -8
  step: 8
- source: hall:move
  stat: time
  amount: -1
  step: 9
- source: thesis:marginalia
  stat: intelligence
  amount: 9
  step: 9
- source: thesis:tangent
  stat: intelligence
  amount: -2
  step: 9
- source: thesis:tangent
  stat: money
  amount: 7
  step: 9
- source: hall:move
  stat: time
  amount: -1
  step: 10
- source: thesis:bursar
  stat: intelligence
  amount: -5
  step: 10
- source: thesis:bursar
  stat: thesis:stress
  amount: -1
  step: 10
- source: thesis:bursar
  stat: time
  amount: 20
  step: 10
- source: thesis:read
  stat: time
  amount: -2
  step: 10
- source: thesis:read
  stat: intelligence
  amount: 5
  step: 10
- source: thesis:push
  stat: time
  amount: 3
  step: 10
- source: thesis:push
  stat: thesis:stress
  amount: 1
  step: 10
- source: hall:move
  stat: time
  amount: -1
  step: 11
- source: thesis:read
  stat: time
  amount: -2
  step: 11
- source: thesis:read
  stat: intelligence
  amount: 5
  step: 11
- source: hall:move
  stat: time
  amount: -1
  step: 12
- source: thesis:marginalia
  stat: intelligence
  amount: 12
  step: 12
- source: thesis:already_done
  stat: intelligence
  amount: 12
  step: 12
- source: thesis:read
  stat: time
  amount: -2
  step: 12
- source: thesis:read
  stat: intelligence
  amount: 9
  step: 12
- source: thesis:read
  stat: time
  amount: -2
  step: 12
- source: thesis:read
  stat: intelligence
  amount: 4
  step: 12
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
prompt: e948dd1a0e7dd402
