-- Turns data/puzzles.yaml into puzzles. Its errors are for someone who has never seen Lua.

local stakes = require("lib.stakes")

local puzzle_file = { PATH = "data/puzzles.yaml" }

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
local FIELDS = { id = true, question = true, answers = true, decoys = true, remark = true }

---@param place string
---@param problem string
local function complain(place, problem)
  -- Level 0 leaves out this file's name and line, which are not where the slip is.
  error(("%s, %s: %s"):format(puzzle_file.PATH, place, problem), 0)
end

---@param value any
---@return boolean
local function is_list(value)
  return type(value) == "table" and (#value > 0 or next(value) == nil)
end

---@param place string
---@param name string
---@param value any
---@return string
local function text(place, name, value)
  if value == nil or value == "" then
    complain(place, ("`%s` is missing or empty"):format(name))
  elseif type(value) == "table" then
    complain(place, ('`%s` must be plain text; try "quotes" round it'):format(name))
  elseif type(value) == "boolean" then
    return value and "Yes" or "No"
  end
  return tostring(value)
end

---A list of texts. One text alone will do, since it is clear what is meant.
---@param place string
---@param name string
---@param value any
---@return string[]
local function texts(place, name, value)
  local list = {}
  for index, item in ipairs(is_list(value) and value or { value }) do
    list[index] = text(place, name, item)
  end
  if #list == 0 then
    complain(
      place,
      ("`%s` is missing or empty; write it as `%s: [one, another]`"):format(name, name)
    )
  end
  return list
end

---@param place string
---@param answers string[]
---@param decoys string[]
---@return string[]
local function choices(place, answers, decoys)
  if #answers > 1 then
    complain(place, "with `decoys`, give just one answer")
  end
  for _, decoy in ipairs(decoys) do
    if decoy:lower() == answers[1]:lower() then
      complain(place, ('"%s" is both the answer and a decoy'):format(decoy))
    end
  end
  return { answers[1], unpack(decoys) }
end

---@param topic string
---@param number integer Its place in the topic.
---@param entry any
---@return Puzzle
local function read_entry(topic, number, entry)
  local place = ("puzzle %d of %s"):format(number, topic)
  if type(entry) ~= "table" or is_list(entry) then
    complain(place, "it needs lines for `id:`, `question:` and `answers:`")
  end
  local id = text(place, "id", entry.id)
  place = ('%s ("%s")'):format(place, id)
  if not id:match("^[a-z0-9_]+$") then
    complain(place, "an `id` may have only a-z, 0-9 and _")
  end
  for name in pairs(entry) do
    if not FIELDS[name] then
      complain(place, ("`%s` should be id, question, answers, decoys or remark"):format(name))
    end
  end

  local answers = texts(place, "answers", entry.answers)
  local remark = entry.remark and " " .. text(place, "remark", entry.remark) or ""
  local stake = stakes[TOPICS[topic].stat]
  local puzzle = {
    id = topic .. "_" .. id,
    title = TOPICS[topic].title,
    intro = TOPICS[topic][number % #TOPICS[topic] + 1],
    question = text(place, "question", entry.question),
    reward = stake.reward,
    penalty = stake.penalty,
    right = "Right." .. remark,
    wrong = ('No: "%s".%s'):format(answers[1], remark),
  }
  if entry.decoys then
    puzzle.choices = choices(place, answers, texts(place, "decoys", entry.decoys))
    puzzle.correct, puzzle.shuffle = 1, true
  else
    puzzle.answers = answers
  end
  return puzzle
end

---The puzzles in the file's data, ready to register.
---@param data any
---@return Puzzle[]
function puzzle_file.read(data)
  if type(data) ~= "table" or #data > 0 then
    complain("at the top", "puzzles go under a topic, such as `riddles:`")
  end
  local puzzles, seen = {}, {}
  for topic, entries in pairs(data) do
    if not TOPICS[topic] then
      complain(("`%s`"):format(topic), "the topics are riddles, words, logic and computing")
    elseif not is_list(entries) then
      complain(topic, "begin each puzzle with a dash, as in `- id: kettle`")
    end
    for number, entry in ipairs(entries) do
      local puzzle = read_entry(topic, number, entry)
      if seen[puzzle.id] then
        local problem = 'both have the id "%s"; rename one'
        local place = ("puzzles %d and %d of %s"):format(seen[puzzle.id], number, topic)
        complain(place, problem:format(entry.id))
      end
      seen[puzzle.id] = number
      puzzles[#puzzles + 1] = puzzle
    end
  end
  return puzzles
end

return puzzle_file
