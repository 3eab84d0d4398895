-- Teaching: save time, and say it again.

local perks = require("lib.perks")

perks.register("teaching", {
  {
    id = "lesson_plan",
    name = "Lesson Plan",
    description = "Teaching earns 1 more mark for every 4 time that you have.",
    feeds = { "sabbatical", "good_question" },
    add = perks.for_every("teaching", "time", 4),
  },
  {
    id = "sabbatical",
    name = "Sabbatical",
    description = "As each exam begins, gain 4 time for each year.",
    on = {
      ["thesis:exam"] = function(player, e)
        player:add_time(4 * e.year)
      end,
    },
  },
  {
    id = "good_question",
    name = "Good Question",
    description = "The round after a right answer earns 2 more marks, and you gain 2 time.",
    add = function(it)
      return it.exam.was_right and 2
    end,
    on = {
      ["thesis:shown"] = function(player)
        player:add_time((storage.exam or {}).was_right and 2 or 0)
      end,
    },
  },
  {
    id = "recap",
    name = "Recap",
    description = "Teaching earns as much as the round before did, if that is more.",
    rare = true,
    feeds = { "corollary", "twin_study" },
    times = function(it)
      return it.way.approach == "teaching" and math.max(1, it.exam.last_marks / it.way.marks)
    end,
  },
  {
    id = "summing_up",
    name = "Summing Up",
    description = "The last round earns 3 more marks for each different way that you have used.",
    add = function(it)
      local different = 0
      for _ in pairs(it.exam.used) do
        different = different + 1
      end
      return it.e.round == it.e.rounds and 3 * different
    end,
  },
  {
    id = "to_the_test",
    name = "Teach to the Test",
    description = "The favoured way earns 2 more marks, and so does teaching.",
    feeds = { "networker" },
    add = function(it)
      return (it.way.approach == it.e.favours or it.way.approach == "teaching") and 2
    end,
  },
  {
    id = "repetition",
    name = "Repetition",
    description = "Teaching earns 3 more marks for each time that you have used it in this exam.",
    feeds = { "encore", "sabbatical" },
    add = function(it)
      return it.way.approach == "teaching" and 3 * (it.exam.used.teaching or 0)
    end,
  },
  {
    id = "eager_students",
    name = "Eager Students",
    description = "Every other step costs no time.",
    feeds = { "lesson_plan" },
    on = {
      change = function(player, e)
        if e.source == "hall:move" and e.amount < 0 and player:position() % 2 == 1 then
          e.amount = e.amount + 1
        end
      end,
    },
  },
})
