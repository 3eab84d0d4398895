-- Exam questions that want a step or two of reasoning.

local viva = require("lib.viva")

local GROUPS = { "deans", "poets", "chemists", "rowers", "beekeepers", "spies", "tenors" }

-- With %1, %2 and %3 for the groups. What follows is about %1 and %3.
local SYLLOGISMS = {
  { "All %1 are %2. All %2 are %3.", "All %1 are %3" },
  { "All %1 are %2. No %2 are %3.", "No %1 are %3" },
  { "Some %1 are %2. All %2 are %3.", "Some %1 are %3" },
  { "All %1 are %2. All %3 are %2.", "None of these" },
  { "All %1 are %2. Some %2 are %3.", "None of these" },
  { "No %1 are %2. All %3 are %2.", "No %1 are %3" },
}
local CONCLUSIONS = { "All %1 are %3", "Some %1 are %3", "No %1 are %3", "None of these" }

viva.form("syllogism", "A syllogism", function()
  local groups, syllogism = rng.shuffle { unpack(GROUPS) }, rng.pick(SYLLOGISMS)
  ---@param text string
  ---@return string
  local function fill(text)
    return (text:gsub("%%(%d)", { ["1"] = groups[1], ["2"] = groups[2], ["3"] = groups[3] }))
  end
  local puzzle =
    { question = fill(syllogism[1]) .. " What is the most that follows?", choices = {} }
  for index, conclusion in ipairs(CONCLUSIONS) do
    puzzle.choices[index] = fill(conclusion)
    puzzle.correct = conclusion == syllogism[2] and index or puzzle.correct
  end
  return puzzle
end)

local COMPASS = { "north", "east", "south", "west" }
local TURNS = { "right", "about", "left" }

viva.form("turns", "Which way", function()
  local start, turns = rng.int(1, 4), {}
  local facing = start
  for index = 1, 4 do
    local quarters = rng.int(1, 3)
    turns[index], facing = TURNS[quarters], (facing + quarters - 1) % 4 + 1
  end
  local question = "You face %s, and turn %s. Which way do you face now?"
  return {
    question = question:format(COMPASS[start], table.concat(turns, ", then ")),
    answers = { COMPASS[facing], COMPASS[facing]:sub(1, 1) },
  }
end)

viva.form("queue", "The queue", function()
  local names = rng.shuffle { "Ada", "Bo", "Cyrus", "Dev" }
  local clues = {}
  for place = 1, 3 do
    clues[place] = rng.chance(0.5) and ("%s is ahead of %s."):format(names[place], names[place + 1])
      or ("%s is behind %s."):format(names[place + 1], names[place])
  end
  local place = rng.int(2, 3)
  local question = "Four are waiting for the printer. %s Who is %s?"
  return {
    question = question:format(
      table.concat(rng.shuffle(clues), " "),
      place == 2 and "second" or "third"
    ),
    answers = { names[place] },
  }
end)

viva.form("overrun", "A talk overruns", function()
  local hour, minute = rng.int(1, 4), rng.int(1, 11) * 5
  local length, over = rng.int(8, 11) * 5, rng.int(3, 9) * 5
  local finish = hour * 60 + minute + length + over
  local hours, minutes = math.floor(finish / 60), finish % 60
  local question = "A talk of %d minutes starts at %d:%02d, and runs over by %d. When does it end?"
  local answers = { ("%d:%02d"):format(hours, minutes), ("%d.%02d"):format(hours, minutes) }
  answers[3] = minutes == 0 and tostring(hours) or nil
  return { question = question:format(length, hour, minute, over), answers = answers }
end)
