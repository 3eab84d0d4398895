-- Theory: right answers, and what follows from them.

local perks = require("lib.perks")

perks.register("theory", {
  {
    id = "corollary",
    name = "Corollary",
    description = "Once an exam, a right answer doubles the next round, by up to 12 marks, "
      .. "if that is no question.",
    rare = true,
    feeds = { "first_principles" },
    times = function(it)
      local is_due = it.exam.was_right and not it.exam.has_doubled and not it.way.questions
      return is_due and 1 + math.min(1, 12 / it.way.marks)
    end,
  },
  {
    id = "first_principles",
    name = "First Principles",
    description = "Theory counts as a right answer, and earns 1 more mark.",
    feeds = { "momentum", "good_question" },
    add = function(it)
      return it.way.approach == "theory" and 1
    end,
  },
  {
    id = "momentum",
    name = "Momentum",
    description = "Each right answer adds 2 marks to every later round of that exam.",
    add = function(it)
      return 2 * it.exam.rights
    end,
  },
  {
    id = "lemmas",
    name = "Chain of Lemmas",
    description = "Theory earns 2 more marks for each time that you have used it in this exam.",
    feeds = { "encore" },
    add = function(it)
      return it.way.approach == "theory" and 2 * (it.exam.used.theory or 0)
    end,
  },
  {
    id = "show_off",
    name = "Show-off",
    description = "Questions earn 1 more mark for every 2 theory perks, and 1 besides.",
    feeds = { "momentum" },
    add = function(it)
      return it.way.questions and 1 + math.floor(it.e.counts.theory / 2)
    end,
  },
  {
    id = "deep_thought",
    name = "Deep Thought",
    description = "Theory earns 1 more mark for every 18 intelligence that you have.",
    add = perks.for_every("theory", "intelligence", 18),
  },
})
