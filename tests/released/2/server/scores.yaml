format: 1
games:
  klotski:
    '1':
      top:
      - name: Zoë
        score: 3
        date: 2026-12-31
        seed: 805561950
        seed_chosen: false
        went_back: false
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
        - thesis
      bests: {}
