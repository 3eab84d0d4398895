-- Statuses, good and bad. A bad one never takes the last of a stat by itself.

local perks = require("lib.perks")
local triggers = require("lib.triggers")
local years = require("lib.years")

---@param stat string
---@param amount integer
---@return table<string, Reaction>
local function each_step(stat, amount)
  return {
    step = function(player)
      years.pinch(player, stat, amount)
    end,
  }
end

local STATUSES = {
  {
    id = "caffeinated",
    name = "Caffeinated",
    description = "3 steps cost no time",
    lasts = 3,
    on = triggers.free_step(function()
      return true
    end),
  },
  {
    id = "inspired",
    name = "Inspired",
    description = "4 steps give 3 intelligence each",
    lasts = 4,
    on = each_step("intelligence", 3),
  },
  {
    id = "serene",
    name = "Serene",
    description = "4 steps take off 1 stress each",
    lasts = 4,
    on = { step = triggers.add("stress", -1) },
  },
  {
    id = "salaried",
    name = "Salaried",
    description = "4 steps pay $3 each",
    lasts = 4,
    on = each_step("money", 3),
  },
  {
    id = "flu",
    name = "Flu",
    description = "3 steps cost 1 more time",
    lasts = 3,
    on = each_step("time", -1),
  },
  {
    id = "doubt",
    name = "Self-doubt",
    description = "3 steps add 1 stress each",
    lasts = 3,
    on = each_step("stress", 1),
  },
  {
    id = "foggy",
    name = "Foggy",
    description = "no intelligence gained for 3 steps",
    lasts = 3,
    on = triggers.rise("intelligence", function(_, e)
      e.amount = 0
    end),
  },
  {
    id = "overdrawn",
    name = "Overdrawn",
    description = "4 steps cost $2 each",
    lasts = 4,
    on = each_step("money", -2),
  },
  {
    id = "disgraced",
    name = "Disgraced",
    description = "no goodwill gained for 5 steps",
    lasts = 5,
    on = triggers.rise("thesis:goodwill", function(_, e)
      e.amount = 0
    end),
  },
  -- This one lasts until the next exam, and it stacks.
  { id = "rehearsed", name = "Rehearsed", description = "+1 mark a round in the next exam" },
}

for _, status in ipairs(STATUSES) do
  status.kind, status.weight = "status", 0
  register.item(status)
end

perks.add_edge("rehearsed", { round = 1 })
perks.add_edge("flu", { step_time = 1 })
