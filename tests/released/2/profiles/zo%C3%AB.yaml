format: 1
name: Zoë
profile:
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
runs:
- id: e1f82d87ad5f37bb
  reached: 1
  ended: true
- id: 3531c736fc3deeef
  reached: 1
  ended: true
- id: 5b4de2cdd8901498
  reached: 1
  ended: true
  daily: thesis daily 947589870
- id: 9c779d935f9b7e24
  reached: 41
  ended: true
- id: c34d72494a0803bb
  reached: 41
  ended: true
  daily: hall daily 947589870
- id: b8361043ac71278f
  reached: 1
  ended: true
- id: cb3e67ae36319560
  reached: 1
  ended: true
- id: 2640fcf920585493
  reached: 1
  ended: true
- id: 4c07372bf98102dc
  reached: 1
  ended: true
  daily: minefield daily 947589870
- id: 34be873751748e73
  reached: 1
  ended: true
- id: 1f6ec603e807cb6c
  reached: 1
  ended: true
  daily: aces_up daily 947589870
- id: 581ae1a3baaa0484
  reached: 1
  ended: true
- id: 0976798db9cc14e7
  reached: 1
  ended: true
- id: 3513ad6a8ffb27d2
  reached: 139
  ended: false
- id: 6d503920711d6606
  reached: 49
  ended: false
