-- Gives the rows of data/puzzles.quiz.csv their imps and their stakes. A pack that needs neither
-- needs no Lua: outside data/, such a sheet loads as it is.

local stakes = require("lib.stakes")

local PATH = "data/puzzles.quiz.csv"

local puzzle_file = {}

-- A topic's puzzles take its intros in turn, so that two in one run seldom open alike.
local TOPICS = {
  riddles = {
    title = "riddles",
    stat = "money",
    "An imp drops from a ceiling tile, and bets you a riddle.",
    "An imp is covering for the sphinx, who is on leave. There is a toll.",
    "An imp has a riddle, and a card reader.",
    "An imp from Folklore is self-funded, and this is how.",
  },
  words = {
    title = "word puzzles",
    stat = "money",
    "An imp from the university press is charging by the word.",
    "An imp is stuck on the crossword, and will make it worth your while.",
    "An imp from the Writing Centre bets that you can't.",
    "An imp climbs out of the dictionary, between IMMUNE and IMPACT, and names its stake.",
  },
  logic = {
    title = "logic puzzles",
    stat = "intelligence",
    "An imp bars the way, if and only if you are there.",
    "An imp asks you to suppose something, and won't move until you do.",
    "An imp has been left as an exercise for you.",
    "An imp assures you that the following is obvious.",
  },
  computing = {
    title = "computing puzzles",
    stat = "intelligence",
    "An imp needs to verify that you are a human.",
    "An imp wheels up a whiteboard. It just wants to see how you think.",
    "An imp pops up. There is no button to close it.",
    "An imp has been running in the background since 1998, and has a query.",
  },
}
local COLUMNS = { topic = 1, id = 1, question = 1, answer = 1, wrong = 1, remark = 1 }

---@alias PuzzleRow table<string, string>

---The parts of a cell between its bars.
---@param cell string
---@return string[]
local function parts(cell)
  local list = {}
  for part in cell:gmatch("[^|]+") do
    list[#list + 1] = part:match("^%s*(.*%S)") or ""
  end
  return list
end

---What is wrong with a row, apart from what `register.puzzle` would say.
---@param row PuzzleRow
---@return string?
local function slip_in(row)
  for name in pairs(row) do
    if not COLUMNS[name] then
      return ("`%s` should be topic, id, question, answer, wrong or remark"):format(name)
    end
  end
  for _, name in ipairs { "id", "question", "answer" } do
    if not row[name] then
      return ("`%s` is empty"):format(name)
    end
  end
  if not TOPICS[row.topic] then
    return "the topics are riddles, words, logic and computing"
  elseif row.wrong and #parts(row.answer) > 1 then
    return "with `wrong`, give just one answer"
  end
  for _, wrong in ipairs(parts(row.wrong or "")) do
    if wrong:lower() == row.answer:lower() then
      return ('"%s" is both the answer and a wrong one'):format(wrong)
    end
  end
end

---@param row PuzzleRow
---@param number integer Its place in its topic.
---@return Puzzle
local function puzzle_of(row, number)
  local topic, answers = TOPICS[row.topic], parts(row.answer)
  local remark = row.remark and " " .. row.remark or ""
  return {
    id = row.topic .. "_" .. row.id,
    title = topic.title,
    intro = topic[number % #topic + 1],
    question = row.question,
    answers = not row.wrong and answers or nil,
    choices = row.wrong and { answers[1], unpack(parts(row.wrong)) },
    correct = row.wrong and 1,
    shuffle = row.wrong and true,
    reward = stakes[topic.stat].reward,
    penalty = stakes[topic.stat].penalty,
    right = "Right." .. remark,
    wrong = ('No: "%s".%s'):format(answers[1] or "", remark),
  }
end

---The puzzles of the sheet, or of `rows`, ready to register.
---@param rows? PuzzleRow[]
---@return Puzzle[]
function puzzle_file.read(rows)
  local puzzles, counts = {}, {}
  for index, row in ipairs(rows or pack.data(PATH, { text = true })) do
    local slip = slip_in(row)
    if slip then
      -- Level 0 leaves out this file's name and line, which are not where the slip is.
      error(('%s, puzzle %d ("%s"): %s'):format(PATH, index, row.id or "", slip), 0)
    end
    counts[row.topic] = (counts[row.topic] or 0) + 1
    puzzles[index] = puzzle_of(row, counts[row.topic])
  end
  return puzzles
end

return puzzle_file
