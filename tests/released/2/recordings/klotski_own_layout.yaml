format: 2
config:
  packs: {}
  weights: {}
  hall: {}
  audio:
    music: 30
    effects: 70
  display: auto
  text_speed: normal
packs:
  aces_up: f20d90f40e6f6300
  campus: 36e5c87e5f548356
  core: aa652d9da84c5bc1
  klotski: 1ea2c81331a76ad6
  minefield: 2505042809dc7f38
  roulette: 45601eba554665ff
  thesis: 9d4cdfd4d28a3a73
games:
- start:
    format: 2
    about:
      run: b4391afab8656300
      player: Zoë
      game: klotski
      variant: BBCC/DDEE/FAAG/FAAG/.HI.
      seed: 1
      seed_chosen: true
      turns: 0
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - minefield
      - roulette
      - thesis
      progress: ''
    variant:
      heading: Your layout
      id: BBCC/DDEE/FAAG/FAAG/.HI.
      layout: BBCC/DDEE/FAAG/FAAG/.HI.
      title: BBCC/DDEE/FAAG/FAAG/.HI.
    made_with: {}
    checkpoint:
      steps: 0
      puzzle_weight: 0.0
      rng:
        s:
        - 10451216379200822465
        - 13757245211066428519
        - 17911839290282890590
        - 8196980753821780235
      stats: {}
      position: 0
      moves: 0
      started: false
      death: null
      items: {}
      storage: {}
      seen: []
      barred: {}
      strikes: {}
      bookings: []
      landmarks: {}
      expiries: {}
      profile:
        view:
          data: {}
          achievements: []
        operations: {}
        awards: []
    ledger: []
    inputs: []
    prompt: null
  turns:
  - result: 62310f4fbf90c450
  - input: z up
    result: 62310f4fbf90c450
  - input: /hint
    result: 62310f4fbf90c450
  - input: /next
    result: 04521d7c66bdcf05
  - input: /restart
    result: 62310f4fbf90c450
  - input: h left
    result: 04521d7c66bdcf05
  - input: i right
    result: 478826eb6adba692
  - input: a down
    result: 54a70c5dc840bd30
