-- The calendar: where exams and drafts fall, and how one year turns into the next.

local levels = require("lib.levels")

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
  player:add_time(TIME - (levels.has("cuts") and 3 or 0) - player:time())
end

return years
