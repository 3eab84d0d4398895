-- Grind: run on stress, shed it just in time, and pile up results.

local perks = require("lib.perks")
local triggers = require("lib.triggers")

perks.register("grind", {
  {
    id = "night_owl",
    name = "Night Owl",
    description = "An all-nighter gives 3 more time.",
    edge = { push = 3 },
  },
  {
    id = "deadline_junkie",
    name = "Deadline Junkie",
    description = "While you have 6 stress, each round of an exam earns 1 more mark.",
    on = {
      ---@param player Player
      ---@param e table
      ["thesis:round"] = function(player, e)
        e.bonus = e.bonus + (player:get("stress") >= 6 and 1 or 0)
      end,
    },
  },
  {
    id = "thick_skin",
    name = "Thick Skin",
    description = "Each exam forgives 1 mark short for every 2 grind perks.",
    on = {
      ---@param player Player
      ---@param e table
      ["thesis:exam"] = function(player, e)
        e.forgiven = e.forgiven + math.floor(perks.counts(player).grind / 2)
      end,
    },
  },
  {
    id = "steady_hands",
    name = "Steady Hands",
    description = "An experiment gives 1 more Result, and takes 2 less time.",
    edge = { experiment = 1, experiment_time = -2 },
  },
  {
    id = "nervous_energy",
    name = "Nervous Energy",
    description = "Whenever stress rises, gain 2 intelligence and $2.",
    on = triggers.rise("thesis:stress", function(player)
      player:add_intelligence(2)
      player:add_money(2)
    end),
  },
  {
    id = "second_wind",
    name = "Second Wind",
    description = "As each exam begins, lose 2 stress for each grind perk.",
    on = {
      ["thesis:exam"] = triggers.add("stress", function(player)
        return -2 * perks.counts(player).grind
      end),
    },
  },
  {
    id = "power_nap",
    name = "Power Nap",
    description = "Resting takes off 3 more stress.",
    edge = { rest = 3 },
  },
  {
    id = "fumes",
    name = "Running on Fumes",
    description = "While you have 6 stress, steps cost no time.",
    on = triggers.free_step(function(player)
      return player:get("stress") >= 6
    end),
  },
  {
    id = "lab_rat",
    name = "Lab Rat",
    description = "Entering the lab takes off 1 stress for each grind perk.",
    on = triggers.door(
      "lab",
      triggers.add("stress", function(player)
        return -perks.counts(player).grind
      end)
    ),
  },
  {
    id = "error_bars",
    name = "Tiny Error Bars",
    description = "A Result earns 1 more mark.",
    unlock = "prolific",
    edge = { result = 1 },
  },
  {
    id = "muscle_memory",
    name = "Muscle Memory",
    description = "Grind earns 1 more mark in exams.",
    unlock = "nocturnal",
    edge = { grind = 1 },
  },
})
