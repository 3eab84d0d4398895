format: 2
about:
  run: c7f4f2f9b2c7d753
  player: Zoë
  game: thesis
  variant: '1'
  seed: 2
  seed_chosen: true
  turns: 25
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 25 steps to go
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
    - 5707630252933640295
    - 16334640363833909009
    - 12990005619828358010
    - 8176131028074343154
  stats:
    intelligence: 94
    time: 9
    money: 9
    thesis:stress: 5
    thesis:goodwill: 4
  position: 4
  moves: 4
  started: true
  death: null
  items:
    thesis:ivory_tower: 1
    thesis:marginalia: 1
    thesis:result: 1
  storage:
    thesis:
      all_nights: 2
      drafts: 1
      examiners:
      - thesis:bursar
      - thesis:reviewer
      - thesis:dragon
      goes:
        read: 2
      marked:
      - 6
      - 5
      nights: 2
      place: library
      route:
      - - lab
        - lounge
      - - unknown
        - office
        - library
      - - office
        - unknown
      - - lounge
        - library
        - lab
      - - lab
        - library
        - unknown
      - - unknown
        - library
        - office
      - - lab
        - office
        - unknown
      - - lounge
        - unknown
        - office
      - - library
        - lab
      - - library
        - office
      unknowns: 1
  seen:
  - thesis:paywall
  - thesis:reading_group
  - thesis:undergrad
  barred: {}
  strikes: {}
  bookings: []
  landmarks:
    5:
      glyph: '+'
      label: Lab, library or unknown
    6:
      glyph: '*'
      label: A perk
    10:
      glyph: '!'
      label: the Bursar
    20:
      glyph: '!'
      label: Reviewer 2
    30:
      glyph: '!'
      label: the Dragon
  expiries: {}
  profile:
    view:
      data:
        thesis:
          met campus:cipher: 1
          met thesis:ivory_tower: 1
          met thesis:marginalia: 1
          met thesis:paywall: 1
          met thesis:reading_group: 1
          met thesis:undergrad: 1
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
        met thesis:ivory_tower: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:marginalia: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:paywall: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:reading_group: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:undergrad: !adjust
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
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
prompt: d548c29e689086ca
