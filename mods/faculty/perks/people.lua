-- People: work the room, and the order of the rounds.

local perks = require("lib.perks")

perks.register("people", {
  {
    id = "word_of_mouth",
    name = "Word of Mouth",
    description = "People earn 1 more mark for every 8 goodwill that you have.",
    feeds = { "applause" },
    add = perks.for_every("people", "goodwill", 8),
  },
  {
    id = "applause",
    name = "Applause",
    description = "A round gives 1 goodwill for every 2 marks that it earns.",
    on = {
      ["thesis:shown"] = function(player, e)
        player:add("goodwill", math.floor(e.marks / 2))
      end,
    },
  },
  {
    id = "warm_up",
    name = "Warm-up Act",
    description = "The round after people earns 4 more marks.",
    feeds = { "encore" },
    add = function(it)
      return it.e.last == "people" and 4
    end,
  },
  {
    id = "heckler",
    name = "Heckler",
    description = "The round after people earns 2 more marks, and the examiner's move in it fails.",
    add = function(it)
      return it.e.last == "people" and 2
    end,
  },
  {
    id = "networker",
    name = "Networker",
    description = "A way earns 2 more marks the first time that you use it in an exam.",
    feeds = { "summing_up" },
    add = function(it)
      return not it.exam.used[it.way.approach] and 2
    end,
  },
  {
    id = "encore",
    name = "Encore",
    description = "The way that you used last round earns a third more, unless a question.",
    rare = true,
    times = function(it)
      return it.way.approach == it.e.last and not it.way.questions and 4 / 3
    end,
  },
})
