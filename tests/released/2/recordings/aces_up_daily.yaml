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
  lantern: 6618ccf3d32ba38f
  minefield: 2505042809dc7f38
  roulette: 45601eba554665ff
  thesis: 9d4cdfd4d28a3a73
games:
- start:
    format: 2
    about:
      run: 1f6ec603e807cb6c
      player: Zoë
      game: aces_up
      variant: daily-2026-12-31
      seed: 947589870
      seed_chosen: false
      turns: 0
      packs:
      - aces_up
      - core
      - campus
      - klotski
      - lantern
      - minefield
      - roulette
      - thesis
      progress: 0 moves
    variant:
      daily: true
      id: daily
      lowest: 2
      title: 'Daily: one deal for everyone today (UTC)'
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
      steps: 0
      puzzle_weight: 0.0
      rng:
        s:
        - 2513228536378994129
        - 15315607188755087301
        - 10333077977587703495
        - 17563485616987997834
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
    - !board
      game: aces_up:aces_up
      version: 1
      variant:
        daily: true
        id: daily
        lowest: 2
        title: 'Daily: one deal for everyone today (UTC)'
      hints: 0
      deal:
        s:
        - 2513228536378994129
        - 15315607188755087301
        - 10333077977587703495
        - 17563485616987997834
      now:
        state:
          deck:
          - 2C
          - 10C
          - 7C
          - 4H
          - 5C
          - 4S
          - 4C
          - KH
          - 9C
          - 2S
          - JH
          - AH
          - 8S
          - 9D
          - 8C
          - QD
          - 3D
          - 8D
          - QS
          - 7S
          - 6C
          - 5S
          - KS
          - 3S
          - 5D
          - 9S
          - 10S
          - 3H
          - 7D
          - KC
          - 7H
          - 3C
          - 6H
          - QH
          - 4D
          - JD
          - 9H
          - JS
          - 8H
          - JC
          - 10H
          - 6S
          - 2D
          - AS
          - 6D
          - AD
          - 2H
          - 5H
          discards: []
          piles:
          - - KD
          - - AC
          - - 10D
          - - QC
        rng:
          s:
          - 1039346475861011358
          - 5474413022201788182
          - 17923287410709530801
          - 13499495619908340681
        moves: 0
      entry_began: null
      undo: []
      redo: []
      given_up: false
    prompt: null
  turns:
  - result: c8886b4787d9ae9f
  - input: discard 3
    result: 3ec750428f3bb6db
  - input: discard 4
    result: b46e9708f52db954
  - input: deal
    result: 834cc3e5d14f9780
  - input: discard 2
    result: c7c39f42dda34f4c
  - input: discard 4
    result: 4f87d68a7ebf92d1
  - input: move 1 4
    result: 123819808633dd7d
  - input: discard 1
    result: 8678e7b48e97abe6
  - input: deal
    result: 8a4578860221bf7c
  - input: discard 3
    result: 502d67c950497aad
  - input: discard 2
    result: bcf3e73be56c611f
  - input: deal
    result: 2e03df1255f4de5b
  - input: discard 2
    result: 630672b32cf9fa2a
  - input: discard 1
    result: 73a6c5d97d5761dc
  - input: discard 3
    result: b0acf1e1c6f0c6db
  - input: deal
    result: d6511343802abf89
  - input: discard 2
    result: efe5932ebd2d48c7
  - input: discard 4
    result: 745d04220f126830
  - input: discard 4
    result: 5797269fc63c8cc3
  - input: discard 4
    result: 84e913c0a6081240
  - input: discard 4
    result: 5e3eb9b40030fcda
  - input: move 3 4
    result: 9e7488f1bdb55fd4
  - input: discard 1
    result: ae3944ceb25da8fd
  - input: deal
    result: f6fdea2e032d2010
  - input: discard 1
    result: 86ed000415cb424e
  - input: deal
    result: 56cdf966ed9d6aa0
  - input: discard 3
    result: d2604719496d360a
  - input: deal
    result: f4e2cbf35d4771e9
  - input: discard 1
    result: 55504d0f715f4906
  - input: discard 3
    result: 4542cf960433a451
  - input: discard 4
    result: 75d003139d9f2382
  - input: deal
    result: 63acc72e4e561505
  - input: discard 1
    result: cc0be48f50ce49e1
  - input: discard 4
    result: 3b51c687643bb777
  - input: discard 4
    result: 81deeb9027db5b45
  - input: discard 4
    result: 710dafae5df394fa
  - input: discard 1
    result: d93b636a2fd7a1c5
  - input: discard 2
    result: a05d50e36fe9509e
  - input: discard 2
    result: 16b7159fe6a65f03
  - input: discard 2
    result: 5f183c8534d57352
  - input: discard 2
    result: 7e860480c4099c8d
  - input: deal
    result: 50faeb683d731c92
  - input: discard 3
    result: ff91f877e66ff158
  - input: discard 3
    result: 70150df306fd6f94
  - input: discard 2
    result: d9018e03eaf7126a
  - input: discard 3
    result: e6159882d7d1c373
  - input: discard 1
    result: c57e138d1e97ba02
  - input: discard 4
    result: 3027f96beaeaaa28
  - input: deal
    result: b327714f0bf27843
  - input: discard 2
    result: 4a6f6923dc2e977a
  - input: discard 4
    result: fee1b631d212eb05
  - input: discard 4
    result: c7379b900a13f885
  - input: move 1 4
    result: 21277b3e764814b1
  - input: discard 3
    result: cc5bf8f8a5f0e102
  - input: deal
    result: 5f0d64c39c42ab73
  - input: discard 2
    result: 0838904068ab519a
  - input: discard 4
    result: 744a077776f142f0
  - input: discard 1
    result: 2715a2f5e3429632
  - input: discard 3
    result: 37f08fd62e7e79b3
  - input: deal
    result: c68468f54dcacaa7
  - input: discard 2
    result: 0d7557a0a7a4a2a7
  - input: discard 3
    result: cf5e0f8b271d6f90
  - input: discard 4
    result: e4b33133a2aacf1c
  - input: discard 1
    result: 251f6ccb8336f033
