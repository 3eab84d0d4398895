format: 2
about:
  run: 670f325416678a07
  player: Zoë
  game: aces_up
  variant: short
  seed: 2
  seed_chosen: true
  turns: 29
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: 29 moves
variant:
  id: short
  lowest: 9
  title: 'Short: 24 cards, nines and up'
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
  steps: 0
  puzzle_weight: 0.0
  rng:
    s:
    - 10905525725756348110
    - 13819372491320860226
    - 10987583248141275951
    - 14119491246550939236
  stats: {}
  position: 0
  moves: 0
  started: false
  death: null
  items: {}
  storage: {}
  seen: []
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
ledger: []
inputs:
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
    - 10905525725756348110
    - 13819372491320860226
    - 10987583248141275951
    - 14119491246550939236
  now:
    state:
      deck: []
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      - KC
      - 10S
      - 9S
      - JS
      - QS
      - KD
      - 10D
      - KS
      piles:
      - - KH
        - AH
        - AD
      - - AC
        - AS
      - []
      - []
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 29
  entry_began: null
  undo:
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      - JH
      - QD
      - KD
      - 10H
      - KC
      - JC
      - QC
      - QH
      discards: []
      piles:
      - - 9C
      - - 9D
      - - JD
      - - 9H
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 0
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      - JH
      - QD
      - KD
      - 10H
      - KC
      - JC
      - QC
      - QH
      discards:
      - 9D
      piles:
      - - 9C
      - []
      - - JD
      - - 9H
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 1
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      - JH
      - QD
      - KD
      - 10H
      discards:
      - 9D
      piles:
      - - 9C
        - QH
      - - QC
      - - JD
        - JC
      - - 9H
        - KC
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 2
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      - JH
      - QD
      - KD
      - 10H
      discards:
      - 9D
      - QC
      piles:
      - - 9C
        - QH
      - []
      - - JD
        - JC
      - - 9H
        - KC
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 3
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      - JH
      - QD
      - KD
      - 10H
      discards:
      - 9D
      - QC
      - JC
      piles:
      - - 9C
        - QH
      - []
      - - JD
      - - 9H
        - KC
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 4
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      - JH
      - QD
      - KD
      - 10H
      discards:
      - 9D
      - QC
      - JC
      piles:
      - - 9C
      - - QH
      - - JD
      - - 9H
        - KC
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 5
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      - JH
      - QD
      - KD
      - 10H
      discards:
      - 9D
      - QC
      - JC
      - 9C
      piles:
      - []
      - - QH
      - - JD
      - - 9H
        - KC
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 6
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      - JH
      - QD
      - KD
      - 10H
      discards:
      - 9D
      - QC
      - JC
      - 9C
      piles:
      - - KC
      - - QH
      - - JD
      - - 9H
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 7
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      - JH
      - QD
      - KD
      - 10H
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      piles:
      - - KC
      - - QH
      - - JD
      - []
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 8
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      piles:
      - - KC
        - 10H
      - - QH
        - KD
      - - JD
        - QD
      - - JH
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 9
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      piles:
      - - KC
      - - QH
        - KD
      - - JD
        - QD
      - - JH
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 10
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      piles:
      - - KC
      - - QH
        - KD
      - - JD
      - - JH
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 11
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      piles:
      - - KC
      - - QH
        - KD
      - []
      - - JH
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 12
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      piles:
      - - KC
      - - QH
      - - KD
      - - JH
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 13
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      - KS
      - KH
      - 10C
      - AC
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      piles:
      - - KC
      - - QH
      - - KD
      - []
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 14
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      piles:
      - - KC
        - AC
      - - QH
        - 10C
      - - KD
        - KH
      - - KS
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 15
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      piles:
      - - KC
        - AC
      - - QH
      - - KD
        - KH
      - - KS
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 16
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      piles:
      - - KC
        - AC
      - []
      - - KD
        - KH
      - - KS
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 17
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      piles:
      - - KC
      - - AC
      - - KD
        - KH
      - - KS
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 18
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      - KC
      piles:
      - []
      - - AC
      - - KD
        - KH
      - - KS
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 19
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      - 9S
      - 10S
      - JS
      - AH
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      - KC
      piles:
      - - KH
      - - AC
      - - KD
      - - KS
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 20
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      - KC
      piles:
      - - KH
        - AH
      - - AC
        - JS
      - - KD
        - 10S
      - - KS
        - 9S
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 21
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      - KC
      - 10S
      piles:
      - - KH
        - AH
      - - AC
        - JS
      - - KD
      - - KS
        - 9S
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 22
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      - KC
      - 10S
      - 9S
      piles:
      - - KH
        - AH
      - - AC
        - JS
      - - KD
      - - KS
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 23
  - state:
      deck:
      - 10D
      - QS
      - AS
      - AD
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      - KC
      - 10S
      - 9S
      - JS
      piles:
      - - KH
        - AH
      - - AC
      - - KD
      - - KS
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 24
  - state:
      deck: []
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      - KC
      - 10S
      - 9S
      - JS
      piles:
      - - KH
        - AH
        - AD
      - - AC
        - AS
      - - KD
        - QS
      - - KS
        - 10D
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 25
  - state:
      deck: []
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      - KC
      - 10S
      - 9S
      - JS
      - QS
      piles:
      - - KH
        - AH
        - AD
      - - AC
        - AS
      - - KD
      - - KS
        - 10D
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 26
  - state:
      deck: []
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      - KC
      - 10S
      - 9S
      - JS
      - QS
      - KD
      piles:
      - - KH
        - AH
        - AD
      - - AC
        - AS
      - []
      - - KS
        - 10D
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 27
  - state:
      deck: []
      discards:
      - 9D
      - QC
      - JC
      - 9C
      - 9H
      - 10H
      - QD
      - JD
      - JH
      - 10C
      - QH
      - KC
      - 10S
      - 9S
      - JS
      - QS
      - KD
      - 10D
      piles:
      - - KH
        - AH
        - AD
      - - AC
        - AS
      - []
      - - KS
    rng:
      s:
      - 13885071715538569465
      - 10785141098447440439
      - 413047018055181620
      - 2535631064631360239
    moves: 28
  redo: []
  given_up: false
prompt: null
