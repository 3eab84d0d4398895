-- What lies ahead: on the map, beside the stats, and in full.

local doors = require("lib.doors")
local examiners = require("lib.examiners")
local forecast = require("lib.forecast")
local levels = require("lib.levels")
local perks = require("lib.perks")
local places = require("lib.places")
local years = require("lib.years")

-- Campus books its follow-ups in a diary of its own.
local has_campus, diary = pcall(require, "campus:lib.diary")

local plan = {}

---The position of this year's next draft, if one is left.
---@return integer?
function plan.next_draft()
  local step = years.DRAFTS[(storage.drafts or 0) + 1]
  return step and years.position(step)
end

---The positions of this year's steps that a follow-up will take. Each step takes one that is due.
---@param player Player
---@return table<integer, true>
local function follow_ups(player)
  local due = has_campus and diary.positions(player) or {}
  for _, booking in ipairs(hall.bookings()) do
    table.insert(due, booking.position)
  end
  table.sort(due)
  local taken, free = {}, player:position() + 1
  for _, position in ipairs(due) do
    free = math.max(free, position) + 1
    taken[free - 1] = true
  end
  return taken
end

---Such as "library, lab or lounge".
---@param position integer
---@param taken table<integer, true>
---@return string
local function step_in_words(position, taken)
  local ahead = doors.at(position)
  if not taken[position] then
    return places.list(ahead.places)
  end
  return "a follow-up" .. (ahead.interludes and ", then " .. places.list(ahead.places) or "")
end

---Marks the next doors, the next perk and the exams. The map names only the nearest three.
---@param player Player
function plan.mark(player)
  for _, position in ipairs(storage.marked or {}) do
    hall.mark(position)
  end
  local ahead, draft = player:position() + 1, plan.next_draft()
  storage.marked = { draft }
  if draft then
    hall.mark(draft, "*", "A perk")
  end
  if ahead < years.position(years.STEPS) and ahead % years.STEPS ~= 0 then
    local label = step_in_words(ahead, follow_ups(player)):gsub("^%l", string.upper)
    hall.mark(
      ahead,
      ahead == draft and "*" or "+",
      label .. (ahead == draft and ", and a perk," or "")
    )
    table.insert(storage.marked, ahead)
  end
  for year = years.current(), years.COUNT do
    hall.mark(year * years.STEPS, "!", examiners.of(year).name)
  end
end

---@param player Player
---@return string[]?
function plan.panel(player)
  local examiner = examiners.next()
  local best = examiner and forecast.of(player, examiner)
  if examiner and best then
    local name = examiner.name:gsub("^%l", string.upper)
    return {
      ("%s wants %d marks; you would survive on %d."):format(name, best.pass, best.least),
      ("Your best line today: %s."):format(forecast.in_words(best)),
    }
  end
end

---Recordings hold what a plan says. They take it as it would be with no follow-up and no forecast,
---so each truer line stands in for one of those.
---@param player Player
function plan.show(player)
  local taken = follow_ups(player)
  for position = player:position() + 1, years.position(years.STEPS - 1) do
    local recorded = ("Step %d: %s."):format(position, step_in_words(position, {}))
    ui.say(
      ("Step %d: %s."):format(position, step_in_words(position, taken)),
      { recorded = recorded }
    )
  end
  for year = years.current(), years.COUNT do
    local notice, best = examiners.notice(year), forecast.of(player, examiners.of(year))
    local line = best
      and ("\nYour best line today: %s. %s."):format(
        forecast.in_words(best),
        table.concat(best.line, "; ")
      )
    ui.say(notice .. (line or ""), { fg = "yellow", recorded = notice })
  end
  local tally = ("Your perks: %s."):format(perks.tally(player))
  local walk = (" The walk to the exam takes %d time."):format(years.walk(player))
  local fee = levels.has("fees") and " Each exam begins with a fee." or ""
  ui.say(tally .. walk .. fee .. " A choice may yet book a follow-up.", { recorded = tally })
end

return plan
