-- Exams: higher pass marks, the examiner's moves, and each way's marks as the perks make them.

local more_ways = require("lib.more_ways")
local moves = require("lib.moves")
local perks = require("lib.perks")
local run = require("lib.run")

---@class ExamSoFar
---@field used table<string, integer> How many rounds each approach has had.
---@field rights integer
---@field was_right boolean The last round was a right answer.
---@field has_doubled? boolean Corollary has had its turn.
---@field last_marks integer
---@field prices table<string, number> For Bulk Order.

---What each year's pass mark is multiplied by, and the share that each further level adds.
local STANDARDS = { 2, 1.85, 2.15 }
local PER_LEVEL = 0.01

---@param player Player
---@param e table An event of a round.
---@return Move? move None if the examiner has been heckled.
local function move_of(player, e)
  if not (e.last == "people" and player:has("heckler")) then
    return moves.of(e.examiner, e.round)
  end
end

run.on("thesis:terms", function(_, e)
  local all = {}
  for round = 1, e.rounds do
    all[round] = ("(%d) %s"):format(round, moves.terms(moves.of(e.examiner, round)))
  end
  e.pass = math.floor(e.pass * STANDARDS[e.year] * (1 + PER_LEVEL * (hall.variant().level - 1)))
  table.insert(e.notes, ("Moves: %s."):format(table.concat(all, "; ")))
end)

run.on("thesis:exam", function()
  storage.exam = { used = {}, rights = 0, was_right = false, last_marks = 0, prices = {} }
end)

run.on("thesis:round", function(player, e)
  local move = move_of(player, e)
  local heckled = "A voice from the back makes the examiner forget what came next."
  ui.say(
    move and ("%s This round, %s."):format(move.say, moves.terms(move)) or heckled,
    { fg = "red" }
  )
end)

---Works out a way's marks, and the lines that show how.
---@param it Scoring
---@param held FacultyPerk[]
---@param move? Move
local function score(it, held, move)
  local way, steps = it.way, {}
  local base = way.marks
  ---@param name string
  ---@param marks number|false|nil
  local function make(name, marks)
    marks = marks and math.max(1, math.floor(marks + 1e-9))
    if marks and marks ~= way.marks then
      table.insert(steps, { name = name, by = marks - way.marks, marks = marks })
      way.marks = marks
    end
  end
  for _, perk in ipairs(held) do
    make(perk.name, perk.add and way.marks + (perk.add(it) or 0))
  end
  for _, perk in ipairs(held) do
    make(perk.name, perk.times and way.marks * (perk.times(it) or 1))
  end
  make("The examiner", move and moves.score(move, it))

  local parts = { base }
  way.scoring = {}
  for index, step in ipairs(steps) do
    parts[index + 1] = ("%+d %s"):format(step.by, step.name:gsub("^The ", ""))
    way.scoring[index] = ("%s: %+d, which makes %d."):format(step.name, step.by, step.marks)
  end
  if steps[1] then
    way.note = table.concat(parts, " ") .. (way.note and ". " .. way.note or "")
  end
end

run.on("thesis:ways", function(player, e)
  local held, move = perks.held(player), move_of(player, e)
  for _, perk in ipairs(held) do
    if perk.offer then
      perk.offer(player, e)
    end
  end
  if move then
    moves.price(move, e.list)
  end
  more_ways.add_hard_question(e)
  local it = { player = player, e = e, exam = storage.exam }
  for _, way in ipairs(e.list) do
    it.way = way
    score(it, held, move)
  end
  more_ways.add_surplus(player, e)
end)

run.on("thesis:shown", function(player, e)
  local exam, approach = storage.exam, e.way.approach
  exam.has_doubled = exam.has_doubled or exam.was_right and not e.way.questions
  exam.was_right = e.right or approach == "theory" and player:has("first_principles")
  exam.rights = exam.rights + (exam.was_right and 1 or 0)
  exam.used[approach], exam.last_marks = (exam.used[approach] or 0) + 1, e.marks
end)

run.on("thesis:verdict", function()
  storage.exam = nil
end)
