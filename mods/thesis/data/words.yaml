# The words of puzzles/words.lua.

# For anagrams.
clued:
  - { word: thesis, clue: it is nearly done }
  - { word: tenure, clue: a job for life }
  - { word: lemma, clue: a theorem's assistant }
  - { word: grant, clue: money with a form attached }
  - { word: draft, clue: never the last one }
  - { word: campus, clue: where you have been all this time }
  - { word: journal, clue: it charges you to read your own work }
  - { word: seminar, clue: an hour with biscuits }
  - { word: sample, clue: always too small }
  - { word: margin, clue: too narrow for the proof }
  - { word: lecture, clue: one talks while many rest }
  - { word: diploma, clue: the paper at the end }
  - { word: stipend, clue: almost a wage }
  - { word: theory, clue: where it all works }
  - { word: poster, clue: a paper that you stand next to }
  - { word: beaker, clue: a lab's teacup }

# To be read without their vowels.
phrases:
  - peer review
  - office hours
  - further research
  - literature review
  - conference dinner
  - table of contents
  - control group
  - reading list
  - final draft
  - student loan
  - guest lecture
  - research grant
  - standard deviation
  - graduation day

# Four authors whose order takes a second look.
shelves:
  - [Marsden, Marsh, Marshall, Martin]
  - [Chan, Chandler, Chandra, Chang]
  - [Andersen, Anderson, Andrade, Andrews]
  - [Okada, Okafor, Okamoto, Okeke]
  - [Schmid, Schmidt, Schmitt, Schmitz]
  - [Peters, Petersen, Peterson, Petrov]
  - [Hall, Hallam, Haller, Halliday]

# No word belongs to two lists.
kinds:
  - [Neon, Argon, Cobalt, Sodium, Zinc]
  - [Saturn, Venus, Neptune, Mars, Jupiter]
  - [Sonnet, Haiku, Limerick, Ode, Ballad]
  - [Femur, Tibia, Sternum, Patella, Scapula]
  - [Rhombus, Hexagon, Ellipse, Trapezium, Octagon]
  - [Granite, Basalt, Slate, Marble, Sandstone]
  - [Oboe, Cello, Bassoon, Viola, Trombone]
  - [Danube, Nile, Ganges, Volga, Mekong]
