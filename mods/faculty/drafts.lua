-- A say in the draft: offers that notice the build, a paid reroll, and a reward for taking none.

local perks = require("lib.perks")

---What a perk's weight is multiplied by: for being rare, for each held perk of its tag, and for
---each held perk that it feeds.
local RARE, PER_TAG, PER_PARTNER = 0.25, 0.15, 2
---Beside a rare perk, any other is as good as never drawn.
local ONLY = 1e6
---Beside these pass marks, some of the Thesis's perks are hardly more than their tags. They still
---come now and then, so that a journal can be filled.
local SLIGHT = { "long_memory", "endowment", "full_house", "well_read", "sofa_diver", "power_nap" }
local SELDOM = 0.1
local REROLL, REROLL_RISE = 6, 6
local REST = { time = 4, stress = -4 }

---@return integer
local function reroll_price()
  return REROLL + REROLL_RISE * #(storage.passed_over or {})
end

---@param player Player
---@param e table
local function weigh(player, e)
  for tag, count in pairs(e.counts) do
    e.weights[tag] = 1 + PER_TAG * count
  end
  e.count = storage.is_rare_draft and 2 or e.count
  e.weights.rare = storage.is_rare_draft and ONLY or RARE
  ---@param id string
  ---@param factor number
  local function favour(id, factor)
    e.weights[id] = (e.weights[id] or 1) * factor
  end
  for _, perk in ipairs(perks.ALL) do
    for _, partner in ipairs(perk.feeds or {}) do
      favour("faculty:" .. perk.id, player:has(partner) and PER_PARTNER or 1)
      favour("faculty:" .. partner, player:has(perk.id) and PER_PARTNER or 1)
    end
  end
  for _, id in ipairs(SLIGHT) do
    favour("thesis:" .. id, SELDOM)
  end
  for _, offer in ipairs(storage.passed_over or {}) do
    for _, id in ipairs(offer) do
      favour(id, 1 / ONLY)
    end
  end
end

---@param player Player
---@param e table
register.on("thesis:draft", function(player, e)
  if not storage.is_enrolled then
    for _, perk in ipairs(perks.ALL) do
      e.weights["faculty:" .. perk.id] = 0
    end
    return
  end
  weigh(player, e)
  local price = -player:quote("money", -reroll_price(), "redraft")
  table.insert(e.others, {
    label = ("Ask what else there is (-$%g)"):format(math.abs(price)),
    key = "reroll",
    disabled = player:money() <= price,
  })
  local time, stress = player:quote("time", REST.time), player:quote("stress", REST.stress)
  local rest = ("Take a week off instead (%+g time, %+g stress)"):format(time, stress)
  table.insert(e.others, { label = rest, key = "skip" })
end)

---@param player Player
---@param e table
register.on("thesis:drafted", function(player, e)
  if e.key == "reroll" then
    player:add_money(-reroll_price())
    storage.passed_over = storage.passed_over or {}
    table.insert(storage.passed_over, e.offered)
    e.again = true
    return
  elseif e.key == "skip" then
    player:add_time(REST.time)
    player:add("stress", REST.stress)
  end
  storage.passed_over, storage.is_rare_draft = nil, nil
end, { id = "redraft", title = "drafts" })
