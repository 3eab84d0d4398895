format: 2
about:
  run: e56d90ad9fc2021d
  player: Zoë
  game: klotski
  variant: '3'
  seed: 483063010
  seed_chosen: false
  turns: 3
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - lantern
  - minefield
  - roulette
  - thesis
  progress: 3 moves
variant:
  heading: Level 3
  id: '3'
  layout: .BB./CDDE/CAAE/FAAG/FHIG
  name: Side Step
  optimum: 7
  title: Side Step (7 moves)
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
    - 1147005403146650759
    - 14490842313499273387
    - 2461943708468793305
    - 13057441999360621818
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
      data:
        aces_up:
          discards: 12
        klotski:
          level 1: 3
          level 2: 5
        lantern:
          moths: 6
        minefield:
          wins: 1
        thesis:
          ending fail: 1
          ending grind: 1
          level: 1
          met campus:extension: 2
          met campus:fire_drill: 2
          met campus:form_found: 2
          met campus:goose: 2
          met campus:nap: 1
          met campus:store: 2
          met campus:words_listen: 2
          met thesis:already_done: 2
          met thesis:anagram: 1
          met thesis:assistant: 2
          met thesis:beam_time: 1
          met thesis:binary: 1
          met thesis:bus: 2
          met thesis:carrel: 1
          met thesis:catalogue: 1
          met thesis:closing_time: 2
          met thesis:cluster: 1
          met thesis:coffee_rig: 1
          met thesis:committee: 1
          met thesis:compound_interest: 2
          met thesis:consulting: 1
          met thesis:crying: 2
          met thesis:culture_1: 1
          met thesis:culture_2: 2
          met thesis:date: 1
          met thesis:deadline_junkie: 1
          met thesis:delegator: 2
          met thesis:draft: 1
          met thesis:error_bars: 1
          met thesis:expenses: 1
          met thesis:favour: 1
          met thesis:fridge: 1
          met thesis:fumes: 1
          met thesis:good_listener: 2
          met thesis:grant: 1
          met thesis:grant_report: 1
          met thesis:ibid: 2
          met thesis:marginalia: 1
          met thesis:mean: 2
          met thesis:mice: 1
          met thesis:missing_vowels: 2
          met thesis:mug_1: 2
          met thesis:nervous_energy: 2
          met thesis:next_term: 2
          met thesis:night_owl: 1
          met thesis:null_result: 1
          met thesis:numerals: 2
          met thesis:odd_one_out: 1
          met thesis:open_day: 1
          met thesis:outlier: 1
          met thesis:outlier_back: 1
          met thesis:overhead: 1
          met thesis:overlap: 2
          met thesis:overrun: 1
          met thesis:paywall: 2
          met thesis:potluck: 1
          met thesis:power_nap: 1
          met thesis:pub_quiz: 1
          met thesis:public: 1
          met thesis:queue: 1
          met thesis:quiz_champion: 1
          met thesis:rare_books: 1
          met thesis:recall: 2
          met thesis:red_ink: 1
          met thesis:regular: 1
          met thesis:reviewer: 2
          met thesis:royalties: 2
          met thesis:sabbatical: 2
          met thesis:safety: 1
          met thesis:shelving: 2
          met thesis:spill: 1
          met thesis:stacks: 2
          met thesis:steady_hands: 1
          met thesis:study_group: 1
          met thesis:summer_school: 2
          met thesis:syllogism: 1
          met thesis:teaching: 2
          met thesis:technician: 1
          met thesis:turns: 1
          met thesis:undergrad: 1
          met thesis:viral: 2
          met thesis:vow: 1
          passed thesis:committee: 1
          passed thesis:ibid: 1
          passed thesis:public: 1
          passed thesis:safety: 1
          runs: 2
          wins: 1
      achievements:
      - klotski:out
      - lantern:moths
      - minefield:clear
      - roulette:spotless
      - thesis:doctor
      - thesis:explorer
      - thesis:flawless
      - thesis:genius
      - thesis:grind
      - thesis:nocturnal
      - thesis:prolific
      - thesis:rich
    operations: {}
    awards: []
ledger: []
inputs:
- !board
  game: klotski:klotski
  version: 1
  variant:
    heading: Level 3
    id: '3'
    layout: .BB./CDDE/CAAE/FAAG/FHIG
    name: Side Step
    optimum: 7
    title: Side Step (7 moves)
  hints: 0
  deal:
    s:
    - 1147005403146650759
    - 14490842313499273387
    - 2461943708468793305
    - 13057441999360621818
  now:
    state:
      heading: Level 3
      last: F
      layout: CBBE/CDDE/FAA./FAAG/.HIG
      name: Side Step
      optimum: 7
    rng:
      s:
      - 1147005403146650759
      - 14490842313499273387
      - 2461943708468793305
      - 13057441999360621818
    moves: 3
  entry_began: null
  undo:
  - state:
      heading: Level 3
      layout: .BB./CDDE/CAAE/FAAG/FHIG
      name: Side Step
      optimum: 7
    rng:
      s:
      - 1147005403146650759
      - 14490842313499273387
      - 2461943708468793305
      - 13057441999360621818
    moves: 0
  - state:
      heading: Level 3
      last: C
      layout: CBB./CDDE/.AAE/FAAG/FHIG
      name: Side Step
      optimum: 7
    rng:
      s:
      - 1147005403146650759
      - 14490842313499273387
      - 2461943708468793305
      - 13057441999360621818
    moves: 1
  - state:
      heading: Level 3
      last: E
      layout: CBBE/CDDE/.AA./FAAG/FHIG
      name: Side Step
      optimum: 7
    rng:
      s:
      - 1147005403146650759
      - 14490842313499273387
      - 2461943708468793305
      - 13057441999360621818
    moves: 2
  redo: []
  given_up: false
  milliseconds: 1
prompt: null
