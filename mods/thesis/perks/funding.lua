-- Funding: make money, let it work, and buy what the examiners want.

local perks = require("lib.perks")
local triggers = require("lib.triggers")

perks.register("funding", {
  {
    id = "stipend",
    name = "Stipend",
    description = "Each step pays $2.",
    on = { step = triggers.add("money", 2) },
  },
  {
    id = "compound_interest",
    name = "Compound Interest",
    description = "As each exam begins, gain $1 for every $3 that you have, up to $25.",
    on = {
      ["thesis:exam"] = triggers.add("money", function(player)
        return math.min(25, math.floor(player:money() / 3))
      end),
    },
  },
  {
    id = "expense_account",
    name = "Expense Account",
    description = "You pay $3 less than any posted price or loss.",
    on = triggers.fall("money", function(_, e)
      e.amount = math.min(0, e.amount + 3)
    end),
  },
  {
    id = "consultant",
    name = "Consultant",
    description = "Entering office hours pays $3 for each funding perk.",
    on = triggers.door(
      "office",
      triggers.add("money", function(player)
        return 3 * perks.counts(player).funding
      end)
    ),
  },
  {
    id = "sofa_diver",
    name = "Sofa Diver",
    description = "Searching finds $5 more.",
    edge = { search = 5 },
  },
  {
    id = "retail_therapy",
    name = "Retail Therapy",
    description = "Spending $5 or more at once takes off 1 stress.",
    on = triggers.fall("money", function(player, e)
      if e.amount <= -5 and player:get("stress") > 0 then
        player:add("stress", -1)
      end
    end),
  },
  {
    id = "matching_funds",
    name = "Matching Funds",
    description = "Whenever you gain $5 or more, gain $3 more.",
    on = triggers.rise("money", function(_, e)
      if e.amount >= 5 then
        e.amount = e.amount + 3
      end
    end),
  },
  {
    id = "endowment",
    name = "Endowment",
    description = "Begin each exam with 1 mark for every $140, up to 3.",
    on = triggers.head_start("money", 140),
  },
  {
    id = "assistant",
    name = "Research Assistant",
    description = "As each exam begins, get a Result, or two if you have $40.",
    on = {
      ---@param player Player
      ["thesis:exam"] = function(player)
        player:give("result", player:money() >= 40 and 2 or 1)
      end,
    },
  },
  {
    id = "taxi_habit",
    name = "Taxi Habit",
    description = "While you have $25, every third step costs no time.",
    unlock = "rich",
    on = triggers.free_step(function(player)
      return player:money() >= 25 and player:position() % 3 == 0
    end),
  },
  {
    id = "prize_hunter",
    name = "Prize Hunter",
    description = "Each right answer pays $5.",
    unlock = "flawless",
    on = { solved = triggers.add("money", 5) },
  },
})
