format: 2
about:
  run: 68f187d2b6e2f3f9
  player: Zoë
  game: thesis
  variant: '1'
  seed: 1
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
  progress: 20 steps to go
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
    - 7083814348858993899
    - 11339686175744262744
    - 5695157348563938457
    - 7738132931902401727
  stats:
    intelligence: 25
    time: 3
    money: 98
    thesis:stress: 4
    thesis:goodwill: 5
  position: 9
  moves: 9
  started: true
  death: null
  items:
    thesis:disgraced: 1
    thesis:foggy: 1
    thesis:full_house: 1
    thesis:matching_funds: 1
    thesis:rehearsed: 1
    thesis:result: 2
    thesis:shower_thoughts: 1
  storage:
    thesis:
      all_nights: 3
      drafts: 2
      examiners:
      - thesis:emeritus
      - thesis:sponsor
      - thesis:sphinx
      goes: []
      marked: []
      nights: 3
      place: unknown
      route:
      - - unknown
        - lounge
        - library
      - - office
        - lab
      - - library
        - lab
        - unknown
      - - lounge
        - office
        - lab
      - - library
        - unknown
      - - lounge
        - library
        - lab
      - - office
        - unknown
      - - office
        - lounge
      - - lab
        - unknown
      - - lab
        - library
      unknowns: 2
  seen:
  - campus:library_fine
  - core:byte
  - thesis:donor
  - thesis:favour
  - thesis:new_direction
  - thesis:open_day
  - thesis:outlier
  - thesis:summer_school
  barred: {}
  strikes: {}
  bookings: []
  landmarks:
    10:
      glyph: '!'
      label: the Emeritus
    20:
      glyph: '!'
      label: the Sponsor
    30:
      glyph: '!'
      label: the Sphinx
  expiries:
    thesis:disgraced: 13
    thesis:foggy: 10
  profile:
    view:
      data:
        thesis:
          met campus:library_fine: 1
          met core:byte: 1
          met thesis:donor: 1
          met thesis:favour: 1
          met thesis:full_house: 1
          met thesis:matching_funds: 1
          met thesis:new_direction: 1
          met thesis:open_day: 1
          met thesis:outlier: 1
          met thesis:outlier_back: 1
          met thesis:shower_thoughts: 1
          met thesis:summer_school: 1
          runs: 1
      achievements:
      - thesis:rich
    operations:
      thesis:
        met campus:library_fine: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met core:byte: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:donor: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:favour: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:full_house: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:matching_funds: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:new_direction: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:open_day: !adjust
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
        met thesis:shower_thoughts: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:summer_school: !adjust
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
    - thesis:rich
ledger:
- source: thesis:search
  stat: time
  amount: -2
  step: 0
- source: thesis:search
  stat: money
  amount: 8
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
- source: thesis:favour
  stat: money
  amount: 14
  step: 1
- source: thesis:favour
  stat: thesis:goodwill
  amount: -2
  step: 1
- source: thesis:mingle
  stat: time
  amount: -2
  step: 1
- source: thesis:mingle
  stat: thesis:goodwill
  amount: 3
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: thesis:summer_school
  stat: time
  amount: -2
  step: 2
- source: thesis:summer_school
  stat: money
  amount: 10
  step: 2
- source: thesis:summer_school
  stat: thesis:stress
  amount: -2
  step: 2
- source: thesis:search
  stat: time
  amount: -2
  step: 2
- source: thesis:search
  stat: money
  amount: 14
  step: 2
- source: thesis:push
  stat: time
  amount: 3
  step: 2
- source: thesis:push
  stat: thesis:stress
  amount: 3
  step: 2
- source: thesis:search
  stat: time
  amount: -2
  step: 2
- source: thesis:search
  stat: money
  amount: 8
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: thesis:open_day
  stat: time
  amount: -2
  step: 3
- source: thesis:experiment
  stat: time
  amount: -3
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: thesis:donor
  stat: intelligence
  amount: -6
  step: 4
- source: thesis:donor
  stat: money
  amount: 15
  step: 4
- source: thesis:search
  stat: time
  amount: -2
  step: 4
- source: thesis:search
  stat: money
  amount: 14
  step: 4
- source: thesis:push
  stat: time
  amount: 3
  step: 4
- source: thesis:push
  stat: thesis:stress
  amount: 4
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: core:byte
  stat: money
  amount: -6
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: thesis:rest
  stat: time
  amount: -2
  step: 6
- source: thesis:shower_thoughts
  stat: intelligence
  amount: 4
  step: 6
- source: thesis:rest
  stat: thesis:stress
  amount: -3
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: thesis:new_direction
  stat: money
  amount: 16
  step: 7
- source: hall:move
  stat: time
  amount: -1
  step: 8
- source: hall:move
  stat: time
  amount: -1
  step: 9
- source: campus:library_fine
  stat: money
  amount: -7
  step: 9
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
- !answer
  prompt: ba4c41c1d24da16e
  text: '5'
- !answer
  prompt: 13f4fb5d69eaba7d
  text: '1'
prompt: 20660094533c1901
