format: 1
games:
  corridor:pile:
    normal:
      top:
      - name: 李雷
        score: 2
        date: 2026-12-25
        seed: 5
        seed_chosen: true
        packs:
        - corridor
      bests:
        李雷: 2
  corridor:tale:
    normal:
      top:
      - name: Student
        score: 61
        date: 2026-12-25
        seed: 4
        seed_chosen: true
        packs:
        - corridor
      bests:
        Student: 61
  hall:
    normal:
      top:
      - name: José
        score: 43183
        date: 2026-12-25
        seed: 1
        seed_chosen: true
        packs:
        - corridor
      bests:
        José: 43183
