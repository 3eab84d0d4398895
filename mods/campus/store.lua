-- The campus store: a different shelf each run, and as many purchases as the player can stand.

local effect = require("lib.effect")
local goods = require("lib.goods")

local SHELF = 4
local USUAL_PRICE = 8

---@class Offer
---@field id string An item's full id.
---@field price integer

---Other packs may add an offer, or just an id.
---@param entry Offer|string
---@return Offer
local function as_offer(entry)
  return type(entry) == "string" and { id = entry, price = USUAL_PRICE } or entry --[[@as Offer]]
end

---@param e { list: (Offer|string)[] }
local function check(e)
  for _, entry in ipairs(e.list) do
    local offer = as_offer(entry)
    assert(effect.is_item(offer.id), "an offer's `id` must be an item's, in full")
    assert(effect.is_whole(offer.price) and offer.price >= 0, "a `price` must be whole dollars")
  end
end

---@param player Player
---@return Offer[]
local function stock(player)
  local own = {}
  for id, good in pairs(goods) do
    if good.price then
      own[#own + 1] = { id = "campus:" .. id, price = good.price }
    end
  end
  -- Sorted first, so that a seed's shelf doesn't depend on how `pairs` happens to order a table.
  table.sort(own, function(a, b)
    return a.id < b.id
  end)
  local offers = {}
  for _, entry in ipairs(pack.emit("goods", { list = own }, check).list) do
    if not player:has(as_offer(entry).id) then
      offers[#offers + 1] = as_offer(entry)
    end
  end
  return { unpack(rng.shuffle(offers), 1, math.min(SHELF, #offers)) }
end

---@param player Player
---@param shelf Offer[]
---@return (string|Option)[]
local function price_list(player, shelf)
  local options = {}
  for index, offer in ipairs(shelf) do
    local about = hall.about(offer.id, "item")
    local description = about.description == "" and "" or ": " .. about.description
    options[index] = {
      label = ("%s, $%d%s"):format(about.title, offer.price, description),
      -- Spending the last dollar would end the run.
      disabled = player:money() <= offer.price,
    }
  end
  options[#options + 1] = { label = "Leave", key = "leave" }
  return options
end

register.encounter {
  id = "store",
  title = "the campus store",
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
      local offer = table.remove(shelf, choice)
      player:add_money(-offer.price)
      player:give(offer.id)
    end
    ui.say("On the way out you are asked to donate as an alumnus. It is nice that they believe.")
  end,
}
