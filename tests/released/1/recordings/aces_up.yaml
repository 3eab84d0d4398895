format: 1
config:
  packs: {}
  weights: {}
  hall:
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
  audio:
    music: 30
    effects: 70
  display: auto
  text_speed: normal
packs:
  aces_up: 3d6c01c62f19d1c6
  campus: 4564d7ebc5dda7e9
  core: 74958a8075435d57
  klotski: d61522c1999625c8
  minefield: c293a71a3904225c
  roulette: ae201c2cc6808899
games:
- start:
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
      progress: ''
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
    inputs: []
    prompt: null
  turns:
  - result: 68108bd56d630d62
  - input: deal
    result: 704863d22942eb82
  - input: deal
    result: 4267532305e985ed
  - input: discard 2
    result: 8ef92fcaf80fd4f6
  - input: deal
    result: 5dc0006d53eeb2fe
  - input: /undo
    result: 8ef92fcaf80fd4f6
  - input: deal
    result: 5dc0006d53eeb2fe
  - input: deal
    result: 492f249a3fcbed47
  - input: discard 1
    result: ad420ab72d850e1c
  - input: deal
    result: 3900f720df1e339b
  - input: deal
    result: 36359e34b4717568
  - input: deal
    result: d3a3324157008129
  - input: /undo
    result: 36359e34b4717568
  - input: discard 3
    result: 4af325120632c430
  - input: discard 4
    result: b4197b75dcffb8bf
  - input: deal
    result: 72b7f6b1568c67b2
  - input: discard 2
    result: f593e5c3340fb25a
  - input: discard 4
    result: 7dbbaba241e3dc89
  - input: deal
    result: d42ef25626694bec
  - input: deal
    result: 80b5fd80bcfc08d5
  - input: discard 1
    result: 4f312203ff0f522c
  - input: deal
    result: 6da39d5e455238c4
  - input: deal
    result: 070ffa3aaddd0051
  - input: discard 4
    result: 400715ad387efe12
  - input: discard 4
    result: 1f35cb267cc09271
  - input: deal
    result: afce1bd7664daaed
  - input: discard 4
    result: 065a26f24cd53174
  - input: discard 3
    result: 4f6dcc80cae187a1
