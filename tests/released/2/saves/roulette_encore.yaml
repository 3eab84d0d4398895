format: 2
about:
  run: d80de2a4b9006f45
  player: Zoë
  game: roulette
  variant: encore
  seed: 1
  seed_chosen: true
  turns: 9
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - minefield
  - roulette
  - thesis
  progress: under way
variant:
  id: encore
  title: 'The encore: pull again at worse odds, or bank'
made_with:
  aces_up:
    version: 1.1.0
    fingerprint: f20d90f40e6f6300
  campus:
    version: 1.1.0
    fingerprint: 36e5c87e5f548356
  core:
    version: 1.1.0
    fingerprint: aa652d9da84c5bc1
  klotski:
    version: 1.1.0
    fingerprint: 1ea2c81331a76ad6
  minefield:
    version: 1.1.0
    fingerprint: 2505042809dc7f38
  roulette:
    version: 1.1.0
    fingerprint: 45601eba554665ff
  thesis:
    version: 1.0.0
    fingerprint: 9d4cdfd4d28a3a73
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
inputs:
- !answer
  prompt: be98fafcd65afe0a
  text: ''
- !answer
  prompt: 22150a2ef3c61b2a
  text: '1'
- !answer
  prompt: 2995f392b69d4b5e
  text: ''
- !answer
  prompt: e372a3976d26a543
  text: '1'
- !answer
  prompt: b5d2ed539b26bff5
  text: '2'
- !answer
  prompt: 1af0419db3cc278e
  text: ''
- !answer
  prompt: 22150a2ef3c61b2a
  text: '1'
- !answer
  prompt: 2995f392b69d4b5e
  text: ''
- !answer
  prompt: 3f7711bd4d2be1e0
  text: '2'
prompt: 1af0419db3cc278e
