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
      run: 53901ccfccf63353
      player: Zoë
      game: aces_up
      variant: short
      seed: 2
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
      id: short
      lowest: 9
      title: 'Short: 24 cards, nines and up'
    made_with: {}
    checkpoint:
      steps: 0
      puzzle_weight: 0.0
      rng:
        s:
        - 10905525725756348110
        - 13819372491320860226
        - 10987583248141275951
        - 14119491246550939236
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
  - result: 373c409b5bf25640
  - input: discard 2
    result: 689057237b11a923
  - input: deal
    result: 772533ff55ef06ba
  - input: discard 2
    result: 8544af1523395b9d
  - input: discard 3
    result: 6e7cda3b8cd41ea1
  - input: move 1 2
    result: b6f2073b029f02e7
  - input: discard 1
    result: 910c6246274f9079
  - input: move 4 1
    result: 9292e0a3305f1a0a
  - input: discard 4
    result: 15fbdb99c0d2cca2
  - input: deal
    result: 7c8acc9106191730
  - input: discard 1
    result: f1799c096b371759
  - input: discard 3
    result: eb0df9147308fa63
  - input: discard 3
    result: 89db2845d342a61c
  - input: move 2 3
    result: 1c7a8f35f60862da
  - input: discard 4
    result: c14f102ada928ce6
  - input: deal
    result: 4afd509c98fa9962
  - input: discard 2
    result: 331fee2bc0954b2b
  - input: discard 2
    result: a7fd072689f1585a
  - input: move 1 2
    result: 4739450a82806142
  - input: discard 1
    result: 731976cf5e8a28fa
  - input: move 3 1
    result: 8b8e1d2f5c3ee422
  - input: deal
    result: a5cd8a2cb879a867
  - input: discard 3
    result: 49b2e08835252224
  - input: discard 4
    result: 83d9c8a4bb8f6a40
  - input: discard 2
    result: af01ebbd2fc354dc
  - input: deal
    result: 8de620f190b520a7
  - input: discard 3
    result: d30a5ad892679b32
  - input: discard 3
    result: 9601de1748b33076
  - input: discard 4
    result: d1b3861c441dd95f
  - input: discard 4
    result: 5fc994a22bcd7a29
  - input: move 1 3
    result: d02195405ec9210a
  - input: move 1 4
    result: aa0e9908082c5e52
  - input: discard 1
    result: 22f4de8685913b18
