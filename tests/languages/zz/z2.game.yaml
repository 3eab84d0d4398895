title: הדלת
puzzles:
  - { id: riddle, question: כמה רגליים לחתול?, answers: [4] }
scenes:
  - { id: door, say: דלת., plays: riddle, pause: הלאה, goto: room }
  - id: room
    ways:
      - { label: לצאת, plays: z3, goto: out }
  - { id: out, title: בחוץ, ending: won }
