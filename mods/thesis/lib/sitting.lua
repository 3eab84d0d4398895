-- The rules of an exam, apart from its menus and its questions. A forecast plays by them too.

local examiners = require("lib.examiners")
local levels = require("lib.levels")
local perks = require("lib.perks")
local ways = require("lib.ways")
local years = require("lib.years")

---An exam under way.
---@class Sitting
---@field examiner Examiner
---@field pass integer
---@field round integer
---@field marks integer
---@field forgiven integer How many marks the player may fall short by at no cost.
---@field tried table<string, integer> How often each approach has been used.
---@field last? string
---@field first_line integer Where each build's `says` begin.

local sitting = {}

sitting.STRESS_PER_MARK = 2

local FEE = 12

---@param player Player
---@param examiner Examiner
---@return Sitting
function sitting.open(player, examiner)
  if levels.has("fees") then
    years.pinch(player, "money", -FEE)
  end
  local terms = { examiner = examiner.id, year = examiner.year, marks = 0, forgiven = 0 }
  terms = pack.emit("exam", terms)
  return {
    examiner = examiner,
    pass = examiners.pass_mark(examiner),
    round = 1,
    marks = terms.marks,
    forgiven = terms.forgiven,
    tried = {},
    first_line = rng.int(0, 99),
  }
end

---`e`, with what every event of a round tells.
---@param now Sitting
---@param e table
---@return table
local function of_round(now, e)
  e.examiner, e.year, e.pass = now.examiner.id, now.examiner.year, now.pass
  e.round, e.rounds, e.total, e.last = now.round, #now.examiner.rounds, now.marks, now.last
  e.favours = now.examiner.rounds[now.round].favours
  return e
end

---Takes the round's toll, and gives its ways.
---@param player Player
---@param now Sitting
---@return ExamWay[]
function sitting.begin_round(player, now)
  for stat, amount in pairs(now.examiner.toll or {}) do
    years.pinch(player, stat, amount)
  end
  local bonus = pack.emit("round", of_round(now, { bonus = perks.edge(player, "round") })).bonus
  local counts = perks.counts(player)
  local list = ways.of_round(player, now, bonus, counts)
  return pack.emit("ways", of_round(now, { list = list, counts = counts }), ways.check).list
end

---The sitting after a round in which `way` has been paid for.
---@param now Sitting
---@param way ExamWay
---@param is_earned boolean False if a question was answered wrongly.
---@return Sitting
function sitting.after_round(now, way, is_earned)
  local marks, item = is_earned and way.marks or 0, next(way.spends or {})
  local after = { tried = {} }
  for field, value in pairs(now) do
    after[field] = after[field] or value
  end
  for approach, uses in pairs(now.tried) do
    after.tried[approach] = uses
  end
  after.tried[way.approach], after.last = (now.tried[way.approach] or 0) + 1, way.approach
  after.marks, after.round = now.marks + marks, now.round + 1
  local shown = { way = way, marks = marks, right = way.questions and is_earned }
  shown.item = item and item:gsub("^thesis:", "")
  pack.emit("shown", of_round(now, shown))
  return after
end

---The fewest marks that the player could survive on, with the stress that they have now.
---@param player Player
---@param now Sitting
---@return integer
function sitting.least(player, now)
  local room = years.BREAKING_POINT - 1 - player:get("stress")
  return math.max(0, now.pass - now.forgiven - math.floor(room / sitting.STRESS_PER_MARK))
end

return sitting
