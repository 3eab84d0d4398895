id: faculty
name: The Faculty
version: 1.0.0
description: Deepens The Long Thesis with perks that feed each other, routes, and examiners who fight back.
api: 3
hall: thesis
depends: [thesis]
bots:
  planner: tests/bots/planner.lua
