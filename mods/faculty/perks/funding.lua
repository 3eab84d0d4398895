-- Funding: spend big, and get it back.

local perks = require("lib.perks")

---@param way ExamWay
---@return number
local function dollars(way)
  return -((way.costs or {}).money or 0)
end

perks.register("funding", {
  {
    id = "deep_pockets",
    name = "Deep Pockets",
    description = "Funding earns 1 more mark for every $45 that you have.",
    feeds = { "overheads" },
    add = perks.for_every("funding", "money", 45),
  },
  {
    id = "overheads",
    name = "Overheads",
    description = "Each round of an exam pays $2 for each mark that it earns.",
    feeds = { "reassuringly_dear" },
    on = {
      ["thesis:shown"] = function(player, e)
        player:add_money(2 * e.marks)
      end,
    },
  },
  {
    id = "reassuringly_dear",
    name = "Reassuringly Dear",
    description = "A way earns 1 more mark for every $8 of its price.",
    add = function(it)
      return math.floor(dollars(it.way) / 8)
    end,
  },
  {
    id = "bulk_order",
    name = "Bulk Order",
    description = "Funding's price never rises during an exam.",
    feeds = { "white_elephant", "encore" },
    offer = function(_, e)
      local first = storage.exam.prices
      for _, way in ipairs(e.list) do
        if way.approach == "funding" then
          local form = way.bold and "bold" or "plain"
          first[form] = first[form] or way.costs.money
          way.costs.money = first[form]
        end
      end
    end,
  },
  {
    id = "bought_data",
    name = "Bought Data",
    description = "Using funding in an exam gets you a Result, or two if it is bold.",
    feeds = { "twin_study", "replication" },
    on = {
      ["thesis:shown"] = function(player, e)
        if e.way.approach == "funding" then
          player:give("thesis:result", e.way.bold and 2 or 1)
        end
      end,
    },
  },
  {
    id = "white_elephant",
    name = "White Elephant",
    description = "Bold ways earn a quarter more.",
    rare = true,
    times = function(it)
      return it.way.bold and 1.25
    end,
  },
})
