-- The campus store: a different shelf each run, and as many purchases as the player can stand.

local goods = require("lib.goods")

local SHELF = 4

---@param player Player
---@return string[] ids
local function stock(player)
  local ids = {}
  for id, good in pairs(goods) do
    if good.price and not player:has(id) then
      ids[#ids + 1] = id
    end
  end
  -- Sorted first, so that a seed's shelf doesn't depend on how `pairs` happens to order a table.
  table.sort(ids)
  return { unpack(rng.shuffle(ids), 1, math.min(SHELF, #ids)) }
end

---@param player Player
---@param shelf string[]
---@return (string|Option)[]
local function price_list(player, shelf)
  local options = {}
  for index, id in ipairs(shelf) do
    local good = goods[id]
    options[index] = {
      label = ("%s, $%d: %s"):format(good.name, good.price, good.description),
      -- Spending the last dollar would end the run.
      disabled = player:money() <= good.price,
    }
  end
  options[#options + 1] = { label = "Leave", key = "leave" }
  return options
end

register.encounter {
  id = "store",
  weight = 7,
  once = true,
  ---@param player Player
  ---@return boolean
  when = function(player)
    return player:money() >= 15 and player:steps_left() >= 5
  end,
  ---@param player Player
  run = function(player)
    ui.say("The campus store has nine aisles of sweatshirts, and one shelf of useful things.")
    local shelf = stock(player)
    while #shelf > 0 do
      local question = ("You have $%.2f. Buy what?"):format(player:money())
      local choice = ui.choose(question, price_list(player, shelf))
      if choice > #shelf then
        break
      end
      local id = table.remove(shelf, choice)
      player:add_money(-goods[id].price)
      player:give(id)
    end
    ui.say("On the way out you are asked to donate as an alumnus. It is nice that they believe.")
  end,
}
