-- How an exam would go if it were sat today, with every plain question answered right.

local sitting = require("lib.sitting")
local ways = require("lib.ways")
local years = require("lib.years")

---@class Forecast
---@field marks integer
---@field least integer The fewest marks that the player could survive on, after that line.
---@field pass integer
---@field line string[] The label of each round's way.

local forecast = {}

---A line takes each round's best way, but may once take another of this many.
local WAYS_TRIED = 4

---A pass is better than corrections, and these are better the further they are from a failure.
---@param it Forecast
---@return number
local function merit(it)
  return it.marks >= it.pass and it.marks or it.marks - it.least - it.pass
end

---The open ways, the best first. Of two that earn the same, the one listed first is cheaper.
---@param player Player
---@param list ExamWay[]
---@param is_thrifty boolean It passes over bold ways.
---@return ExamWay[]
local function ranked(player, list, is_thrifty)
  local open = {}
  for _, way in ipairs(list) do
    local is_a_gamble = (way.questions or 0) > 1
    if ways.is_open(player, way) and not is_a_gamble and not (is_thrifty and way.bold) then
      local place = #open + 1
      while place > 1 and open[place - 1].marks < way.marks do
        place = place - 1
      end
      table.insert(open, place, way)
    end
  end
  return open
end

---The best line from this round on. It changes the player, and so must be supposed.
---@param player Player
---@param now Sitting
---@param detours integer In how many rounds it may take a lesser way.
---@param is_thrifty boolean
---@return Forecast?
local function search(player, now, detours, is_thrifty)
  if now.round > #now.examiner.rounds then
    return { marks = now.marks, least = sitting.least(player, now), pass = now.pass, line = {} }
  end
  local open, best = ranked(player, sitting.begin_round(player, now), is_thrifty), nil
  for rank = 1, math.min(#open, detours > 0 and WAYS_TRIED or 1) do
    local way = open[rank]
    local found = hall.suppose(function()
      ways.pay(player, way)
      local after = sitting.after_round(now, way, true)
      return search(player, after, rank == 1 and detours or detours - 1, is_thrifty)
    end)
    if found and (not best or merit(found) > merit(best)) then
      table.insert(found.line, 1, way.label)
      best = found
    end
  end
  return best
end

---The best line that a short search finds. It only looks.
---@param player Player
---@param examiner Examiner
---@return Forecast? forecast Nil if a faulty handler keeps it from being made.
function forecast.of(player, examiner)
  return hall.suppose(function()
    -- On the last step before an exam, nothing is left to happen but the step itself.
    if player:position() + 1 == examiner.year * years.STEPS then
      player:add_time(math.max(-years.walk(player), 1 - player:time()))
    end
    local now = sitting.open(player, examiner)
    local bold, thrifty = hall.suppose(search, player, now, 1, false), search(player, now, 0, true)
    return bold and thrifty and merit(thrifty) > merit(bold) and thrifty or bold
  end)
end

---@param it Forecast
---@return string
function forecast.in_words(it)
  local verdict = it.marks >= it.pass and "a pass"
    or it.marks >= it.least and "corrections"
    or "a FAIL"
  return ("%s, %s"):format(ways.in_words(it.marks), verdict)
end

return forecast
