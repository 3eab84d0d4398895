format: 1
games:
  fair:
    normal:
      top:
      - name: José
        score: 110
        date: 2026-12-25
        seed: 873231551
        seed_chosen: false
        went_back: false
        packs:
        - fair
        - stall
      - name: José
        score: 89
        date: 2026-12-25
        seed: 289887663
        seed_chosen: false
        went_back: true
        packs:
        - fair
        - stall
      bests:
        José: 110
