-- The hall's menu: what each place lets you stay and do, the all-nighter, and the plan.

local perks = require("lib.perks")
local places = require("lib.places")
local plan = require("lib.plan")
local years = require("lib.years")

---@class Pastime
---@field id string
---@field label string
---@field title string Its name in a run's summary.
---@field time integer
---@field terms string What it gives, with %d for the amount.
---@field give fun(player: Player, amount: integer)

---@type table<string, string[]>
local LINES = pack.data("data/pastimes.yaml")

---@param player Player
---@param id string
---@param goes integer
local function narrate(player, id, goes)
  ui.say(LINES[id][(player:position() + 2 * goes) % #LINES[id] + 1])
end

---@param stat string
---@param sign integer
---@return fun(player: Player, amount: integer)
local function adds(stat, sign)
  return function(player, amount)
    player:add(stat, sign * amount)
  end
end

---@type Pastime[]
local PASTIMES = {
  {
    id = "read",
    label = "Read",
    title = "reading",
    time = 2,
    terms = "+%d intelligence",
    give = adds("intelligence", 1),
  },
  {
    id = "search",
    label = "Search for money",
    title = "searching",
    time = 2,
    terms = "+$%d",
    give = adds("money", 1),
  },
  {
    id = "experiment",
    label = "Experiment",
    title = "experiments",
    time = 3,
    terms = "get Result x%d",
    give = function(player, amount)
      player:give("result", amount)
    end,
  },
  {
    id = "mingle",
    label = "Mingle",
    title = "mingling",
    time = 2,
    terms = "+%d goodwill",
    give = adds("goodwill", 1),
  },
  {
    id = "rest",
    label = "Rest",
    title = "resting",
    time = 2,
    terms = "-%d stress",
    give = adds("stress", -1),
  },
}

---What another go would give here. Each gives half of the one before.
---@param player Player
---@param id string
---@return integer
local function yield(player, id)
  local first = places.here().offers[id] + perks.edge(player, id)
  if id == "search" and player:has("campus:tote") then
    first = first + 4
  end
  return math.floor(first / 2 ^ ((storage.goes or {})[id] or 0))
end

---The time that will be left after walking the rest of this year. At 0, the last step is fatal.
---@param player Player
---@return number
local function spare_time(player)
  return player:time() - (years.position(years.STEPS) - player:position())
end

for _, pastime in ipairs(PASTIMES) do
  local id = pastime.id
  ---@param player Player
  ---@return integer
  local function time(player)
    return pastime.time + perks.edge(player, id .. "_time")
  end
  register.action {
    id = id,
    key = id,
    title = pastime.title,
    ---@return boolean
    when = function()
      return places.here().offers[id] ~= nil
    end,
    ---@param player Player
    ---@return string
    label = function(player)
      local amount = yield(player, id)
      if amount == 0 then
        return pastime.label .. " (worn out here)"
      end
      local terms = ("-%d time, " .. pastime.terms):format(time(player), amount)
      local label = ("%s (%s)"):format(pastime.label, terms)
      return spare_time(player) <= time(player) and label .. " - leaves you SHORT" or label
    end,
    ---@param player Player
    run = function(player)
      local amount = places.here().offers[id] and yield(player, id) or 0
      if amount == 0 then
        ui.say("There is no more of that to be had here.")
      elseif player:time() <= time(player) then
        ui.say("You haven't the time.")
      else
        storage.goes = storage.goes or {}
        storage.goes[id] = (storage.goes[id] or 0) + 1
        narrate(player, id, storage.goes[id])
        player:add_time(-time(player))
        pastime.give(player, amount)
      end
    end,
  }
end

---Each all-nighter of a year is worse than the last.
---@param player Player
---@return integer time, integer stress
local function all_nighter(player)
  return 3 + perks.edge(player, "push"), 2 + (storage.nights or 0)
end

register.action {
  id = "push",
  key = "push",
  title = "all-nighters",
  ---@param player Player
  ---@return string
  label = function(player)
    local label = ("Push through the night (+%d time, +%d stress)"):format(all_nighter(player))
    return spare_time(player) <= 0 and label .. " - you are SHORT of time for this year" or label
  end,
  ---@param player Player
  run = function(player)
    local time, stress = all_nighter(player)
    if player:get("stress") + stress >= years.BREAKING_POINT then
      ui.say("Your eyelid files a grievance. One more night would finish you.")
      return
    end
    storage.nights = (storage.nights or 0) + 1
    storage.all_nights = (storage.all_nights or 0) + 1
    narrate(player, "push", storage.all_nights)
    player:add_time(time)
    player:add("stress", stress)
  end,
}

register.action {
  id = "plan",
  key = "plan",
  title = "planning",
  label = "Plan: doors and examiners",
  run = plan.show,
}
