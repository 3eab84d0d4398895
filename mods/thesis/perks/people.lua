-- People: earn goodwill, live off it, and bring your friends to the exam.

local perks = require("lib.perks")
local triggers = require("lib.triggers")

perks.register("people", {
  {
    id = "regular",
    name = "Regular",
    description = "Entering the lounge gives 2 time, and 1 goodwill for each people perk.",
    on = triggers.door("lounge", function(player)
      player:add_time(2)
      player:add("goodwill", perks.counts(player).people)
    end),
  },
  {
    id = "good_listener",
    name = "Good Listener",
    description = "Whenever you gain goodwill, lose 1 stress.",
    on = triggers.rise("thesis:goodwill", triggers.add("stress", -1)),
  },
  {
    id = "small_talk",
    name = "Small Talk",
    description = "Mingling gives 4 more goodwill.",
    edge = { mingle = 4 },
  },
  {
    id = "study_group",
    name = "Study Group",
    description = "Each right answer gives 2 goodwill.",
    on = { solved = triggers.add("goodwill", 2) },
  },
  {
    id = "old_friends",
    name = "Old Friends",
    description = "People cost 3 less goodwill in exams.",
    edge = { people_price = -3 },
  },
  {
    id = "full_house",
    name = "Full House",
    description = "Begin each exam with 1 mark for every 14 goodwill, up to 3.",
    on = triggers.head_start("goodwill", 14),
  },
  {
    id = "dinner_guest",
    name = "Dinner Guest",
    description = "Whenever you gain goodwill, gain $5.",
    on = triggers.rise("thesis:goodwill", triggers.add("money", 5)),
  },
  {
    id = "delegator",
    name = "Delegator",
    description = "While you have 8 goodwill, whatever costs 2 time or more costs 1 less.",
    on = triggers.fall("time", function(player, e)
      if e.amount <= -2 and player:get("goodwill") >= 8 then
        e.amount = e.amount + 1
      end
    end),
  },
  {
    id = "familiar_face",
    name = "Familiar Face",
    description = "Whenever you gain goodwill, gain 1 more.",
    on = triggers.rise("thesis:goodwill", function(_, e)
      e.amount = e.amount + 1
    end),
  },
  {
    id = "gossip",
    name = "Gossip",
    description = "Entering office hours gives 5 goodwill.",
    unlock = "popular",
    on = triggers.door("office", triggers.add("goodwill", 5)),
  },
  {
    id = "diplomat",
    name = "Diplomat",
    description = "Examiners scorn nothing, and forgive 1 mark short.",
    unlock = "distinction",
    edge = { tact = 1 },
    on = {
      ---@param e table
      ["thesis:exam"] = function(_, e)
        e.forgiven = e.forgiven + 1
      end,
    },
  },
})
