format: 1
games:
  aces_up:
    daily-2026-12-31:
      top:
      - name: Zoë
        score: 48
        date: 2026-12-31
        seed: 947589870
        seed_chosen: false
        went_back: false
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - lantern
        - minefield
        - roulette
        - thesis
      bests:
        Zoë: 48
  hall:
    daily-2026-12-31:
      top:
      - name: Zoë
        score: 2310
        date: 2026-12-31
        seed: 947589870
        seed_chosen: false
        went_back: false
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - lantern
        - minefield
        - roulette
        - thesis
      bests:
        Zoë: 2310
  minefield:
    daily-2026-12-31:
      top:
      - name: Zoë
        score: 670
        date: 2026-12-31
        seed: 947589870
        seed_chosen: false
        went_back: false
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - lantern
        - minefield
        - roulette
        - thesis
      bests:
        Zoë: 670
  thesis:
    daily-2026-12-31:
      top:
      - name: Zoë
        score: 1560
        date: 2026-12-31
        seed: 947589870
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
        - lantern
      bests:
        Zoë: 1560
