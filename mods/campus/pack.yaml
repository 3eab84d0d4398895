id: campus
name: Campus Life
version: 1.1.0
description: Fields of study, dilemmas, quests, a store, many more puzzles, and the dragon.
api: 3
optional_depends: [core]
settings:
  field: ask # or mathematics, economics, engineering or philosophy
