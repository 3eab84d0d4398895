-- A generated puzzle: a new sum each time, staking either stat.

local stakes = require("lib.stakes")

register.puzzle {
  id = "sum",
  title = "an imp's sums",
  weight = 4,
  intro = "An imp is filling in a grant budget, and has run out of fingers.",
  right = "The imp writes it down, and adds half again for overhead.",
  ---@return PuzzleQuestion
  generate = function()
    local a, b = rng.int(11, 89), rng.int(11, 89)
    local stake = rng.chance(0.5) and stakes.intelligence or stakes.money
    return {
      question = ("What is %d + %d?"):format(a, b),
      answers = { a + b },
      reward = stake.reward,
      penalty = stake.penalty,
      wrong = ("The auditors make it %d. The imp gives them your name."):format(a + b),
    }
  end,
}
