-- Grind: Results by the armful, and stress put to work.

local perks = require("lib.perks")

perks.register("grind", {
  {
    id = "twin_study",
    name = "Twin Study",
    description = "You may show two Results at once, for half as much again.",
    rare = true,
    feeds = { "salami", "replication" },
    offer = function(player, e)
      for index, way in ipairs(e.list) do
        if way.approach == "result" and player:count("thesis:result") >= 2 then
          table.insert(e.list, index + 1, {
            approach = "result",
            label = "Show two results",
            marks = way.marks,
            spends = { ["thesis:result"] = 2 },
            needs = way.needs,
          })
          return
        end
      end
    end,
    times = function(it)
      return it.way.approach == "result" and it.way.spends["thesis:result"] == 2 and 1.5
    end,
  },
  {
    id = "salami",
    name = "Salami Slicing",
    description = "As each exam begins, get a Result, and another for every 3 that you had.",
    feeds = { "replication" },
    on = {
      ["thesis:exam"] = function(player)
        player:give("thesis:result", 1 + math.floor(player:count("thesis:result") / 3))
      end,
    },
  },
  {
    id = "replication",
    name = "Replication",
    description = "A Result earns 1 more mark for every 4 Results that you hold.",
    add = function(it)
      return it.way.approach == "result" and math.floor(it.player:count("thesis:result") / 4)
    end,
  },
  {
    id = "white_knuckles",
    name = "White Knuckles",
    description = "Every way earns 1 more mark for every 4 stress that you hold.",
    feeds = { "last_stand" },
    add = function(it)
      return math.floor(it.player:get("stress") / 4)
    end,
  },
  {
    id = "last_stand",
    name = "Last Stand",
    description = "While you have 10 stress, every way earns half as much again.",
    rare = true,
    times = function(it)
      return it.player:get("stress") >= 10 and 1.5
    end,
  },
  {
    id = "catharsis",
    name = "Catharsis",
    description = "Grind gets you a Result, and showing a Result takes off 3 stress.",
    feeds = { "replication" },
    on = {
      ["thesis:shown"] = function(player, e)
        if e.way.approach == "grind" then
          player:give("thesis:result")
        elseif e.way.approach == "result" then
          player:add("stress", -3)
        end
      end,
    },
  },
})
