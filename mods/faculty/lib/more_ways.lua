-- The two ways that every student gets: the hard question, and turning a surplus into marks.

local more_ways = {}

local HARD_MARKS = { 2, 2, 3 }

---How much of each stat makes a mark. So does each Result.
local SURPLUS = { { "intelligence", 15 }, { "money", 15 }, { "goodwill", 6 }, { "time", 4 } }

---@param question ExamWay
---@param year integer
---@return ExamWay
local function hard_question(question, year)
  return {
    approach = "question",
    label = "Take a hard question, in two parts",
    marks = question.marks + HARD_MARKS[year],
    questions = 2,
    note = "Both parts must be right, and neither is put another way.",
  }
end

---It leaves at least 1 of each stat.
---@param player Player
---@return ExamWay
local function everything(player)
  local results = player:count("thesis:result")
  local way = { approach = "surplus", label = "Throw in everything", costs = {}, needs = {} }
  way.marks, way.spends = results, results > 0 and { ["thesis:result"] = results } or nil
  way.note = "No perk, bonus or move changes this."
  way.say = "You empty your pockets onto the table, and then your head."
  for _, rate in ipairs(SURPLUS) do
    local stat, each = rate[1], rate[2]
    local marks = math.max(0, math.floor((player:get(stat) - 1) / each))
    way.marks, way.costs[stat] = way.marks + marks, marks > 0 and -marks * each or nil
  end
  return way
end

---@param e table The `thesis:ways` event.
function more_ways.add_hard_question(e)
  for index, way in ipairs(e.list) do
    if way.approach == "question" then
      table.insert(e.list, index + 1, hard_question(way, e.year))
      return
    end
  end
end

---It comes after the scoring, so no perk or move alters it.
---@param player Player
---@param e table The `thesis:ways` event.
function more_ways.add_surplus(player, e)
  local last = e.round == e.rounds and everything(player)
  if last and last.marks > 0 then
    table.insert(e.list, last)
  end
end

return more_ways
