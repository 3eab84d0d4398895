-- What a place lets the player stay and do.

local perks = require("lib.perks")

---@class Pastime
---@field id string
---@field label string
---@field title string Its name in a run's summary.
---@field time integer
---@field stat? string What it changes. With none, it gives Results.
---@field sign? integer
---@field terms string What it gives, with a blank for the amount.

local pastimes = {}

-- stylua: ignore
---@type Pastime[]
pastimes.ALL = {
  { id = "read", label = "Read", title = "reading", time = 2,
    stat = "intelligence", sign = 1, terms = "+%g intelligence" },
  { id = "search", label = "Search for money", title = "searching", time = 2,
    stat = "money", sign = 1, terms = "+$%g" },
  { id = "experiment", label = "Experiment", title = "experiments", time = 3,
    terms = "get Result x%g" },
  { id = "mingle", label = "Mingle", title = "mingling", time = 2,
    stat = "goodwill", sign = 1, terms = "+%g goodwill" },
  { id = "rest", label = "Rest", title = "resting", time = 2,
    stat = "stress", sign = -1, terms = "-%g stress" },
}

---What a go gives, before any handler has had its say. Each gives half of the one before.
---@param player Player
---@param pastime Pastime
---@param place Place
---@param goes integer How many it has had on this visit.
---@return integer
function pastimes.yield(player, pastime, place, goes)
  local first = place.offers[pastime.id] + perks.edge(player, pastime.id)
  if pastime.id == "search" and player:has("campus:tote") then
    first = first + 4
  end
  return math.floor(first / 2 ^ goes)
end

---@param player Player
---@param pastime Pastime
---@return integer
function pastimes.time(player, pastime)
  return pastime.time + perks.edge(player, pastime.id .. "_time")
end

---@param player Player
---@param pastime Pastime
---@param amount integer
function pastimes.carry_out(player, pastime, amount)
  player:add_time(-pastimes.time(player, pastime))
  if pastime.stat then
    player:add(pastime.stat, pastime.sign * amount)
  else
    player:give("result", amount)
  end
end

---Such as "-2 time, +9 intelligence", as perks and statuses would leave those.
---@param player Player
---@param pastime Pastime
---@param amount integer
---@return string
function pastimes.terms(player, pastime, amount)
  local time = player:quote("time", -pastimes.time(player, pastime), pastime.id)
  local gain = pastime.stat and player:quote(pastime.stat, pastime.sign * amount, pastime.id)
  return ("-%g time, " .. pastime.terms):format(math.abs(time), math.abs(gain or amount))
end

---Such as "read (+9 intelligence) or search (+$4)".
---@param player Player
---@param place Place
---@return string
function pastimes.on_offer(player, place)
  local parts = {}
  for _, pastime in ipairs(pastimes.ALL) do
    if place.offers[pastime.id] then
      local terms = pastimes.terms(player, pastime, pastimes.yield(player, pastime, place, 0))
      table.insert(parts, ("%s (%s)"):format(pastime.id, terms:match(", (.*)")))
    end
  end
  return parts[1] and table.concat(parts, " or ") or "do nothing"
end

return pastimes
