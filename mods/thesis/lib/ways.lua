-- The ways of earning marks in one round of an exam.

local builds = require("lib.builds")
local examiners = require("lib.examiners")
local levels = require("lib.levels")
local perks = require("lib.perks")
local years = require("lib.years")

---@class ExamWay
---@field approach string A build's tag, "question", "result", "trophy", or another pack's word.
---@field label string
---@field marks integer
---@field bold? boolean
---@field costs? table<string, number> What is added to each stat.
---@field spends? table<string, integer> Counts by item.
---@field needs? table<string, number> Minimums, by stat or item.
---@field questions? integer How many must be answered right. Only a single one is ever put twice.
---@field say? string
---@field note? string
---@field scoring? string[] Said as its marks are earned.

local ways = {}

local BASE_MARKS, RESULT_MARKS = 3, 4
local QUESTION_MARKS = { 4, 6, 8 }

---What campus's quests earn.
local TROPHIES = {
  {
    label = "Present your waiver",
    item = "campus:waiver",
    say = "It is for dragons, but it has a stamp, and nobody cares to argue with the stamp.",
  },
  {
    label = "Introduce the whelp",
    item = "campus:whelp",
    say = "Gerald eats the mark sheet. The examiner has to start a new one, from memory.",
  },
  {
    label = "Cite your own paper",
    item = "campus:paper",
    say = '"As has been shown," you say, and for once you know by whom.',
  },
}

---@param marks integer
---@return string
function ways.in_words(marks)
  return marks == 1 and "1 mark" or marks .. " marks"
end

---@param player Player
---@param sitting Sitting
---@param build Build
---@param is_bold boolean
---@return table
local function priced(player, sitting, build, is_bold)
  local uses = sitting.tried[build.id] or 0
  local rises = uses * (sitting.examiner.steep and 2 or 1) + (levels.has("inflation") and 1 or 0)
  local scale = build.stat == "stress" and 1 or sitting.examiner.year
  local price = (build.price + rises * build.rise) * scale
  price = math.max(1, price + perks.edge(player, build.id .. "_price")) * (is_bold and 2 or 1)
  return {
    label = ("%s [%s]"):format(is_bold and build.bold or build.label, build.id),
    bold = is_bold or nil,
    costs = { [build.stat] = build.stat == "stress" and price or -price },
    say = build.says[(sitting.first_line + uses) % #build.says + 1],
    needs = build.keeps and { [build.stat] = price + build.keeps },
  }
end

---@param player Player
---@param sitting Sitting
---@param bonus integer Added to every way's marks.
---@param counts table<string, integer> The player's perks, by tag.
---@return ExamWay[]
function ways.of_round(player, sitting, bonus, counts)
  local examiner, tact, list = sitting.examiner, perks.edge(player, "tact"), {}
  local favours = examiner.rounds[sitting.round].favours

  ---@param approach string
  ---@param marks integer
  ---@param way table
  local function add(approach, marks, way)
    if examiner.fickle and approach == sitting.last and approach ~= "question" then
      way.needs = { ["thesis:pause"] = 1 }
    end
    marks = marks + bonus + perks.edge(player, approach)
    marks = marks + (approach == favours and examiners.FAVOUR or 0)
    way.marks = math.max(1, marks - (approach == examiner.scorns and examiners.SCORN - tact or 0))
    way.approach = approach
    table.insert(list, way)
  end

  add("question", QUESTION_MARKS[examiner.year], { label = "Take a question", questions = 1 })
  for _, build in ipairs(builds.all()) do
    local marks = BASE_MARKS + counts[build.id]
    add(build.id, marks, priced(player, sitting, build, false))
    if counts[build.id] >= builds.BOLD_PERKS then
      add(build.id, marks + builds.BOLD_MARKS, priced(player, sitting, build, true))
    end
  end
  if player:has("result") then
    local label = ("Show a result, of %d"):format(player:count("result"))
    add(
      "result",
      RESULT_MARKS + counts.grind,
      { label = label, spends = { ["thesis:result"] = 1 } }
    )
  end
  for _, trophy in ipairs(TROPHIES) do
    if player:has(trophy.item) then
      local way = { label = trophy.label, spends = { [trophy.item] = 1 }, say = trophy.say }
      add("trophy", 6 + 2 * examiner.year, way)
    end
  end
  return list
end

---Raises an error unless another pack has left the ways of a `ways` event fit to be offered.
---@param e table
function ways.check(e)
  assert(type(e.list) == "table" and e.list[1], "`list` must keep at least one way")
  for _, way in ipairs(e.list) do
    local is_named = type(way.label) == "string" and type(way.approach) == "string"
    assert(is_named, "a way needs its `label` and its `approach`")
    assert(type(way.marks) == "number" and way.marks % 1 == 0, "a way's `marks` must be whole")
  end
end

---As `shelby:dilemma` takes it, with the way itself as its `data`.
---@param way ExamWay
---@return DilemmaWay
function ways.posted(way)
  local label = ("%s: %s"):format(way.label, ways.in_words(way.marks))
  ---@type table<string, any>
  local posted = { label = label, say = way.say, note = way.note, data = way }
  posted.spends, posted.needs = way.spends, way.needs
  for stat, amount in pairs(way.costs or {}) do
    posted[stat] = amount
  end
  return posted
end

---Whether a menu would let the player choose it.
---@param player Player
---@param way ExamWay
---@return boolean
function ways.is_open(player, way)
  local needs, costs = way.needs or {}, way.costs or {}
  for name, least in pairs(needs) do
    if (costs[name] and player:get(name) or player:count(name)) < least then
      return false
    end
  end
  for stat, amount in pairs(costs) do
    local left = player:get(stat) + amount
    if stat == "stress" and left >= years.BREAKING_POINT then
      return false
    elseif stat ~= "stress" and not needs[stat] and left <= 0 then
      return false
    end
  end
  return true
end

---Pays for it, as choosing it would.
---@param player Player
---@param way ExamWay
function ways.pay(player, way)
  for item, count in pairs(way.spends or {}) do
    player:take(item, count)
  end
  for stat, amount in pairs(way.costs or {}) do
    player:add(stat, amount)
  end
end

return ways
