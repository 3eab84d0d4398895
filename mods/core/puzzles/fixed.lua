-- Registers every puzzle in data/puzzles.yaml, with the stakes of the list that it is in.

local stakes = require("lib.stakes")

-- Puzzles with one title add up together in a run's summary.
local TITLES = { intelligence = "imps' questions", money = "imps' wagers" }

local puzzles = pack.data("data/puzzles.yaml")

for _, stat in ipairs { "intelligence", "money" } do
  for _, puzzle in ipairs(puzzles[stat]) do
    register.puzzle {
      id = puzzle.id,
      title = TITLES[stat],
      intro = puzzle.intro,
      question = puzzle.question,
      answers = puzzle.answers,
      choices = puzzle.choices,
      correct = puzzle.correct,
      shuffle = puzzle.choices and true,
      reward = stakes[stat].reward,
      penalty = stakes[stat].penalty,
      right = puzzle.right,
      wrong = puzzle.wrong,
    }
  end
end
