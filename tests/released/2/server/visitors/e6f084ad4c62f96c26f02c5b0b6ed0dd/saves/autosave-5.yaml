format: 2
about:
  run: ea40594d87438751
  player: Bo
  game: thesis
  variant: '1'
  seed: 854437632
  seed_chosen: false
  turns: 9
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 27 steps to go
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
    - 8867483819475125266
    - 15438270715183317449
    - 13190001786942366154
    - 2599003360950383734
  stats:
    intelligence: 40
    time: 19
    money: 12
    thesis:stress: 0
    thesis:goodwill: 4
  position: 2
  moves: 2
  started: true
  death: null
  items:
    thesis:deadline_junkie: 1
  storage:
    thesis:
      drafts: 0
      examiners:
      - thesis:ibid
      - thesis:sponsor
      - thesis:public
      goes: []
      marked:
      - 3
      - 3
      nights: 0
      place: library
      route:
      - - library
        - office
        - lab
      - - office
        - lounge
        - library
      - - lab
        - unknown
      - - lounge
        - office
        - lab
      - - unknown
        - library
        - office
      - - office
        - library
        - lounge
      - - office
        - unknown
        - lounge
      - - unknown
        - office
        - library
      - - office
        - library
        - lounge
      - - library
        - lounge
        - unknown
  seen:
  - thesis:paywall
  - thesis:spill
  barred: {}
  strikes: {}
  bookings: []
  landmarks:
    3:
      glyph: '*'
      label: Lab or unknown, and a perk,
    10:
      glyph: '!'
      label: Dr Ibid
    20:
      glyph: '!'
      label: the Sponsor
    30:
      glyph: '!'
      label: the General Public
  expiries: {}
  profile:
    view:
      data:
        thesis:
          met thesis:deadline_junkie: 1
          met thesis:paywall: 1
          met thesis:spill: 1
          runs: 1
      achievements: []
    operations:
      thesis:
        met thesis:deadline_junkie: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:paywall: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        met thesis:spill: !adjust
          add: 0.0
          at_least: 1.0
          at_most: null
          if_unset: 1.0
        runs: !adjust
          add: 1.0
          at_least: null
          at_most: null
          if_unset: 1.0
    awards: []
ledger:
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: thesis:spill
  stat: time
  amount: -1
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: thesis:paywall
  stat: intelligence
  amount: 9
  step: 2
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
- !answer
  prompt: d44331102bc80135
  text: '3'
prompt: 02ea879390eb6238
