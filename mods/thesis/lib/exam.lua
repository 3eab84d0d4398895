-- An exam: a few rounds that earn marks, and then the verdict.

local dilemma = require("shelby:dilemma")
local examiners = require("lib.examiners")
local levels = require("lib.levels")
local memory = require("lib.memory")
local perks = require("lib.perks")
local years = require("lib.years")

---An exam under way.
---@class Sitting
---@field examiner Examiner
---@field marks integer
---@field forgiven integer How many marks the player may fall short by at no cost.
---@field tried table<string, integer> How often each approach has been used.
---@field last? string
---@field first_line integer Where each approach's `says` begin.
---@field asked integer
---@field missed integer

local exam = {}

local BASE_MARKS, RESULT_MARKS = 3, 4
local QUESTION_MARKS = { 4, 6, 8 }
local STRESS_PER_MARK = 2
local FEE = 12
local DISTINCTION = 1.25

---This many perks of a tag open its bold form, which costs double and earns this many more marks.
local BOLD_PERKS, BOLD_MARKS = 3, 3

---@class Approach
---@field id string A tag.
---@field stat string
---@field price integer Multiplied by the year, as `rise` is, unless the stat is stress.
---@field rise integer What each use adds to the price, for the rest of the exam.
---@field label string
---@field bold string The label of its bold form.
---@field says string[] Said in turn, one for each use in an exam.

---@type Approach[]
local APPROACHES = pack.data("data/approaches.yaml")

---What campus's quests earn.
local TROPHIES = {
  {
    label = "Present your waiver",
    spends = "campus:waiver",
    say = "It is for dragons, but it has a stamp, and nobody cares to argue with the stamp.",
  },
  {
    label = "Introduce the whelp",
    spends = "campus:whelp",
    say = "Gerald eats the mark sheet. The examiner has to start a new one, from memory.",
  },
  {
    label = "Cite your own paper",
    spends = "campus:paper",
    say = '"As has been shown," you say, and for once you know by whom.',
  },
}

---@param marks integer
---@return string
local function in_words(marks)
  return marks == 1 and "1 mark" or marks .. " marks"
end

---@param player Player
---@param sitting Sitting
---@param approach Approach
---@param is_bold boolean
---@return DilemmaWay
local function priced(player, sitting, approach, is_bold)
  local uses = sitting.tried[approach.id] or 0
  local rises = uses * (sitting.examiner.steep and 2 or 1) + (levels.has("inflation") and 1 or 0)
  local scale = approach.stat == "stress" and 1 or sitting.examiner.year
  local price = (approach.price + rises * approach.rise) * scale
  price = math.max(1, price + perks.edge(player, approach.id .. "_price")) * (is_bold and 2 or 1)
  return {
    label = ("%s [%s]"):format(is_bold and approach.bold or approach.label, approach.id),
    [approach.stat] = approach.stat == "stress" and price or -price,
    say = approach.says[(sitting.first_line + uses) % #approach.says + 1],
    needs = approach.stat == "goodwill" and { goodwill = price } or nil,
  }
end

---The ways of one round. Each has its `approach` and its `marks` as `data`.
---@param player Player
---@param sitting Sitting
---@param favours string
---@return DilemmaWay[]
local function ways(player, sitting, favours)
  local examiner, tact, list = sitting.examiner, perks.edge(player, "tact"), {}
  local bonus = pack.emit("round", { bonus = perks.edge(player, "round") }).bonus

  ---@param approach string
  ---@param marks integer
  ---@param way DilemmaWay
  local function add(approach, marks, way)
    if examiner.fickle and approach == sitting.last and approach ~= "question" then
      way.needs = "pause"
    end
    marks = marks + bonus + perks.edge(player, approach)
    marks = marks + (approach == favours and examiners.FAVOUR or 0)
    marks = math.max(1, marks - (approach == examiner.scorns and examiners.SCORN - tact or 0))
    way.label = ("%s: %s"):format(way.label, in_words(marks))
    way.data = { approach = approach, marks = marks }
    table.insert(list, way)
  end

  add("question", QUESTION_MARKS[examiner.year], { label = "Take a question" })
  local counts = perks.counts(player)
  for _, approach in ipairs(APPROACHES) do
    local marks = BASE_MARKS + counts[approach.id]
    add(approach.id, marks, priced(player, sitting, approach, false))
    if counts[approach.id] >= BOLD_PERKS then
      add(approach.id, marks + BOLD_MARKS, priced(player, sitting, approach, true))
    end
  end
  if player:has("result") then
    local label = ("Show a result, of %d"):format(player:count("result"))
    add("result", RESULT_MARKS + counts.grind, { label = label, spends = "result" })
  end
  for _, trophy in ipairs(TROPHIES) do
    if player:has(trophy.spends) then
      local way = { label = trophy.label, spends = trophy.spends, say = trophy.say }
      add("trophy", 6 + 2 * examiner.year, way)
    end
  end
  return list
end

---Asks a form of question that this run hasn't had, while any is left.
---@param sitting Sitting
---@return boolean is_right
local function ask(sitting)
  local form = hall.draw({
    kind = "puzzle",
    tag = "viva",
    ---@param about About
    ---@return number
    weight = function(about)
      return memory.last_met(about.id) == memory.run() and 1e-9 or memory.freshness(about)
    end,
  })[1]
  local is_right = not form or hall.run(form).solved == true
  sitting.asked, sitting.missed = sitting.asked + 1, sitting.missed + (is_right and 0 or 1)
  return is_right
end

---@param player Player
---@param sitting Sitting
---@param number integer
local function play_round(player, sitting, number)
  local examiner = sitting.examiner
  local round = examiner.rounds[number]
  ui.image(("art/examiners/%s.svg"):format(examiner.id))
  ui.say(round.say, { fg = "cyan" })
  for stat, amount in pairs(examiner.toll or {}) do
    years.pinch(player, stat, amount)
  end
  local standing = ("Round %d of %d. You have %d of %d marks."):format(
    number,
    #examiner.rounds,
    sitting.marks,
    examiners.pass_mark(examiner)
  )
  local way = assert(dilemma.offer(player, ways(player, sitting, round.favours), standing))
  local approach, marks = way.data.approach, way.data.marks
  -- The first slip of an exam is forgiven, so that no one answer can decide it.
  if approach == "question" and not ask(sitting) then
    if sitting.missed == 1 then
      ui.say('"Let me put it another way."')
    end
    marks = sitting.missed == 1 and ask(sitting) and marks or 0
  end
  sitting.tried[approach], sitting.last = (sitting.tried[approach] or 0) + 1, approach
  sitting.marks = sitting.marks + marks
  pack.emit("shown", { item = way.spends })
end

---@param player Player
---@param sitting Sitting
---@return "distinction"|"pass"|"corrections"|"fail"
local function judge(player, sitting)
  local examiner, pass = sitting.examiner, examiners.pass_mark(sitting.examiner)
  local tally = ("%d of %d marks"):format(sitting.marks, pass)
  local stress = STRESS_PER_MARK * (pass - sitting.marks - sitting.forgiven)
  if player:get("stress") + stress >= years.BREAKING_POINT then
    ui.say(
      ("%s. The corrections would be %d stress, and you can't face them."):format(tally, stress)
    )
    return "fail"
  elseif sitting.marks < pass then
    ui.say(tally .. ": a pass, with corrections. They are longer than the thesis.", { bold = true })
    if stress > 0 then
      player:add("stress", stress)
    end
    return "corrections"
  end
  local is_distinction = sitting.marks >= pass * DISTINCTION
  ui.say(tally .. (is_distinction and ": a DISTINCTION." or ": a pass."), { bold = true })
  ui.say(examiner.passed)
  if is_distinction then
    player:add("goodwill", 3)
  end
  return is_distinction and "distinction" or "pass"
end

---@param player Player
---@param examiner Examiner
---@return boolean survived
function exam.sit(player, examiner)
  ui.say(examiner.enters, { bold = true })
  local price = ("Each mark short costs %d stress."):format(STRESS_PER_MARK)
  ui.say(examiners.terms(examiner) .. " " .. price, { fg = "yellow" })
  if levels.has("fees") then
    years.pinch(player, "money", -FEE)
  end
  local terms = pack.emit("exam", { year = examiner.year, marks = 0, forgiven = 0 })
  local marks = terms.marks
  if marks > 0 then
    ui.say(("Your reputation goes before you, and is worth %s."):format(in_words(marks)))
  end

  local sitting = { examiner = examiner, marks = marks, tried = {}, asked = 0, missed = 0 }
  sitting.forgiven, sitting.first_line = terms.forgiven, rng.int(0, 99)
  for number = 1, #examiner.rounds do
    play_round(player, sitting, number)
  end
  player:take("rehearsed", math.max(1, player:count("rehearsed")))
  storage.marks = (storage.marks or 0) + sitting.marks

  local verdict = judge(player, sitting)
  storage.exams = storage.exams or {}
  table.insert(storage.exams, { verdict = verdict, asked = sitting.asked, missed = sitting.missed })
  pack.emit("verdict", { examiner = "thesis:" .. examiner.id, verdict = verdict })
  if verdict == "fail" then
    player:kill(examiner.failed)
  end
  return verdict ~= "fail"
end

return exam
