-- What each step brings: a draft, doors or the year's exam.

local doors = require("lib.doors")
local exam = require("lib.exam")
local examiners = require("lib.examiners")
local memory = require("lib.memory")
local perks = require("lib.perks")
local places = require("lib.places")
local plan = require("lib.plan")
local profile = require("shelby:profile")
local years = require("lib.years")

---@param player Player
local function begin_year(player)
  storage.drafts, storage.nights = 0, 0
  places.enter("unknown")
  doors.deal()
  examiners.announce(years.current())
  if years.current() == 1 then
    examiners.announce(years.COUNT)
  end
  perks.draft(player)
  plan.mark(player)
end

---@param player Player
---@return string? examiner
local function exam_due(player)
  if years.current() <= years.COUNT and player:position() >= years.position(years.STEPS) then
    return "thesis:" .. examiners.of(years.current()).id
  end
end

for _, examiner in ipairs(examiners.ALL) do
  register.encounter {
    id = examiner.id,
    title = examiner.name,
    tags = { "exam", "exam " .. examiner.year },
    when = examiner.unlock and function()
      return profile.has(examiner.unlock)
    end,
    ---@param player Player
    run = function(player)
      storage.year = examiner.year + 1
      -- At the end of the hall the next exam is due already, but must wait until this one is over.
      storage.sitting = player:steps_left() == 0 and examiner.year < years.COUNT or nil
      if exam.sit(player, examiner) and examiner.year < years.COUNT then
        years.take_holiday(player)
        begin_year(player)
      end
      storage.sitting = nil
    end,
  }
end

-- For ways that earn a perk: `plays: draft`.
register.encounter { id = "draft", title = "A perk", weight = 0, run = perks.draft }

---@param player Player
register.on("start", function(player)
  profile.add("runs")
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
    perks.draft(player)
  end
  -- A sequel, or an entry that another pack has forced, finds the player in the corridor.
  if e.id then
    places.enter("unknown")
  else
    e.id = doors.choose(player)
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
