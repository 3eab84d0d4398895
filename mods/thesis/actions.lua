-- The hall's menu: what each place lets you stay and do, the all-nighter, and the plan.

local pastimes = require("lib.pastimes")
local perks = require("lib.perks")
local places = require("lib.places")
local plan = require("lib.plan")
local years = require("lib.years")

---@type table<string, string[]>
local LINES = pack.data("data/pastimes.yaml")

---@param player Player
---@param id string
---@param goes integer
local function narrate(player, id, goes)
  ui.say(LINES[id][(player:position() + 2 * goes) % #LINES[id] + 1])
end

---What another go would give here.
---@param player Player
---@param pastime Pastime
---@return integer
local function yield(player, pastime)
  local place, goes = places.here(), (storage.goes or {})[pastime.id] or 0
  return place.offers[pastime.id] and pastimes.yield(player, pastime, place, goes) or 0
end

---Whether the time would run out on the walk to the exam.
---@param player Player
---@return boolean
local function is_short(player)
  return player:time() <= years.walk(player)
end

for _, pastime in ipairs(pastimes.ALL) do
  local id = pastime.id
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
      local amount = yield(player, pastime)
      if amount == 0 then
        return pastime.label .. " (worn out here)"
      end
      local label = ("%s (%s)"):format(pastime.label, pastimes.terms(player, pastime, amount))
      local leaves_short = hall.suppose(function()
        pastimes.carry_out(player, pastime, amount)
        return is_short(player)
      end)
      return leaves_short and label .. " - leaves you SHORT" or label
    end,
    ---@param player Player
    run = function(player)
      local amount = yield(player, pastime)
      if amount == 0 then
        ui.say("There is no more of that to be had here.")
      elseif player:time() <= pastimes.time(player, pastime) then
        ui.say("You haven't the time.")
      else
        storage.goes = storage.goes or {}
        storage.goes[id] = (storage.goes[id] or 0) + 1
        narrate(player, id, storage.goes[id])
        pastimes.carry_out(player, pastime, amount)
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
    local time, stress = all_nighter(player)
    local label = "Push through the night (%+g time, %+g stress)"
    label = label:format(player:quote("time", time), player:quote("stress", stress))
    return is_short(player) and label .. " - you are SHORT of time for this year" or label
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
