-- The examiners of data/examiners.yaml: who sits when, and their terms in words.

local added = require("lib.added")
local levels = require("lib.levels")
local memory = require("lib.memory")
local years = require("lib.years")

---@class Examiner
---@field id string In full, once it has been read.
---@field name string
---@field year integer
---@field unlock? string The achievement that lets them be drawn.
---@field pass integer
---@field scorns string
---@field toll? table<string, integer> Taken before each round, but never fatally.
---@field fickle? boolean Only a question may be taken twice running.
---@field steep? boolean Prices rise twice as fast.
---@field enters string
---@field rounds { favours: string, say: string }[]
---@field passed string
---@field failed string
---@field portrait? string

local examiners = {}

examiners.FAVOUR, examiners.SCORN = 2, 1

---@type Examiner[]
examiners.OWN = {}
for index, written in ipairs(pack.data("data/examiners.yaml")) do
  local examiner = { id = "thesis:" .. written.id }
  for field, value in pairs(written) do
    examiner[field] = examiner[field] or value
  end
  examiner.portrait = ("art/examiners/%s.svg"):format(written.id)
  examiners.OWN[index] = examiner
end

examiners.all = added.to("examiners", examiners.OWN)

---This run's examiner for a year, if one has been drawn whose pack is still on.
---@param year integer
---@return Examiner?
local function drawn(year)
  return select(2, examiners.all())[(storage.examiners or {})[year]]
end

---This run's examiner for a year, drawn when first asked for.
---@param year integer
---@return Examiner
function examiners.of(year)
  if not drawn(year) then
    storage.examiners = storage.examiners or {}
    storage.examiners[year] = memory.draw("exam " .. year, select(2, examiners.all()))
  end
  return assert(drawn(year))
end

---The examiner who is to come, unless an exam is under way. It only looks.
---@return Examiner?
function examiners.next()
  local year = years.current()
  return #(storage.exams or {}) + 1 >= year and drawn(year) or nil
end

---The pass mark, and what other packs have to say of the exam.
---@param examiner Examiner
---@return { pass: integer, notes: string[] }
local function agreed(examiner)
  local e = { examiner = examiner.id, year = examiner.year, rounds = #examiner.rounds, notes = {} }
  e.pass = examiner.pass + levels.standards() * examiner.year
  return pack.emit("terms", e)
end

---@param examiner Examiner
---@return integer
function examiners.pass_mark(examiner)
  return agreed(examiner).pass
end

---An examiner's terms in words. They come from the fields that the exam uses, so they stay true.
---@param examiner Examiner
---@param is_brief? boolean Leaves out other packs' notes, which the plan and the exam have.
---@return string
function examiners.terms(examiner, is_brief)
  local favours = {}
  for index, round in ipairs(examiner.rounds) do
    favours[index] = round.favours
  end
  local terms = {
    ("Pass mark %d."):format(examiners.pass_mark(examiner)),
    ("Rounds favour (+%d) %s."):format(examiners.FAVOUR, table.concat(favours, ", ")),
    ("Scorns (-%d) %s."):format(examiners.SCORN, examiner.scorns),
  }
  for stat, amount in pairs(examiner.toll or {}) do
    table.insert(terms, ("Each round, %+d %s."):format(amount, stat))
  end
  if examiner.fickle then
    table.insert(terms, "Only questions may come twice running.")
  end
  if examiner.steep then
    table.insert(terms, "Prices rise twice as fast.")
  end
  local notes = is_brief and {} or agreed(examiner).notes
  return table.concat(table.move(notes, 1, #notes, #terms + 1, terms), " ")
end

---@param year integer
---@param is_brief? boolean
---@return string
function examiners.notice(year, is_brief)
  local examiner = examiners.of(year)
  local terms = examiners.terms(examiner, is_brief)
  return ("Year %d ends with %s. %s"):format(year, examiner.name, terms)
end

return examiners
