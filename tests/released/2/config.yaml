# Shelby's settings. Every key is optional: remove the "# " before a line to use it.

# A pack that is not named here is on. "shelby mods list" shows them all.
# packs:
#   roulette: false
#   night_shift: { enabled: true, weight_scale: 0.5, settings: { ghosts: 5 } }

# How likely an entry is against the others; 0 is never. "shelby mods odds" shows them all.
# weights:
#   core:professor: 20

# A stat starts at a number, or at a roll in [low, high]. Changed rules rank under "custom".
# hall:
#   steps: 20
#   puzzle_weight: 25
#   intelligence: [8, 25]
#   time: [44, 52]
#   money: [8, 25]

# Volumes, from 0 to 100.
# audio:
#   music: 30
#   effects: 70

# display: auto        # auto, line, full or spoken
# text_speed: normal   # instant, normal or slow
text_speed: instant
audio:
  music: 10
display: line

# A short hall, for the bus.
hall: { steps: 6, puzzle_weight: 10, intelligence: [20, 25], time: 30, money: [8, 9] }
weights:
  core:professor: 40
packs:
  campus: { weight_scale: 0.5 }
  lantern: { settings: { moths: 2 } }
  roulette: false
