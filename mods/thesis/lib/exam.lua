-- An exam as it is played: the examiner, a menu for each round, the questions and the verdict.

local dilemma = require("shelby:dilemma")
local examiners = require("lib.examiners")
local memory = require("lib.memory")
local sitting = require("lib.sitting")
local ways = require("lib.ways")

---@class Questions
---@field asked integer
---@field missed integer

local exam = {}

local DISTINCTION = 1.25

---Asks a form of question that this run hasn't had, while any is left.
---@param count Questions
---@return boolean is_right
local function ask(count)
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
  count.asked, count.missed = count.asked + 1, count.missed + (is_right and 0 or 1)
  return is_right
end

---Asks a way's questions, and gives whether its marks are earned.
---@param way ExamWay
---@param count Questions
---@return boolean
local function answer(way, count)
  for _ = 1, way.questions or 0 do
    if not ask(count) then
      -- The first slip of an exam is forgiven, so that no one answer can decide it.
      local is_forgiven = way.questions == 1 and count.missed == 1
      if is_forgiven then
        ui.say('"Let me put it another way."')
      end
      return is_forgiven and ask(count)
    end
  end
  return true
end

---@param player Player
---@param now Sitting
---@param count Questions
---@return Sitting after
local function play_round(player, now, count)
  local examiner = now.examiner
  if examiner.portrait then
    ui.image(examiner.portrait)
  end
  ui.say(examiner.rounds[now.round].say, { fg = "cyan" })
  local posted = {}
  for index, way in ipairs(sitting.begin_round(player, now)) do
    posted[index] = ways.posted(way)
    -- A sum under a way that can't be taken only lengthens the menu.
    posted[index].note = ways.is_open(player, way) and way.note or nil
  end
  local standing = "Round %d of %d. You have %d of %d marks."
  standing = standing:format(now.round, #examiner.rounds, now.marks, now.pass)
  local way = assert(dilemma.offer(player, posted, standing)).data
  local is_earned = answer(way, count)
  for _, line in ipairs(is_earned and way.scoring or {}) do
    ui.say(line, { fg = "magenta" })
  end
  return sitting.after_round(now, way, is_earned)
end

---@param player Player
---@param done Sitting
---@return "distinction"|"pass"|"corrections"|"fail"
local function judge(player, done)
  local tally = ("%d of %d marks"):format(done.marks, done.pass)
  local stress = sitting.STRESS_PER_MARK * (done.pass - done.marks - done.forgiven)
  if done.marks < sitting.least(player, done) then
    ui.say(
      ("%s. The corrections would be %d stress, and you can't face them."):format(tally, stress)
    )
    return "fail"
  elseif done.marks < done.pass then
    ui.say(tally .. ": a pass, with corrections. They are longer than the thesis.", { bold = true })
    if stress > 0 then
      player:add("stress", stress)
    end
    return "corrections"
  end
  local is_distinction = done.marks >= done.pass * DISTINCTION
  ui.say(tally .. (is_distinction and ": a DISTINCTION." or ": a pass."), { bold = true })
  ui.say(done.examiner.passed)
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
  local price = ("Each mark short costs %d stress."):format(sitting.STRESS_PER_MARK)
  ui.say(examiners.terms(examiner) .. " " .. price, { fg = "yellow" })
  local now, count = sitting.open(player, examiner), { asked = 0, missed = 0 }
  if now.marks > 0 then
    ui.say(("Your reputation goes before you, and is worth %s."):format(ways.in_words(now.marks)))
  end
  for _ = 1, #examiner.rounds do
    now = play_round(player, now, count)
  end
  player:take("rehearsed", math.max(1, player:count("rehearsed")))
  storage.marks = (storage.marks or 0) + now.marks

  local verdict = judge(player, now)
  storage.exams = storage.exams or {}
  table.insert(storage.exams, { verdict = verdict, asked = count.asked, missed = count.missed })
  pack.emit("verdict", { examiner = examiner.id, verdict = verdict })
  if verdict == "fail" then
    player:kill(examiner.failed)
  end
  return verdict ~= "fail"
end

return exam
