-- Registers the items in lib/goods.lua, and makes them work. An item with no code here only opens
-- ways in dilemmas, or helps against the dragon.

local effect = require("lib.effect")
local goods = require("lib.goods")

local uses = {}

---@param player Player
function uses.coffee(player)
  effect.apply(player, { time = 3, say = "You can hear colours, and they say to hurry." })
end

---@param player Player
function uses.textbook(player)
  effect.apply(player, { intelligence = 8, say = "The last owner highlighted the right parts." })
end

---@param player Player
---@return boolean? used
function uses.skateboard(player)
  if player:steps_left() <= 1 then
    ui.say("The last step is carpeted in scorch marks. You will have to walk it.")
    return false
  end
  effect.apply(
    player,
    { steps = 2, say = "You glide past two meetings. Security keeps the board." }
  )
end

for id, good in pairs(goods) do
  register.item { id = id, name = good.name, description = good.description, use = uses[id] }
end

local TALKERS = { ["core:professor"] = true, ["core:grad_student"] = true }

---@param player Player
---@param e Event
register.on("change", function(player, e)
  if e.stat == "time" and TALKERS[e.source] and player:has("headphones") then
    e.amount = math.max(e.amount, -1)
  elseif e.stat == "money" and e.source == "hall:search" and player:has("tote") then
    e.amount = e.amount + 4
  end
end, { sources = { "core:professor", "core:grad_student", "hall:search" } })

---@param player Player
register.on("solved", function(player)
  if player:has("duck") then
    effect.apply(player, { time = 1, say = "The duck had it first, but lets you take the credit." })
  end
end, { title = goods.duck.name })
