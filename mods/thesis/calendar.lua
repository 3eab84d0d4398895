-- What each step brings: a draft, doors or the year's exam.

local builds = require("lib.builds")
local doors = require("lib.doors")
local draft = require("lib.draft")
local exam = require("lib.exam")
local examiners = require("lib.examiners")
local levels = require("lib.levels")
local memory = require("lib.memory")
local places = require("lib.places")
local plan = require("lib.plan")
local profile = require("shelby:profile")
local years = require("lib.years")

---@param year integer
local function announce(year)
  local open, names = places.open(), {}
  for _, id in ipairs(open) do
    names[id] = places.named(id).name
  end
  pack.emit("year", { year = year, first = not storage.route, places = open, names = names })
end

---@param player Player
local function begin_year(player)
  announce(years.current())
  storage.drafts, storage.nights = 0, 0
  places.enter("unknown")
  doors.deal()
  ui.say(examiners.notice(years.current(), true), { fg = "yellow" })
  if years.current() == 1 then
    ui.say(examiners.notice(years.COUNT, true), { fg = "yellow" })
  end
  draft.offer(player)
  plan.mark(player)
end

-- This is a handler so that a run's summary credits the new time to the year, not to an examiner.
---@param player Player
---@param e table
register.on("thesis:year", function(player, e)
  if not e.first then
    years.take_holiday(player)
  end
end, { id = "holiday", title = "the new year" })

---@param player Player
---@return string? examiner
local function exam_due(player)
  if years.current() <= years.COUNT and player:position() >= years.position(years.STEPS) then
    return examiners.of(years.current()).id
  end
end

---@param player Player
---@param examiner Examiner
local function end_year(player, examiner)
  -- An exam that is tried alone must have the rules that other packs give it in a run.
  if not storage.route then
    builds.enrol()
    announce(examiner.year)
    doors.deal()
  end
  storage.year = examiner.year + 1
  -- At the end of the hall the next exam is due already, but must wait until this one is over.
  storage.sitting = player:steps_left() == 0 and examiner.year < years.COUNT or nil
  if exam.sit(player, examiner) and examiner.year < years.COUNT then
    begin_year(player)
  end
  storage.sitting = nil
end

for _, examiner in ipairs(examiners.OWN) do
  register.encounter {
    id = examiner.id:match(":(.*)"),
    title = examiner.name,
    tags = { "exam", "exam " .. examiner.year },
    when = examiner.unlock and function()
      return profile.has(examiner.unlock)
    end,
    ---@param player Player
    run = function(player)
      end_year(player, examiner)
    end,
  }
end

-- Another pack's examiner hands over to this: see lib/kinds/examiners.lua.
register.encounter {
  id = "visiting_examiner",
  title = "An exam",
  weight = 0,
  ---@param player Player
  run = function(player)
    local examiner = select(2, examiners.all())[storage.visitor]
    storage.visitor = nil
    if examiner then
      end_year(player, examiner)
    end
  end,
}

-- For ways that earn a perk: `plays: draft`.
register.encounter { id = "draft", title = "A perk", weight = 0, run = draft.offer }

---@param player Player
register.on("start", function(player)
  profile.add("runs")
  builds.enrol()
  local level = levels.added()
  for _, item in ipairs(level.gives) do
    player:give(item)
  end
  if level.time then
    years.pinch(player, "time", level.time)
  end
  begin_year(player)
end, { id = "enrol" })

---@param player Player
---@param e Event
register.on("step", function(player, e)
  local examiner = exam_due(player)
  if examiner then
    e.id = examiner
    return
  end
  if player:position() >= (plan.next_draft() or math.huge) then
    storage.drafts = storage.drafts + 1
    draft.offer(player)
  end
  local here = doors.at(player:position())
  if not e.id then
    e.id = doors.choose(player, here)
  elseif here.interludes then
    local behind = doors.choose(player, here)
    ui.say("But first, on the way:")
    if behind then
      hall.go(behind)
    end
  else
    -- A sequel, or an entry that another pack has forced, finds the player in the corridor.
    places.enter("unknown")
  end
end, { id = "doors" })

---@param player Player
---@param e Event
register.on("met", function(player, e)
  memory.note(e.id)
  -- An entry may have moved the player, even to the end, where no further step would come.
  local examiner = player:steps_left() == 0 and not storage.sitting and exam_due(player)
  if examiner then
    hall.run(examiner)
  elseif storage.route and years.current() <= years.COUNT then
    plan.mark(player)
  end
end, { id = "diary" })
