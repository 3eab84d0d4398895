encounters:
  - id: windfall
    weight: 10
    say: Apples lie in the long grass.
    ways:
      - { label: Fill your pockets, time: -1, gives: apple }
      - { label: Climb for the best, odds: 60, win: { money: [2, 5] }, lose: { time: -3, say: A branch snaps. } }
      - { label: Walk on }
  - id: press
    title: The cider press
    weight: 10
    needs: apple
    say: A farmer leans on her press.
    question: Well?
    ways:
      - { label: Sell an apple, spends: apple, money: 4, sequel: cider }
      - { label: Hear her riddle, plays: pips, win: { steps: 1 }, lose: { steps: -1 } }
      - { label: Buy a ladder, needs: { money: 6 }, money: -5, gives: ladder }
  - { id: cider, weight: 0, say: The farmer sends you a jug., intelligence: [-2, -1], time: 2 }
  - id: wasps
    weight: 3
    once: true
    say: A nest hums in the hedge.
    ways:
      - { label: Go round, time: -2 }
      - { label: Poke it, kills: The wasps had the last word. }
puzzles:
  - { id: pips, question: "Three apples have five pips each. How many pips?", answers: [15], wrong: "No: 15." }
  - id: stone
    intro: A scarecrow clears its throat.
    question: Which fruit has a stone?
    choices: [Plum, Pear, Quince]
    correct: 1
    shuffle: true
    reward: { intelligence: [1, 3] }
    penalty: { intelligence: -2 }
items:
  - { id: apple, name: Apple, description: Crisp., use: { time: 2, say: Crunch. } }
  - { id: ladder, name: Ladder, tags: [tool] }
