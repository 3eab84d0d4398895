-- Six puzzles that are new each time. Each is built so that it has exactly one answer.

local stakes = require("lib.stakes")

local DAYS = { "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday" }
local NAMES = { "Abe", "Bea", "Cy", "Dot", "Eli", "Flo" }
-- stylua: ignore
local WORDS = {
  "GRANT", "PROOF", "PIZZA", "DRAFT", "LEMMA", "CHALK", "SLEEP", "GOOSE", "PANIC", "QUOTA", "DEAN",
  "EXAM", "DATA", "HELP", "GOWN", "CITE",
}

local TITLES = {
  deadline = "due dates",
  cipher = "ciphers",
  authors = "the order of authors",
  legs = "counting goats",
  culprit = "the stolen lunch",
  trace = "an imp's program",
}

---@param id string
---@param stat "intelligence"|"money"
---@param intro string
---@param generate fun(): PuzzleQuestion
local function generator(id, stat, intro, generate)
  local stake = stakes[stat]
  register.puzzle {
    id = id,
    title = TITLES[id],
    weight = 3,
    intro = intro,
    reward = stake.reward,
    penalty = stake.penalty,
    generate = generate,
  }
end

---@param count integer
---@return string[]
local function some_names(count)
  return { unpack(rng.shuffle { unpack(NAMES) }, 1, count) }
end

generator("deadline", "money", "An imp is collecting late fees in advance.", function()
  local today, wait = rng.int(1, 7), rng.int(9, 60)
  local day = DAYS[(today + wait - 1) % 7 + 1]
  return {
    question = ("It is %s. A report is due in %d days. On which day of the week?"):format(
      DAYS[today],
      wait
    ),
    answers = { day, day:sub(1, 3), day:sub(1, 4), day:sub(1, 5), "on " .. day, "on a " .. day },
    right = "Right. You will start it the night before.",
    wrong = ("It is due on %s. The imp has already written the reminder."):format(day),
  }
end)

generator("cipher", "money", "An imp from IT has encrypted your password, for a fee.", function()
  local word, shift = rng.pick(WORDS), rng.int(1, 2)
  ---@param letter string
  ---@return string
  local function shifted(letter)
    return string.char((letter:byte() - 65 + shift) % 26 + 65)
  end
  local question = "Each letter has moved %d on in the alphabet, so Z is now %s. What was %s?"
  return {
    question = question:format(shift, shifted("Z"), (word:gsub(".", shifted))),
    answers = { word },
    right = "Right. The imp will try doing it twice.",
    wrong = ("It was %s. It was also on a note on your screen."):format(word),
  }
end)

generator("authors", "intelligence", "An imp is settling the order of four authors.", function()
  -- Three clues about neighbours chain all four together, in whatever order they are told.
  local order, clues = some_names(4), {}
  for place = 1, 3 do
    local first, second = order[place], order[place + 1]
    clues[place] = rng.chance(0.5) and ("%s is before %s."):format(first, second)
      or ("%s is after %s."):format(second, first)
  end
  local place = rng.int(1, 4)
  local ordinal = ({ "first", "second", "third", "last" })[place]
  return {
    question = ("%s Who is %s?"):format(table.concat(rng.shuffle(clues), " "), ordinal),
    answers = { order[place], order[place] .. " is", order[place] .. " is " .. ordinal },
    right = "Right. The work was done by a fifth person.",
    wrong = ("It goes %s. None of them is speaking to you."):format(table.concat(order, ", ")),
  }
end)

generator(
  "legs",
  "money",
  "An imp is auditing the biology department, from floor level.",
  function()
    local geese, goats = rng.int(2, 7), rng.int(2, 7)
    local question = "A lab of geese and goats has %d heads and %d legs. How many goats?"
    return {
      question = question:format(geese + goats, 2 * geese + 4 * goats),
      answers = { goats, goats .. " goats" },
      right = "Right. The grant was for fruit flies.",
      wrong = ("There are %d. The difference comes out of your stipend."):format(goats),
    }
  end
)

---Those who could have done it, if exactly one claim is true.
---@param names string[]
---@param claims { about: string, accuses: boolean }[]
---@return string[]
local function suspects(names, claims)
  local possible = {}
  for _, name in ipairs(names) do
    local truths = 0
    for _, claim in ipairs(claims) do
      truths = truths + ((claim.about == name) == claim.accuses and 1 or 0)
    end
    if truths == 1 then
      possible[#possible + 1] = name
    end
  end
  return possible
end

generator("culprit", "intelligence", "Someone has eaten an imp's labelled lunch.", function()
  -- Random claims often fit nobody, or several people: deal again until they fit just one.
  local names, claims = some_names(3), {}
  repeat
    for index, speaker in ipairs(names) do
      local about = rng.pick(names)
      claims[index] = { about = about, accuses = about ~= speaker and rng.chance(0.7) }
    end
  until #suspects(names, claims) == 1

  local lines = {}
  for index, claim in ipairs(claims) do
    local verb, who = claim.accuses and "was" or "wasn't", claim.about
    lines[index] = ('%s: "It %s %s."'):format(
      names[index],
      verb,
      who == names[index] and "me" or who
    )
  end
  local culprit = suspects(names, claims)[1]
  local question = "One of these three did it, and just one tells the truth. %s Who ate it?"
  return {
    question = question:format(table.concat(lines, " ")),
    answers = { culprit, culprit .. " did", culprit .. " did it", culprit .. " ate it" },
    right = "Right. They thought that the name was the flavour.",
    wrong = ("It was %s, who now also eats yours."):format(culprit),
  }
end)

generator("trace", "intelligence", "The cluster is down, so an imp runs its job on you.", function()
  local start, rounds, less = rng.int(4, 9), rng.int(2, 3), rng.int(1, 3)
  local x = start
  for _ = 1, rounds do
    x = 2 * x - less
  end
  local question = "Let x be %d. Do this %d times: double x, then subtract %d. What is x?"
  return {
    question = question:format(start, rounds, less),
    answers = { x },
    right = "Right. You are added to the cluster.",
    wrong = ("It is %d. The imp files a bug against you."):format(x),
  }
end)
