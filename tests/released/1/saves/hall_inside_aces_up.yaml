format: 1
about:
  player: Zoë
  game: hall
  variant: normal
  seed: 22
  seed_chosen: true
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  progress: 4 steps to go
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
    - 4536363467195679725
    - 2157798937886108911
    - 13819691470833172626
    - 15275472134320384442
  stats:
    intelligence: 23
    time: 17
    cents: 1300
  position: 15
  moves: 15
  started: true
  death: null
  items:
    campus:clipboard: 1
    campus:textbook: 1
  storage:
    campus:
      diary: []
      field: economics
      mood: 1
      tricks: 3
      warned: true
  seen:
  - campus:broken_rig
  - campus:faculty_lounge
  - campus:food_pantry
  - campus:library_fine
  - campus:logic_cuts
  - campus:paper_idea
  - campus:printer
  - campus:riddles_candle
  - campus:store
  - roulette:rehearsal
  barred: []
  strikes: {}
ledger:
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: campus:food_pantry
  stat: time
  amount: -1
  step: 1
- source: campus:food_pantry
  stat: money
  amount: 1300
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: core:professor
  stat: time
  amount: -3
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: campus:paper_idea
  stat: time
  amount: -2
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: campus:faculty_lounge
  stat: time
  amount: -1
  step: 4
- source: campus:faculty_lounge
  stat: intelligence
  amount: 1
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: campus:library_fine
  stat: money
  amount: 300
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: campus:paper_results
  stat: time
  amount: -3
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: campus:broken_rig
  stat: time
  amount: -3
  step: 7
- source: campus:broken_rig
  stat: intelligence
  amount: 3
  step: 7
- source: hall:move
  stat: time
  amount: -1
  step: 8
- source: campus:legs
  stat: money
  amount: -600
  step: 8
- source: hall:move
  stat: time
  amount: -1
  step: 9
- source: campus:store
  stat: money
  amount: -400
  step: 9
- source: campus:store
  stat: money
  amount: -600
  step: 9
- source: hall:move
  stat: time
  amount: -1
  step: 10
- source: campus:paper_review
  stat: intelligence
  amount: 3
  step: 10
- source: hall:move
  stat: time
  amount: -1
  step: 11
- source: campus:riddles_candle
  stat: money
  amount: 400
  step: 11
- source: hall:move
  stat: time
  amount: -1
  step: 12
- source: campus:logic_cuts
  stat: intelligence
  amount: 4
  step: 12
- source: hall:move
  stat: time
  amount: -1
  step: 13
- source: core:grad_student
  stat: time
  amount: -1
  step: 13
- source: hall:move
  stat: time
  amount: -1
  step: 14
- source: roulette:rehearsal
  stat: money
  amount: 500
  step: 14
- source: hall:move
  stat: time
  amount: -1
  step: 15
- source: campus:printer
  stat: money
  amount: -400
  step: 15
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
- !answer
  prompt: c93bd759c3454586
  text: '1'
- !board
  game: aces_up:aces_up
  version: 1
  variant:
    id: short
    lowest: 9
    title: 'Short: 24 cards, nines and up'
  hints: 0
  deal:
    s:
    - 17364486821419140792
    - 11299254483699724176
    - 10689896733051044735
    - 4083280254725609084
  now:
    state:
      deck:
      - JC
      - KD
      - AD
      - 9D
      - 10S
      - 9S
      - JD
      - 9H
      - 9C
      - QH
      - KC
      - 10H
      - JS
      - 10C
      - AC
      - JH
      - AH
      - KH
      - QD
      - 10D
      discards:
      - KS
      piles:
      - []
      - - QS
      - - AS
      - - QC
    rng:
      s:
      - 14758528945692941167
      - 5004356466661771871
      - 420267401563591634
      - 1504690363538338310
    moves: 1
  entry_began: null
  undo:
  - state:
      deck:
      - JC
      - KD
      - AD
      - 9D
      - 10S
      - 9S
      - JD
      - 9H
      - 9C
      - QH
      - KC
      - 10H
      - JS
      - 10C
      - AC
      - JH
      - AH
      - KH
      - QD
      - 10D
      discards: []
      piles:
      - - KS
      - - QS
      - - AS
      - - QC
    rng:
      s:
      - 14758528945692941167
      - 5004356466661771871
      - 420267401563591634
      - 1504690363538338310
    moves: 0
  redo: []
  given_up: false
prompt: null
