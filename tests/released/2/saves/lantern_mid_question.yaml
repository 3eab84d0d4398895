format: 2
about:
  run: 0bc9af3411816057
  player: Zoë
  game: lantern
  variant: normal
  seed: 1
  seed_chosen: true
  turns: 7
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - lantern
  - minefield
  - roulette
  - thesis
  progress: 2 steps to go
variant:
  id: normal
  title: Normal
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
  lantern:
    version: 1.2.0
    fingerprint: 6618ccf3d32ba38f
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
  steps: 6
  puzzle_weight: 1.0
  rng:
    s:
    - 5223101148525156490
    - 7119153279571153805
    - 17812416845472316204
    - 275321339218837029
  stats:
    lantern:oil: 10
  position: 3
  moves: 3
  started: true
  death: null
  items: {}
  storage:
    lantern:
      met: 3
  seen: []
  barred: {}
  strikes: {}
  bookings: []
  landmarks: {}
  expiries: {}
  profile:
    view:
      data:
        lantern:
          moths: 3
      achievements:
      - lantern:moths
    operations:
      lantern:
        moths: !adjust
          add: 3.0
          at_least: null
          at_most: null
          if_unset: 3.0
    awards:
    - lantern:moths
ledger:
- source: hall:move
  stat: lantern:oil
  amount: -1
  step: 1
- source: lantern:moth
  stat: lantern:oil
  amount: -1
  step: 1
- source: hall:move
  stat: lantern:oil
  amount: -1
  step: 2
- source: lantern:moth
  stat: lantern:oil
  amount: -1
  step: 2
- source: hall:move
  stat: lantern:oil
  amount: -1
  step: 3
inputs:
- !answer
  prompt: 44c1a3d0cef62cbe
  text: move
prompt: 148ae4092455498b
