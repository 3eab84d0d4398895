format: 1
about:
  player: Zoë
  game: aces_up
  variant: classic
  seed: 1
  seed_chosen: true
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  progress: 8 moves
variant:
  id: classic
  lowest: 2
  title: 'Classic: 52 cards'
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
    - 10451216379200822465
    - 13757245211066428519
    - 17911839290282890590
    - 8196980753821780235
  stats:
    intelligence: 0
    time: 0
    cents: 0
  position: 0
  moves: 0
  started: false
  death: null
  items: {}
  storage: {}
  seen: []
  barred: []
  strikes: {}
ledger: []
inputs:
- !board
  game: aces_up:aces_up
  version: 1
  variant:
    id: classic
    lowest: 2
    title: 'Classic: 52 cards'
  hints: 0
  deal:
    s:
    - 10451216379200822465
    - 13757245211066428519
    - 17911839290282890590
    - 8196980753821780235
  now:
    state:
      deck:
      - 2C
      - 4C
      - 8H
      - 9C
      - 2S
      - JS
      - JD
      - AH
      - 9S
      - KD
      - 7C
      - JH
      - 7D
      - AS
      - 7H
      - 3S
      - JC
      - 6H
      - 4D
      - QS
      - 9D
      - 2H
      - 2D
      - 3C
      discards:
      - QC
      - 9H
      piles:
      - - 5C
        - 10S
        - 6S
        - 4S
        - 10C
        - 8S
      - - AD
        - 3D
        - 4H
        - 5H
        - KH
        - 10D
      - - 7S
        - 8C
        - KC
        - 5S
        - 8D
        - 6C
        - 5D
      - - QD
        - QH
        - 3H
        - AC
        - 10H
        - KS
        - 6D
    rng:
      s:
      - 2994118898837283314
      - 10637733370266268687
      - 12425135676242936259
      - 13757748686123841571
    moves: 8
  entry_began: null
  undo:
  - state:
      deck:
      - 2C
      - 4C
      - 8H
      - 9C
      - 2S
      - JS
      - JD
      - AH
      - 9S
      - KD
      - 7C
      - JH
      - 7D
      - AS
      - 7H
      - 3S
      - JC
      - 6H
      - 4D
      - QS
      - 9D
      - 2H
      - 2D
      - 3C
      - 6D
      - 5D
      - 10D
      - 8S
      - KS
      - 6C
      - KH
      - 10C
      - 10H
      - 8D
      - 5H
      - 9H
      - AC
      - 5S
      - 4H
      - 4S
      - 3H
      - KC
      - QC
      - 6S
      - QH
      - 8C
      - 3D
      - 10S
      discards: []
      piles:
      - - 5C
      - - AD
      - - 7S
      - - QD
    rng:
      s:
      - 2994118898837283314
      - 10637733370266268687
      - 12425135676242936259
      - 13757748686123841571
    moves: 0
  - state:
      deck:
      - 2C
      - 4C
      - 8H
      - 9C
      - 2S
      - JS
      - JD
      - AH
      - 9S
      - KD
      - 7C
      - JH
      - 7D
      - AS
      - 7H
      - 3S
      - JC
      - 6H
      - 4D
      - QS
      - 9D
      - 2H
      - 2D
      - 3C
      - 6D
      - 5D
      - 10D
      - 8S
      - KS
      - 6C
      - KH
      - 10C
      - 10H
      - 8D
      - 5H
      - 9H
      - AC
      - 5S
      - 4H
      - 4S
      - 3H
      - KC
      - QC
      - 6S
      discards: []
      piles:
      - - 5C
        - 10S
      - - AD
        - 3D
      - - 7S
        - 8C
      - - QD
        - QH
    rng:
      s:
      - 2994118898837283314
      - 10637733370266268687
      - 12425135676242936259
      - 13757748686123841571
    moves: 1
  - state:
      deck:
      - 2C
      - 4C
      - 8H
      - 9C
      - 2S
      - JS
      - JD
      - AH
      - 9S
      - KD
      - 7C
      - JH
      - 7D
      - AS
      - 7H
      - 3S
      - JC
      - 6H
      - 4D
      - QS
      - 9D
      - 2H
      - 2D
      - 3C
      - 6D
      - 5D
      - 10D
      - 8S
      - KS
      - 6C
      - KH
      - 10C
      - 10H
      - 8D
      - 5H
      - 9H
      - AC
      - 5S
      - 4H
      - 4S
      discards: []
      piles:
      - - 5C
        - 10S
        - 6S
      - - AD
        - 3D
        - QC
      - - 7S
        - 8C
        - KC
      - - QD
        - QH
        - 3H
    rng:
      s:
      - 2994118898837283314
      - 10637733370266268687
      - 12425135676242936259
      - 13757748686123841571
    moves: 2
  - state:
      deck:
      - 2C
      - 4C
      - 8H
      - 9C
      - 2S
      - JS
      - JD
      - AH
      - 9S
      - KD
      - 7C
      - JH
      - 7D
      - AS
      - 7H
      - 3S
      - JC
      - 6H
      - 4D
      - QS
      - 9D
      - 2H
      - 2D
      - 3C
      - 6D
      - 5D
      - 10D
      - 8S
      - KS
      - 6C
      - KH
      - 10C
      - 10H
      - 8D
      - 5H
      - 9H
      - AC
      - 5S
      - 4H
      - 4S
      discards:
      - QC
      piles:
      - - 5C
        - 10S
        - 6S
      - - AD
        - 3D
      - - 7S
        - 8C
        - KC
      - - QD
        - QH
        - 3H
    rng:
      s:
      - 2994118898837283314
      - 10637733370266268687
      - 12425135676242936259
      - 13757748686123841571
    moves: 3
  - state:
      deck:
      - 2C
      - 4C
      - 8H
      - 9C
      - 2S
      - JS
      - JD
      - AH
      - 9S
      - KD
      - 7C
      - JH
      - 7D
      - AS
      - 7H
      - 3S
      - JC
      - 6H
      - 4D
      - QS
      - 9D
      - 2H
      - 2D
      - 3C
      - 6D
      - 5D
      - 10D
      - 8S
      - KS
      - 6C
      - KH
      - 10C
      - 10H
      - 8D
      - 5H
      - 9H
      discards:
      - QC
      piles:
      - - 5C
        - 10S
        - 6S
        - 4S
      - - AD
        - 3D
        - 4H
      - - 7S
        - 8C
        - KC
        - 5S
      - - QD
        - QH
        - 3H
        - AC
    rng:
      s:
      - 2994118898837283314
      - 10637733370266268687
      - 12425135676242936259
      - 13757748686123841571
    moves: 4
  - state:
      deck:
      - 2C
      - 4C
      - 8H
      - 9C
      - 2S
      - JS
      - JD
      - AH
      - 9S
      - KD
      - 7C
      - JH
      - 7D
      - AS
      - 7H
      - 3S
      - JC
      - 6H
      - 4D
      - QS
      - 9D
      - 2H
      - 2D
      - 3C
      - 6D
      - 5D
      - 10D
      - 8S
      - KS
      - 6C
      - KH
      - 10C
      discards:
      - QC
      piles:
      - - 5C
        - 10S
        - 6S
        - 4S
        - 9H
      - - AD
        - 3D
        - 4H
        - 5H
      - - 7S
        - 8C
        - KC
        - 5S
        - 8D
      - - QD
        - QH
        - 3H
        - AC
        - 10H
    rng:
      s:
      - 2994118898837283314
      - 10637733370266268687
      - 12425135676242936259
      - 13757748686123841571
    moves: 5
  - state:
      deck:
      - 2C
      - 4C
      - 8H
      - 9C
      - 2S
      - JS
      - JD
      - AH
      - 9S
      - KD
      - 7C
      - JH
      - 7D
      - AS
      - 7H
      - 3S
      - JC
      - 6H
      - 4D
      - QS
      - 9D
      - 2H
      - 2D
      - 3C
      - 6D
      - 5D
      - 10D
      - 8S
      - KS
      - 6C
      - KH
      - 10C
      discards:
      - QC
      - 9H
      piles:
      - - 5C
        - 10S
        - 6S
        - 4S
      - - AD
        - 3D
        - 4H
        - 5H
      - - 7S
        - 8C
        - KC
        - 5S
        - 8D
      - - QD
        - QH
        - 3H
        - AC
        - 10H
    rng:
      s:
      - 2994118898837283314
      - 10637733370266268687
      - 12425135676242936259
      - 13757748686123841571
    moves: 6
  - state:
      deck:
      - 2C
      - 4C
      - 8H
      - 9C
      - 2S
      - JS
      - JD
      - AH
      - 9S
      - KD
      - 7C
      - JH
      - 7D
      - AS
      - 7H
      - 3S
      - JC
      - 6H
      - 4D
      - QS
      - 9D
      - 2H
      - 2D
      - 3C
      - 6D
      - 5D
      - 10D
      - 8S
      discards:
      - QC
      - 9H
      piles:
      - - 5C
        - 10S
        - 6S
        - 4S
        - 10C
      - - AD
        - 3D
        - 4H
        - 5H
        - KH
      - - 7S
        - 8C
        - KC
        - 5S
        - 8D
        - 6C
      - - QD
        - QH
        - 3H
        - AC
        - 10H
        - KS
    rng:
      s:
      - 2994118898837283314
      - 10637733370266268687
      - 12425135676242936259
      - 13757748686123841571
    moves: 7
  redo:
  - state:
      deck:
      - 2C
      - 4C
      - 8H
      - 9C
      - 2S
      - JS
      - JD
      - AH
      - 9S
      - KD
      - 7C
      - JH
      - 7D
      - AS
      - 7H
      - 3S
      - JC
      - 6H
      - 4D
      - QS
      discards:
      - QC
      - 9H
      piles:
      - - 5C
        - 10S
        - 6S
        - 4S
        - 10C
        - 8S
        - 3C
      - - AD
        - 3D
        - 4H
        - 5H
        - KH
        - 10D
        - 2D
      - - 7S
        - 8C
        - KC
        - 5S
        - 8D
        - 6C
        - 5D
        - 2H
      - - QD
        - QH
        - 3H
        - AC
        - 10H
        - KS
        - 6D
        - 9D
    rng:
      s:
      - 2994118898837283314
      - 10637733370266268687
      - 12425135676242936259
      - 13757748686123841571
    moves: 9
  given_up: false
prompt: null
