-- The examiners of data/examiners.yaml: who sits when, and their terms in words.

local levels = require("lib.levels")
local memory = require("lib.memory")

---@class Examiner
---@field id string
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

local examiners = {}

examiners.FAVOUR, examiners.SCORN = 2, 1

---@type Examiner[]
examiners.ALL = pack.data("data/examiners.yaml")

---@type table<string, Examiner>
local BY_ID = {}
for _, examiner in ipairs(examiners.ALL) do
  BY_ID["thesis:" .. examiner.id] = examiner
end

---This run's examiner for a year, drawn when first asked for.
---@param year integer
---@return Examiner
function examiners.of(year)
  storage.examiners = storage.examiners or {}
  storage.examiners[year] = storage.examiners[year] or memory.draw("exam " .. year)
  return BY_ID[storage.examiners[year]]
end

---@param examiner Examiner
---@return integer
function examiners.pass_mark(examiner)
  return examiner.pass + (levels.has("standards") and examiner.year or 0)
end

---An examiner's terms in words. They come from the fields that the exam uses, so they stay true.
---@param examiner Examiner
---@return string
function examiners.terms(examiner)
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
  return table.concat(terms, " ")
end

---@param year integer
function examiners.announce(year)
  local examiner = examiners.of(year)
  local notice = ("Year %d ends with %s. %s"):format(year, examiner.name, examiners.terms(examiner))
  ui.say(notice, { fg = "yellow" })
end

return examiners
