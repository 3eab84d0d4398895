format: 2
about:
  run: 2c6c3786106363fb
  player: José
  game: fair
  variant: normal
  seed: 289887663
  seed_chosen: false
  turns: 15
  packs:
  - fair
  - stall
  mods:
  - stall
  progress: 5 steps to go
variant:
  id: normal
  title: Normal
made_with:
  fair:
    version: 1.0.0
    fingerprint: 123aff7d2078d318
  stall:
    version: 1.0.0
    fingerprint: f3435e922633feb5
checkpoint:
  steps: 10
  puzzle_weight: 1.0
  rng:
    s:
    - 9417821863830848452
    - 7213863996743589002
    - 2451455791440325106
    - 49502654206565924
  stats:
    fair:legs: 22
    fair:tokens: 25
  position: 4
  moves: 4
  started: true
  death: null
  items:
    fair:skates: 1
    stall:clover: 1
  storage:
    stall:
      offers: 2
  seen: []
  barred: {}
  strikes: {}
  bookings: []
  landmarks: {}
  expiries:
    fair:skates: 6
  profile:
    view:
      data:
        fair:
          last:
            at: 4
            word: '李: [雷]'
          loudest: 9
          rides: 11
        stall:
          offers: 3
      achievements:
      - fair:regular
    operations:
      fair:
        last: !set
          at: 4
          word: '李: [雷]'
        loudest: !adjust
          add: 0.0
          at_least: 3.0
          at_most: null
          if_unset: 3.0
        rides: !adjust
          add: 2.0
          at_least: null
          at_most: null
          if_unset: 2.0
      stall:
        offers: !adjust
          add: 2.0
          at_least: null
          at_most: null
          if_unset: 2.0
    awards:
    - fair:regular
ledger:
- source: hall:move
  stat: fair:legs
  amount: -2
  step: 1
- source: fair:ride
  stat: fair:tokens
  amount: 9
  step: 1
- source: hall:move
  stat: fair:legs
  amount: -2
  step: 2
- source: stall:clover
  stat: fair:tokens
  amount: 1
  step: 2
- source: hall:move
  stat: fair:legs
  amount: -2
  step: 3
- source: fair:ride
  stat: fair:tokens
  amount: 9
  step: 3
- source: stall:clover
  stat: fair:tokens
  amount: 1
  step: 3
- source: hall:move
  stat: fair:legs
  amount: -2
  step: 4
- source: fair:booth
  stat: fair:tokens
  amount: -1
  step: 4
- source: stall:clover
  stat: fair:tokens
  amount: 1
  step: 4
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
- !answer
  prompt: 5e87cb26a169bf6e
  text: '2'
prompt: b6b51fd73cc4d98b
