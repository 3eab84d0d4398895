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
  fair: 123aff7d2078d318
  stall: f3435e922633feb5
games:
- start:
    format: 2
    about:
      run: 2c6c3786106363fb
      player: José
      game: fair
      variant: normal
      seed: 289887663
      seed_chosen: false
      went_back: true
      turns: 15
      packs:
      - fair
      - stall
      mods:
      - stall
      progress: 5 steps to go
    variant:
      id: normal
      title: Normal
    made_with:
      fair:
        version: 1.0.0
        fingerprint: 123aff7d2078d318
      stall:
        version: 1.0.0
        fingerprint: f3435e922633feb5
    checkpoint:
      steps: 10
      puzzle_weight: 1.0
      rng:
        s:
        - 9417821863830848452
        - 7213863996743589002
        - 2451455791440325106
        - 49502654206565924
      stats:
        fair:legs: 22
        fair:tokens: 25
      position: 4
      moves: 4
      started: true
      death: null
      items:
        fair:skates: 1
        stall:clover: 1
      storage:
        stall:
          offers: 2
      seen: []
      barred: {}
      strikes: {}
      bookings: []
      landmarks: {}
      expiries:
        fair:skates: 6
      profile:
        view:
          data:
            fair:
              last:
                at: 4
                word: '李: [雷]'
              loudest: 9
              rides: 11
            stall:
              offers: 3
          achievements:
          - fair:regular
        operations:
          fair:
            last: !set
              at: 4
              word: '李: [雷]'
            loudest: !adjust
              add: 0.0
              at_least: 3.0
              at_most: null
              if_unset: 3.0
            rides: !adjust
              add: 2.0
              at_least: null
              at_most: null
              if_unset: 2.0
          stall:
            offers: !adjust
              add: 2.0
              at_least: null
              at_most: null
              if_unset: 2.0
        awards:
        - fair:regular
    ledger:
    - source: hall:move
      stat: fair:legs
      amount: -2
      step: 1
    - source: fair:ride
      stat: fair:tokens
      amount: 9
      step: 1
    - source: hall:move
      stat: fair:legs
      amount: -2
      step: 2
    - source: stall:clover
      stat: fair:tokens
      amount: 1
      step: 2
    - source: hall:move
      stat: fair:legs
      amount: -2
      step: 3
    - source: fair:ride
      stat: fair:tokens
      amount: 9
      step: 3
    - source: stall:clover
      stat: fair:tokens
      amount: 1
      step: 3
    - source: hall:move
      stat: fair:legs
      amount: -2
      step: 4
    - source: fair:booth
      stat: fair:tokens
      amount: -1
      step: 4
    - source: stall:clover
      stat: fair:tokens
      amount: 1
      step: 4
    inputs:
    - !answer
      prompt: 44c1a3d0cef62cbe
      text: move
    - !answer
      prompt: 5e87cb26a169bf6e
      text: '2'
    prompt: b6b51fd73cc4d98b
  turns:
  - result: 60480f3f985b8dcf
  - input: '李: [雷]'
    result: e0be4c666e2c050b
  - input: y
    result: b00eb16ced918aff
  - input: move
    result: 180fd96367d3c898
  - input: '2'
    result: 394c18e81575842b
  - input: '李: [雷]'
    result: 70660a749523006f
  - input: y
    result: f0843ae39ca5c966
  - input: move
    result: c5f88e1a84672398
  - input: y
    result: fb8c2324aba8d003
  - input: y
    result: af3d210087771858
  - input: move
    result: 3e13538bef170dde
  - input: '1'
    result: c53a464c9f6cc3cb
  - input: '李: [雷]'
    result: dad107d000688fc3
  - input: y
    result: d72e7ef72c5af27b
  - input: move
    result: b9b2f47afe81d41f
  - input: y
    result: 256d1eeb35bb8c6c
  - input: y
    result: 3da1cb17730ff711
  - input: move
    result: 2578031273a69b77
  - input: y
    result: 470b6c04c77f5d8d
  - input: y
    result: 257a92534d3b56f0
