title: המדבר
steps: 3
step_cost: { water: -0.5 }
score: water * 10
puzzle_weight: 0
stats:
  - { id: water, name: מים, start: 9, decimals: 1 }
items:
  - { id: i1, name: תמר, use: { water: 1 } }
  - { id: i2, name: כובע, kind: status, lasts: 2 }
encounters:
  - id: well
    title: באר
    say: באר ישנה.
    ways:
      - { label: לחפור, odds: 50, win: { water: [1, 2] }, lose: { water: -1 }, gives: { i1: 2, i2: 1 } }
      - { label: לשלם, spends: { i1: 9 } }
      - { label: לקפוץ, water: [-20, -1] }
