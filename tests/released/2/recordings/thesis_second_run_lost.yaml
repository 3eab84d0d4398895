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
      run: 3531c736fc3deeef
      player: Zoë
      game: thesis
      variant: '1'
      seed: 195078302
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
      progress: 30 steps to go
    variant:
      id: '1'
      level: 1
      start_percent:
        intelligence: 125
        money: 125
        time: 46
      title: Level 1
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
      steps: 30
      puzzle_weight: 20.0
      rng:
        s:
        - 12842620986733478661
        - 9203392392610318931
        - 885086099427121560
        - 2599555159834376121
      stats:
        intelligence: 29
        money: 19
        thesis:goodwill: 4
        thesis:stress: 0
        time: 22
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
          data:
            thesis:
              ending grind: 1
              level: 1
              met campus:nap: 1
              met thesis:anagram: 1
              met thesis:beam_time: 1
              met thesis:binary: 1
              met thesis:carrel: 1
              met thesis:catalogue: 1
              met thesis:cluster: 1
              met thesis:coffee_rig: 1
              met thesis:committee: 1
              met thesis:consulting: 1
              met thesis:culture_1: 1
              met thesis:date: 1
              met thesis:deadline_junkie: 1
              met thesis:draft: 1
              met thesis:error_bars: 1
              met thesis:expenses: 1
              met thesis:favour: 1
              met thesis:fridge: 1
              met thesis:fumes: 1
              met thesis:grant: 1
              met thesis:grant_report: 1
              met thesis:marginalia: 1
              met thesis:mice: 1
              met thesis:nervous_energy: 1
              met thesis:night_owl: 1
              met thesis:null_result: 1
              met thesis:odd_one_out: 1
              met thesis:open_day: 1
              met thesis:outlier: 1
              met thesis:outlier_back: 1
              met thesis:overhead: 1
              met thesis:overrun: 1
              met thesis:potluck: 1
              met thesis:power_nap: 1
              met thesis:pub_quiz: 1
              met thesis:public: 1
              met thesis:queue: 1
              met thesis:quiz_champion: 1
              met thesis:rare_books: 1
              met thesis:red_ink: 1
              met thesis:regular: 1
              met thesis:safety: 1
              met thesis:spill: 1
              met thesis:steady_hands: 1
              met thesis:study_group: 1
              met thesis:syllogism: 1
              met thesis:technician: 1
              met thesis:turns: 1
              met thesis:undergrad: 1
              met thesis:vow: 1
              passed thesis:committee: 1
              passed thesis:public: 1
              passed thesis:safety: 1
              runs: 1
              wins: 1
          achievements:
          - thesis:doctor
          - thesis:flawless
          - thesis:genius
          - thesis:grind
          - thesis:prolific
          - thesis:rich
        operations: {}
        awards: []
    ledger: []
    inputs: []
    prompt: 6469c3e6eb04863d
  turns:
  - result: c0f4f49af76bbd10
  - input: '3'
    result: 485352dc80fe7e72
  - input: search
    result: 3331ccde6d32b718
  - input: push
    result: 5969b041a575afa6
  - input: move
    result: 1ee297c2d660f6e2
  - input: '1'
    result: 524f8a3070f68585
  - input: '2'
    result: 777feebd57d0eaed
  - input: search
    result: 194d9d48a1c3c4a7
  - input: move
    result: 31a8b0ccea045c7c
  - input: '2'
    result: 98b94ca2eb2c7ce2
  - input: '1'
    result: d0710aaf5f63ec61
  - input: experiment
    result: 27324b971cbd88a6
  - input: move
    result: a738194b405febee
  - input: '1'
    result: d54c307c728fb138
  - input: '2'
    result: 2bf03b07e8470e38
  - input: '2'
    result: 16abb9602a4426fd
  - input: search
    result: e6c07307de2aff62
  - input: move
    result: ceaded9d4ef91891
  - input: '2'
    result: 540a6b8bc04d2617
  - input: '1'
    result: a92adbd458079914
  - input: read
    result: f8e62e7661763b01
  - input: search
    result: a73721c098961d66
  - input: move
    result: 6a3dae21025d842e
  - input: '2'
    result: 7ac62343766bcd6a
  - input: '3'
    result: 8ad74c0665c191b1
  - input: read
    result: 6070ae771a75c50e
  - input: push
    result: c0434258f658618d
  - input: search
    result: 0e2f4869e435be3f
  - input: move
    result: c8122e7102c884d1
  - input: '3'
    result: 8eef790918d9cc1a
  - input: '2'
    result: c26e0c3c09fd481e
  - input: '1'
    result: b6d95ab1837c6ffc
  - input: move
    result: a40cf44d02bffe42
  - input: '1'
    result: c836b4321323e878
  - input: '2'
    result: abf692c8ca05bf03
  - input: search
    result: a64c115abd8212b9
  - input: push
    result: 30bd561c1bc3bc27
  - input: search
    result: fb4e39b79721e238
  - input: move
    result: f9d8783604082486
  - input: '1'
    result: bed7075850318213
  - input: '1'
    result: 946a878de5ad5b7f
  - input: move
    result: 5af9ac686a341dec
  - input: '2'
    result: bf27f14cd8f5675a
  - input: '3'
    result: 38e1b85f4ee919f6
  - input: move
    result: dec70283c3b2aa06
  - input: '1'
    result: 82efffa36a9764bd
  - input: '3'
    result: bdc318c50aad8337
  - input: move
    result: cf649fbc1a033a5a
  - input: '2'
    result: b3fa9472e77c261e
  - input: '1'
    result: 57c62f78b14fda80
  - input: '4'
    result: 3c910ac219be32ac
  - input: '1'
    result: e199630298add96d
  - input: '86'
    result: eb039ed1c692f8fb
  - input: '2'
    result: d7dc18ccc62df2b6
  - input: search
    result: e3ade01299a47724
  - input: push
    result: f3dd83d372f872b2
  - input: move
    result: 07391ba731ddf2af
  - input: '2'
    result: 43be2ecb8133f1b1
  - input: '1'
    result: 0d04ffc717551e9f
  - input: search
    result: ea74d86e5e77bf8d
  - input: move
    result: 46d1b9c4eeb70392
  - input: '3'
    result: 435ba8f4cef84d02
  - input: '3'
    result: 72576457d9d0efda
  - input: rest
    result: 4f53bf26dc73cb59
  - input: mingle
    result: 24d30382c87a659c
  - input: push
    result: a8b2ea18ae06ec9d
  - input: rest
    result: f57e0617ee7e6299
  - input: move
    result: a7fd7aaaba7d47e2
  - input: '1'
    result: 7bd7679870418faf
  - input: '3'
    result: ef92b854967adbb3
  - input: '5'
    result: 7570f040f1278578
  - input: search
    result: b122db6d892cdbe9
  - input: move
    result: 2fa7ef728a9d490a
  - input: '2'
    result: 929b92f1d18d7858
  - input: '2'
    result: 57d081cf8b977aba
  - input: search
    result: e05af51ff0356158
  - input: move
    result: e1e7d25be4f51cbc
  - input: '2'
    result: 184de645513fbf3c
  - input: '2'
    result: db02cea4166d1155
  - input: search
    result: 1ff8e21036a083eb
  - input: push
    result: e11f0815af5123f1
  - input: move
    result: 860412a3826ee23e
  - input: '3'
    result: 5a70e5ffeab3fbe7
  - input: '1'
    result: e6b0bdced5fddd93
  - input: '2'
    result: 5e28db1693492e00
  - input: read
    result: e6e6e440b15036e1
  - input: move
    result: 5bb4e14ec2c27188
  - input: '3'
    result: 5f2989464f811599
  - input: '3'
    result: 5ed9c4f7f5ca5344
  - input: read
    result: e0b2998b9c889b83
  - input: move
    result: 9908635e5718083e
  - input: '1'
    result: 16c0698581c157b0
  - input: silent". The imp shouts this
    result: e77b9ffdf862e13b
  - input: move
    result: c05e6fe762cb7ec3
  - input: '2'
    result: 235081aa254e23bb
  - input: '2'
    result: a7c9ec9e415e0bdb
  - input: move
    result: d705b4b33957cf2a
  - input: '1'
    result: a4f7496040b8b04a
  - input: '34'
    result: d6004e5f3e8dfc43
  - input: '1'
    result: 8bd1b6b50e1323b4
  - input: '73'
    result: 4070569615c1a97a
  - input: '1'
    result: c8c42b6880fe2677
  - input: literature review
    result: a46e23183b396a9b
  - input: '1'
    result: a1218083139a3b46
  - input: '2'
    result: defd76e4be83dee5
