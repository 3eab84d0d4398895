format: 2
about:
  run: 5e3c354a24cd5172
  player: Zoë
  game: hall
  variant: normal
  seed: 10
  seed_chosen: true
  turns: 27
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 16 steps to go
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
    - 13422418403026627483
    - 12399747965869314799
    - 18123689228686804594
    - 8802861119081832860
  stats:
    intelligence: 20
    time: 44
    money: 23
  position: 3
  moves: 3
  started: true
  death: null
  items: {}
  storage:
    campus:
      field: mathematics
      tricks: 3
  seen:
  - campus:food_pantry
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
- source: campus:food_pantry
  stat: intelligence
  amount: -3
  step: 1
- source: campus:food_pantry
  stat: money
  amount: 12
  step: 1
- source: hall:read
  stat: intelligence
  amount: 11
  step: 1
- source: hall:read
  stat: time
  amount: -2
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: core:professor
  stat: time
  amount: -1
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: core:grade_papers
  stat: time
  amount: -1
  step: 3
- source: core:grade_papers
  stat: money
  amount: 2
  step: 3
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
  hints: 19
  deal:
    s:
    - 11977663928966921466
    - 10566193523093888375
    - 10164088471855042528
    - 17109537420663949124
  now:
    state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      - 10S
      - KD
      - JS
      - 10C
      - JD
      - QC
      - KC
      piles:
      - - AS
        - AC
      - - AH
      - - AD
        - 9S
      - - JC
        - KS
        - 9D
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 19
  entry_began: null
  undo:
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      - 10S
      - AD
      - JC
      - JS
      - JH
      - QD
      - AS
      - QS
      discards: []
      piles:
      - - QH
      - - AH
      - - 9H
      - - KD
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 0
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      - 10S
      - AD
      - JC
      - JS
      - JH
      - QD
      - AS
      - QS
      discards:
      - QH
      piles:
      - []
      - - AH
      - - 9H
      - - KD
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 1
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      - 10S
      - AD
      - JC
      - JS
      - JH
      - QD
      - AS
      - QS
      discards:
      - QH
      - 9H
      piles:
      - []
      - - AH
      - []
      - - KD
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 2
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      - 10S
      - AD
      - JC
      - JS
      discards:
      - QH
      - 9H
      piles:
      - - QS
      - - AH
        - AS
      - - QD
      - - KD
        - JH
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 3
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      - 10S
      - AD
      - JC
      - JS
      discards:
      - QH
      - 9H
      - QS
      piles:
      - []
      - - AH
        - AS
      - - QD
      - - KD
        - JH
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 4
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      - 10S
      - AD
      - JC
      - JS
      discards:
      - QH
      - 9H
      - QS
      piles:
      - - AS
      - - AH
      - - QD
      - - KD
        - JH
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 5
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      - 10S
      - AD
      - JC
      - JS
      discards:
      - QH
      - 9H
      - QS
      - JH
      piles:
      - - AS
      - - AH
      - - QD
      - - KD
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 6
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      - 10S
      - AD
      - JC
      - JS
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      piles:
      - - AS
      - - AH
      - []
      - - KD
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 7
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      piles:
      - - AS
        - JS
      - - AH
        - JC
      - - AD
      - - KD
        - 10S
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 8
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      - 10S
      piles:
      - - AS
        - JS
      - - AH
        - JC
      - - AD
      - - KD
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 9
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      - 10S
      - KD
      piles:
      - - AS
        - JS
      - - AH
        - JC
      - - AD
      - []
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 10
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      - 10S
      - KD
      piles:
      - - AS
      - - AH
        - JC
      - - AD
      - - JS
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 11
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      - 10S
      - KD
      - JS
      piles:
      - - AS
      - - AH
        - JC
      - - AD
      - []
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 12
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      - KS
      - 10C
      - JD
      - AC
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      - 10S
      - KD
      - JS
      piles:
      - - AS
      - - AH
      - - AD
      - - JC
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 13
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      - 10S
      - KD
      - JS
      piles:
      - - AS
        - AC
      - - AH
        - JD
      - - AD
        - 10C
      - - JC
        - KS
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 14
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      - 10S
      - KD
      - JS
      - 10C
      piles:
      - - AS
        - AC
      - - AH
        - JD
      - - AD
      - - JC
        - KS
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 15
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      - 9D
      - 9S
      - KC
      - QC
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      - 10S
      - KD
      - JS
      - 10C
      - JD
      piles:
      - - AS
        - AC
      - - AH
      - - AD
      - - JC
        - KS
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 16
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      - 10S
      - KD
      - JS
      - 10C
      - JD
      piles:
      - - AS
        - AC
        - QC
      - - AH
        - KC
      - - AD
        - 9S
      - - JC
        - KS
        - 9D
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 17
  - state:
      deck:
      - KH
      - 9C
      - 10D
      - 10H
      discards:
      - QH
      - 9H
      - QS
      - JH
      - QD
      - 10S
      - KD
      - JS
      - 10C
      - JD
      - QC
      piles:
      - - AS
        - AC
      - - AH
        - KC
      - - AD
        - 9S
      - - JC
        - KS
        - 9D
    rng:
      s:
      - 6783035390959324692
      - 1402867627129358622
      - 4051526245283173626
      - 1883262184503110583
    moves: 18
  redo: []
  given_up: false
prompt: null
