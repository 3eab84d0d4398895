-- What lies ahead: on the map, and in full.

local doors = require("lib.doors")
local examiners = require("lib.examiners")
local perks = require("lib.perks")
local places = require("lib.places")
local years = require("lib.years")

local plan = {}

---The position of this year's next draft, if one is left.
---@return integer?
function plan.next_draft()
  local step = years.DRAFTS[(storage.drafts or 0) + 1]
  return step and years.position(step)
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
    local label = places.list(doors.at(ahead)):gsub("^%l", string.upper)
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
function plan.show(player)
  for position = player:position() + 1, years.position(years.STEPS - 1) do
    ui.say(("Step %d: %s."):format(position, places.list(doors.at(position))))
  end
  for year = years.current(), years.COUNT do
    examiners.announce(year)
  end
  ui.say(("Your perks: %s."):format(perks.tally(player)))
end

return plan
