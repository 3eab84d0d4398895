-- Theory: gather intelligence, answer questions, and argue.

local perks = require("lib.perks")
local triggers = require("lib.triggers")

perks.register("theory", {
  {
    id = "speed_reader",
    name = "Speed Reader",
    description = "Reading gives 7 more intelligence.",
    edge = { read = 7 },
  },
  {
    id = "marginalia",
    name = "Marginalia",
    description = "Entering the library gives 3 intelligence for each theory perk.",
    on = triggers.door(
      "library",
      triggers.add("intelligence", function(player)
        return 3 * perks.counts(player).theory
      end)
    ),
  },
  {
    id = "quiz_champion",
    name = "Quiz Champion",
    description = "Each right answer gives 5 intelligence.",
    on = { solved = triggers.add("intelligence", 5) },
  },
  {
    id = "occams_razor",
    name = "Occam's Razor",
    description = "Theory costs 5 less intelligence in exams.",
    edge = { theory_price = -5 },
  },
  {
    id = "well_read",
    name = "Well Read",
    description = "Each right answer takes off 1 stress.",
    on = { solved = triggers.add("stress", -1) },
  },
  {
    id = "ivory_tower",
    name = "Ivory Tower",
    description = "While you have 30 intelligence, each rise in stress is 1 less.",
    on = triggers.rise("thesis:stress", function(player, e)
      if player:intelligence() >= 30 then
        e.amount = e.amount - 1
      end
    end),
  },
  {
    id = "shower_thoughts",
    name = "Shower Thoughts",
    description = "Whenever stress falls, gain 4 intelligence.",
    on = triggers.fall("thesis:stress", function(player)
      if player:get("stress") > 0 then
        player:add_intelligence(4)
      end
    end),
  },
  {
    id = "long_memory",
    name = "Long Memory",
    description = "Begin each exam with 1 mark for every 90 intelligence, up to 3.",
    on = triggers.head_start("intelligence", 90),
  },
  {
    id = "daydreamer",
    name = "Daydreamer",
    description = "Each step gives 2 intelligence.",
    on = { step = triggers.add("intelligence", 2) },
  },
  {
    id = "royalties",
    name = "Royalties",
    description = "Whenever you gain 5 or more intelligence, gain $3.",
    unlock = "genius",
    on = triggers.rise("intelligence", function(player, e)
      if e.amount >= 5 then
        player:add_money(3)
      end
    end),
  },
  {
    id = "lateral_thinker",
    name = "Lateral Thinker",
    description = "Entering the unknown gives 7 intelligence.",
    unlock = "explorer",
    on = triggers.door("unknown", triggers.add("intelligence", 7)),
  },
})
