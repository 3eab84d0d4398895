format: 2
about:
  run: 4e5e37fd02db0df9
  player: Zoë
  game: thesis
  variant: '1'
  seed: 2
  seed_chosen: true
  turns: 142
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
    - 7873078863010818046
    - 400783746242649751
    - 17030973616005822492
    - 1040475819752714755
  stats:
    intelligence: 510
    time: 4
    money: 42
    thesis:stress: 0
    thesis:goodwill: 16
  position: 29
  moves: 29
  started: true
  death: null
  items:
    thesis:ivory_tower: 1
    thesis:long_memory: 1
    thesis:marginalia: 1
    thesis:occams_razor: 1
    thesis:quiz_champion: 1
    thesis:result: 8
    thesis:royalties: 1
    thesis:second_wind: 1
    thesis:speed_reader: 1
    thesis:steady_hands: 1
  storage:
    thesis:
      all_nights: 6
      drafts: 2
      examiners:
      - thesis:bursar
      - thesis:reviewer
      - thesis:dragon
      exams:
      - asked: 1
        missed: 0
        verdict: pass
      - asked: 2
        missed: 0
        verdict: pass
      goes: []
      marked: []
      marks: 51
      nights: 2
      place: unknown
      route:
      - - lounge
        - lab
      - - office
        - unknown
        - library
      - - lab
        - unknown
        - office
      - - lounge
        - library
      - - unknown
        - library
        - office
      - - library
        - lounge
        - office
      - - library
        - lab
        - office
      - - lounge
        - unknown
      - - office
        - unknown
      - - lounge
        - lab
        - library
      unknowns: 4
      year: 3
  seen:
  - campus:donor_call
  - campus:quiz_night
  - campus:words_shorter
  - campus:writers_block
  - thesis:already_done
  - thesis:beam_time
  - thesis:bibliography
  - thesis:book_sale
  - thesis:carrel
  - thesis:closing_time
  - thesis:coffee_rig
  - thesis:culture_1
  - thesis:erratum
  - thesis:german
  - thesis:margin_1
  - thesis:outlier
  - thesis:paywall
  - thesis:rare_books
  - thesis:reading_group
  - thesis:recall
  - thesis:shush
  - thesis:stacks
  - thesis:tangent
  - thesis:undergrad
  barred: {}
  strikes: {}
  bookings: []
  landmarks:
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
          met campus:donor_call: 1
          met campus:quiz_night: 1
          met campus:words_shorter: 1
          met campus:writers_block: 1
          met thesis:abstract: 1
          met thesis:already_done: 1
          met thesis:beam_time: 1
          met thesis:bibliography: 1
          met thesis:book_sale: 1
          met thesis:bursar: 1
          met thesis:carrel: 1
          met thesis:closing_time: 1
          met thesis:coffee_rig: 1
          met thesis:culture_1: 1
          met thesis:erratum: 1
          met thesis:german: 1
          met thesis:ivory_tower: 1
          met thesis:long_memory: 1
          met thesis:margin_1: 1
          met thesis:marginalia: 1
          met thesis:next_term: 1
          met thesis:occams_razor: 1
          met thesis:outlier: 1
          met thesis:outlier_back: 1
          met thesis:overlap: 1
          met thesis:overrun: 1
          met thesis:paywall: 1
          met thesis:quiz_champion: 1
          met thesis:rare_books: 1
          met thesis:reading_group: 1
          met thesis:recall: 1
          met thesis:recall_friend: 1
          met thesis:reviewer: 1
          met thesis:royalties: 1
          met thesis:second_wind: 1
          met thesis:shelving: 1
          met thesis:shush: 1
          met thesis:speed_reader: 1
          met thesis:stacks: 1
          met thesis:steady_hands: 1
          met thesis:tangent: 1
          met thesis:undergrad: 1
          passed thesis:bursar: 1
          passed thesis:reviewer: 1
          runs: 1
      achievements:
      - thesis:genius
      - thesis:nocturnal
      - thesis:prolific
    operations:
      thesis:
        met campus:cipher: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met campus:donor_call: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met campus:quiz_night: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met campus:words_shorter: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met campus:writers_block: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:abstract: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:already_done: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:beam_time: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:bibliography: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:book_sale: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:bursar: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:carrel: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:closing_time: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:coffee_rig: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:culture_1: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:erratum: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:german: !adjust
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
        met thesis:margin_1: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:marginalia: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:next_term: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:occams_razor: !adjust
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
        met thesis:overrun: !adjust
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
        met thesis:rare_books: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:reading_group: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:recall: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:recall_friend: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:reviewer: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:royalties: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:second_wind: !adjust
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
        met thesis:speed_reader: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:stacks: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:steady_hands: !adjust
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
        passed thesis:reviewer: !adjust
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
    - thesis:nocturnal
    - thesis:prolific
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
- source: hall:move
  stat: time
  amount: -1
  step: 13
- source: thesis:marginalia
  stat: intelligence
  amount: 15
  step: 13
- source: thesis:stacks
  stat: intelligence
  amount: 10
  step: 13
- source: thesis:read
  stat: time
  amount: -2
  step: 13
- source: thesis:read
  stat: intelligence
  amount: 16
  step: 13
- source: thesis:read
  stat: time
  amount: -2
  step: 13
- source: thesis:read
  stat: intelligence
  amount: 8
  step: 13
- source: hall:move
  stat: time
  amount: -1
  step: 14
- source: thesis:marginalia
  stat: intelligence
  amount: 15
  step: 14
- source: thesis:german
  stat: time
  amount: 2
  step: 14
- source: thesis:read
  stat: time
  amount: -2
  step: 14
- source: thesis:read
  stat: intelligence
  amount: 16
  step: 14
- source: hall:move
  stat: time
  amount: -1
  step: 15
- source: thesis:beam_time
  stat: money
  amount: 5
  step: 15
- source: hall:move
  stat: time
  amount: -1
  step: 16
- source: thesis:marginalia
  stat: intelligence
  amount: 15
  step: 16
- source: thesis:closing_time
  stat: time
  amount: 2
  step: 16
- source: thesis:read
  stat: time
  amount: -2
  step: 16
- source: thesis:read
  stat: intelligence
  amount: 16
  step: 16
- source: hall:move
  stat: time
  amount: -1
  step: 17
- source: campus:quiz_night
  stat: time
  amount: 3
  step: 17
- source: campus:quiz_night
  stat: intelligence
  amount: -8
  step: 17
- source: thesis:read
  stat: time
  amount: -2
  step: 17
- source: thesis:read
  stat: intelligence
  amount: 12
  step: 17
- source: hall:move
  stat: time
  amount: -1
  step: 18
- source: thesis:marginalia
  stat: intelligence
  amount: 15
  step: 18
- source: thesis:carrel
  stat: time
  amount: -1
  step: 18
- source: thesis:carrel
  stat: thesis:goodwill
  amount: 3
  step: 18
- source: thesis:read
  stat: time
  amount: -2
  step: 18
- source: thesis:read
  stat: intelligence
  amount: 16
  step: 18
- source: hall:move
  stat: time
  amount: -1
  step: 19
- source: thesis:marginalia
  stat: intelligence
  amount: 15
  step: 19
- source: thesis:book_sale
  stat: money
  amount: -4
  step: 19
- source: thesis:novel
  stat: thesis:stress
  amount: -4
  step: 19
- source: hall:move
  stat: time
  amount: -1
  step: 20
- source: thesis:reviewer
  stat: intelligence
  amount: -10
  step: 20
- source: thesis:reviewer
  stat: intelligence
  amount: -14
  step: 20
- source: thesis:quiz_champion
  stat: intelligence
  amount: 5
  step: 20
- source: thesis:quiz_champion
  stat: intelligence
  amount: 5
  step: 20
- source: thesis:reviewer
  stat: time
  amount: 21
  step: 20
- source: thesis:read
  stat: time
  amount: -2
  step: 20
- source: thesis:royalties
  stat: money
  amount: 3
  step: 20
- source: thesis:read
  stat: intelligence
  amount: 12
  step: 20
- source: thesis:push
  stat: time
  amount: 3
  step: 20
- source: thesis:push
  stat: thesis:stress
  amount: 1
  step: 20
- source: hall:move
  stat: time
  amount: -1
  step: 21
- source: thesis:coffee_rig
  stat: intelligence
  amount: -4
  step: 21
- source: thesis:coffee_rig
  stat: thesis:goodwill
  amount: 4
  step: 21
- source: thesis:experiment
  stat: time
  amount: -1
  step: 21
- source: thesis:experiment
  stat: time
  amount: -1
  step: 21
- source: thesis:rest
  stat: time
  amount: -2
  step: 21
- source: thesis:rest
  stat: thesis:stress
  amount: -3
  step: 21
- source: hall:move
  stat: time
  amount: -1
  step: 22
- source: thesis:royalties
  stat: money
  amount: 3
  step: 22
- source: thesis:marginalia
  stat: intelligence
  amount: 18
  step: 22
- source: thesis:royalties
  stat: money
  amount: 3
  step: 22
- source: thesis:quiz_champion
  stat: intelligence
  amount: 5
  step: 22
- source: thesis:erratum
  stat: money
  amount: 10
  step: 22
- source: thesis:read
  stat: time
  amount: -2
  step: 22
- source: thesis:royalties
  stat: money
  amount: 3
  step: 22
- source: thesis:read
  stat: intelligence
  amount: 16
  step: 22
- source: thesis:push
  stat: time
  amount: 3
  step: 22
- source: thesis:push
  stat: thesis:stress
  amount: 2
  step: 22
- source: hall:move
  stat: time
  amount: -1
  step: 23
- source: thesis:culture_1
  stat: money
  amount: -3
  step: 23
- source: thesis:experiment
  stat: time
  amount: -1
  step: 23
- source: thesis:experiment
  stat: time
  amount: -1
  step: 23
- source: thesis:rest
  stat: time
  amount: -2
  step: 23
- source: thesis:rest
  stat: thesis:stress
  amount: -3
  step: 23
- source: hall:move
  stat: time
  amount: -1
  step: 24
- source: thesis:royalties
  stat: money
  amount: 3
  step: 24
- source: thesis:marginalia
  stat: intelligence
  amount: 21
  step: 24
- source: thesis:margin_1
  stat: thesis:stress
  amount: -1
  step: 24
- source: thesis:read
  stat: time
  amount: -2
  step: 24
- source: thesis:royalties
  stat: money
  amount: 3
  step: 24
- source: thesis:read
  stat: intelligence
  amount: 16
  step: 24
- source: hall:move
  stat: time
  amount: -1
  step: 25
- source: thesis:royalties
  stat: money
  amount: 3
  step: 25
- source: thesis:marginalia
  stat: intelligence
  amount: 21
  step: 25
- source: thesis:royalties
  stat: money
  amount: 3
  step: 25
- source: thesis:rare_books
  stat: intelligence
  amount: 5
  step: 25
- source: thesis:read
  stat: time
  amount: -2
  step: 25
- source: thesis:royalties
  stat: money
  amount: 3
  step: 25
- source: thesis:read
  stat: intelligence
  amount: 16
  step: 25
- source: hall:move
  stat: time
  amount: -1
  step: 26
- source: thesis:royalties
  stat: money
  amount: 3
  step: 26
- source: thesis:marginalia
  stat: intelligence
  amount: 21
  step: 26
- source: thesis:recall
  stat: thesis:goodwill
  amount: 1
  step: 26
- source: hall:move
  stat: time
  amount: -1
  step: 27
- source: thesis:royalties
  stat: money
  amount: 3
  step: 27
- source: thesis:marginalia
  stat: intelligence
  amount: 21
  step: 27
- source: campus:writers_block
  stat: intelligence
  amount: -4
  step: 27
- source: hall:move
  stat: time
  amount: -1
  step: 28
- source: campus:donor_call
  stat: time
  amount: 3
  step: 28
- source: campus:donor_call
  stat: money
  amount: -10
  step: 28
- source: thesis:read
  stat: time
  amount: -2
  step: 28
- source: thesis:royalties
  stat: money
  amount: 3
  step: 28
- source: thesis:read
  stat: intelligence
  amount: 12
  step: 28
- source: hall:move
  stat: time
  amount: -1
  step: 29
- source: thesis:recall_friend
  stat: thesis:goodwill
  amount: 4
  step: 29
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
- !answer
  prompt: 3ee1076fb625bac1
  text: '3'
prompt: 14d5f4b0e36946e4
