format: 1
games:
  aces_up:
    short:
      top:
      - name: Zoë
        score: 12
        date: 2026-12-31
        seed: 608723423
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
        Zoë: 12
  hall:
    easy:
      top:
      - name: 李雷
        score: 5985
        date: 2026-12-31
        seed: 13059955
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
        李雷: 5985
    normal:
      top:
      - name: Zoë
        score: 2576
        date: 2026-12-31
        seed: 395177713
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
        Zoë: 2576
  klotski:
    '1':
      top:
      - name: Zoë
        score: 3
        date: 2026-12-31
        seed: 603174662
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
        Zoë: 3
    '2':
      top:
      - name: Zoë
        score: 5
        date: 2026-12-31
        seed: 126308387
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
      - name: 李雷
        score: 5
        date: 2026-12-31
        seed: 845123018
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
      - name: Bo
        score: 5
        date: 2026-12-31
        seed: 7
        seed_chosen: true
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
        Bo: 5
        Zoë: 5
        李雷: 5
  lantern:
    normal:
      top:
      - name: Zoë
        score: 4
        date: 2026-12-31
        seed: 162165781
        seed_chosen: false
        went_back: false
        packs:
        - lantern
        - aces_up
        - core
        - campus
        - klotski
        - minefield
        - roulette
        - thesis
      bests:
        Zoë: 4
  minefield:
    beginner:
      top:
      - name: Zoë
        score: 1015
        date: 2026-12-31
        seed: 281059482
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
        Zoë: 1015
  roulette:
    encore:
      top:
      - name: Zoë
        score: 50
        date: 2026-12-31
        seed: 477746982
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
        Zoë: 50
  thesis:
    '1':
      top:
      - name: Zoë
        score: 1299
        date: 2026-12-31
        seed: 896425419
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
        Zoë: 1299
