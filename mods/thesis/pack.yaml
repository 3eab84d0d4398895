id: thesis
name: The Long Thesis
version: 1.0.0
description: A hall of three years, with doors, perks, examiners and eight levels.
api: 3
hall: thesis
invitation: Three years of doors, perks and examiners
optional_depends: [core, campus]
bots:
  sensible: tests/bots/sensible.lua
