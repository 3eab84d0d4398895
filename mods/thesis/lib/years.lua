-- The calendar: where exams and drafts fall, and how one year turns into the next.

local levels = require("lib.levels")
local perks = require("lib.perks")

local years = {}

years.COUNT = 3
years.STEPS = 10
years.BREAKING_POINT = 20
---The steps of each year that bring a perk. Another comes as the year begins.
years.DRAFTS = { 3, 6 }

local TIME = 22
local TIME_PER_CALM = 2

---From 1; past `COUNT` once the last exam is over.
---@return integer
function years.current()
  return storage.year or 1
end

---The position of a step of this year.
---@param step integer
---@return integer
function years.position(step)
  return (years.current() - 1) * years.STEPS + step
end

---Changes a stat, but never fatally.
---@param player Player
---@param stat string
---@param amount number
function years.pinch(player, stat, amount)
  local now = player:get(stat)
  if stat == "stress" then
    amount = math.min(amount, years.BREAKING_POINT - 1 - now)
  else
    amount = math.max(amount, math.min(0, 1 - now))
  end
  if amount ~= 0 then
    player:add(stat, amount)
  end
end

---Spends the time left over on lowering stress, and sets the next year's time, so none is hoarded.
---@param player Player
function years.take_holiday(player)
  local calm = math.min(math.floor(player:time() / TIME_PER_CALM), player:get("stress"))
  if calm > 0 and not levels.has("email") then
    ui.say(("You spend your last %d time on a holiday."):format(player:time()))
    player:add("stress", -calm)
  end
  local time = TIME - (levels.has("cuts") and 3 or 0) + (levels.added().time or 0)
  player:add_time(math.max(1, time) - player:time())
end

---The time that the rest of this year's steps will take, with the perks and statuses that the
---player has now. It only looks.
---@param player Player
---@return number
function years.walk(player)
  local steps = years.position(years.STEPS) - player:position()
  return hall.suppose(function()
    local last_steps, total = {}, 0
    for id in pairs(player:items()) do
      last_steps[id] = player:lasts(id)
    end
    for step = 1, steps do
      player:move(1)
      total = total - player:quote("time", -1, "hall:move") + perks.edge(player, "step_time")
      for id, last in pairs(last_steps) do
        player:take(id, last == step and player:count(id) or 0)
      end
    end
    return total
  end) or steps
end

return years
