format: 1
games:
  aces_up:
    classic:
      top:
      - name: Zoë
        score: 11
        date: 2026-12-25
        seed: 1
        seed_chosen: true
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      bests:
        Zoë: 11
  hall:
    daily-2026-12-25:
      top:
      - name: Zoë
        score: 2400
        date: 2026-12-25
        seed: 324070295
        seed_chosen: false
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      bests:
        Zoë: 2400
    easy:
      top:
      - name: Zoë
        score: 20979
        date: 2026-12-25
        seed: 4
        seed_chosen: true
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      - name: Zoë
        score: 20706
        date: 2026-12-25
        seed: 2
        seed_chosen: true
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      bests:
        Zoë: 20979
    normal:
      top:
      - name: Zoë
        score: 13320
        date: 2026-12-25
        seed: 4
        seed_chosen: true
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      - name: Zoë
        score: 4508
        date: 2026-12-25
        seed: 2
        seed_chosen: true
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      - name: Zoë
        score: 4508
        date: 2026-12-25
        seed: 2
        seed_chosen: true
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      - name: Zoë
        score: 3472
        date: 2026-12-25
        seed: 22
        seed_chosen: true
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      bests:
        Zoë: 13320
  klotski:
    '1':
      top:
      - name: Zoë
        score: 3
        date: 2026-12-25
        seed: 1
        seed_chosen: true
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      bests:
        Zoë: 3
  minefield:
    classic:
      top:
      - name: Zoë
        score: 60
        date: 2026-12-25
        seed: 1
        seed_chosen: true
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      bests:
        Zoë: 60
  roulette:
    full:
      top:
      - name: Zoë
        score: 25
        date: 2026-12-25
        seed: 2
        seed_chosen: true
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      bests:
        Zoë: 25
    hard:
      top:
      - name: Zoë
        score: 20
        date: 2026-12-25
        seed: 1
        seed_chosen: true
        packs:
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
      bests:
        Zoë: 20
