format: 2
about:
  run: 9c779d935f9b7e24
  player: Zoë
  game: hall
  variant: normal
  seed: 395177713
  seed_chosen: false
  turns: 40
  packs:
  - aces_up
  - core
  - campus
  - klotski
  - lantern
  - minefield
  - roulette
  - thesis
  progress: 1 step to go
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
  steps: 20
  puzzle_weight: 25.0
  rng:
    s:
    - 8796884153635315556
    - 15792044801667101135
    - 17159991979381203031
    - 11959238833254142832
  stats:
    intelligence: 14
    time: 10
    money: 23
  position: 19
  moves: 19
  started: true
  death: null
  items:
    campus:clipboard: 1
  storage:
    campus:
      diary: []
      field: engineering
      mood: 3
      rehearsed: true
      tricks: 3
      warned: true
  seen:
  - campus:food_pantry
  - campus:id_photo
  - campus:library_fine
  - campus:logic_knockout
  - campus:mock_defence
  - campus:paper_idea
  - campus:reply_all
  - campus:seminar
  - campus:store
  - core:ibid
  - roulette:rehearsal
  barred: {}
  strikes: {}
  bookings: []
  landmarks: {}
  expiries: {}
  profile:
    view:
      data:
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
ledger:
- source: hall:move
  stat: time
  amount: -1
  step: 1
- source: core:grunt_work
  stat: time
  amount: -1
  step: 1
- source: hall:move
  stat: time
  amount: -1
  step: 2
- source: campus:library_fine
  stat: money
  amount: -4
  step: 2
- source: hall:move
  stat: time
  amount: -1
  step: 3
- source: campus:food_pantry
  stat: intelligence
  amount: -3
  step: 3
- source: campus:food_pantry
  stat: money
  amount: 12
  step: 3
- source: hall:move
  stat: time
  amount: -1
  step: 4
- source: campus:store
  stat: money
  amount: -7
  step: 4
- source: campus:store
  stat: money
  amount: -4
  step: 4
- source: campus:coffee
  stat: time
  amount: 3
  step: 4
- source: hall:move
  stat: time
  amount: -1
  step: 5
- source: campus:id_photo
  stat: time
  amount: -2
  step: 5
- source: hall:move
  stat: time
  amount: -1
  step: 6
- source: campus:logic_knockout
  stat: intelligence
  amount: -9
  step: 6
- source: hall:read
  stat: intelligence
  amount: 5
  step: 6
- source: hall:read
  stat: time
  amount: -2
  step: 6
- source: hall:read
  stat: intelligence
  amount: 6
  step: 6
- source: hall:read
  stat: time
  amount: -2
  step: 6
- source: hall:move
  stat: time
  amount: -1
  step: 7
- source: core:professor
  stat: time
  amount: -1
  step: 7
- source: core:professor
  stat: intelligence
  amount: 2
  step: 7
- source: hall:move
  stat: time
  amount: -1
  step: 8
- source: campus:paper_idea
  stat: time
  amount: -2
  step: 8
- source: hall:move
  stat: time
  amount: -1
  step: 9
- source: core:grade_papers
  stat: time
  amount: -3
  step: 9
- source: core:grade_papers
  stat: money
  amount: 4
  step: 9
- source: hall:move
  stat: time
  amount: -1
  step: 10
- source: core:grade_papers
  stat: time
  amount: -1
  step: 10
- source: core:grade_papers
  stat: money
  amount: 3
  step: 10
- source: hall:move
  stat: time
  amount: -1
  step: 11
- source: campus:reply_all
  stat: time
  amount: -2
  step: 11
- source: campus:reply_all
  stat: intelligence
  amount: 1
  step: 11
- source: hall:move
  stat: time
  amount: -1
  step: 12
- source: hall:move
  stat: time
  amount: -1
  step: 13
- source: campus:culprit
  stat: intelligence
  amount: -5
  step: 13
- source: hall:move
  stat: time
  amount: -1
  step: 14
- source: hall:move
  stat: time
  amount: -1
  step: 15
- source: core:grade_papers
  stat: time
  amount: -3
  step: 15
- source: core:grade_papers
  stat: money
  amount: 3
  step: 15
- source: hall:move
  stat: time
  amount: -1
  step: 16
- source: campus:seminar
  stat: time
  amount: -2
  step: 16
- source: campus:seminar
  stat: intelligence
  amount: 3
  step: 16
- source: campus:seminar
  stat: money
  amount: 4
  step: 16
- source: hall:move
  stat: time
  amount: -1
  step: 17
- source: core:ibid
  stat: intelligence
  amount: -9
  step: 17
- source: hall:read
  stat: intelligence
  amount: 6
  step: 17
- source: hall:read
  stat: time
  amount: -2
  step: 17
- source: hall:move
  stat: time
  amount: -1
  step: 18
- source: campus:mock_defence
  stat: time
  amount: -2
  step: 18
- source: campus:mock_defence
  stat: intelligence
  amount: 2
  step: 18
- source: hall:move
  stat: time
  amount: -1
  step: 19
- source: core:grunt_work
  stat: time
  amount: -1
  step: 19
inputs: []
prompt: 44c1a3d0cef62cbe
