-- The hall, and the two stats that it adds to the classic three.

local journal = require("lib.journal")
local levels = require("lib.levels")
local plan = require("lib.plan")
local vet = require("lib.vet")
local years = require("lib.years")

register.stat {
  id = "stress",
  start = 0,
  max = years.BREAKING_POINT,
  fatal = "max",
  death = "You burn out. You are last seen keeping bees, and looking ten years younger.",
}

register.stat { id = "goodwill", start = 4, fatal = false }

---@param player Player
---@return integer points, string how
local function score(player)
  local marks = storage.marks or 0
  local kept = player:intelligence() + player:money() + player:get("goodwill")
  return math.floor(10 * marks + kept),
    ("10 x %d marks + {intelligence} intelligence + {money} + {goodwill} goodwill"):format(marks)
end

local PERKS = "Three times a year you pick a perk. Each has a tag: theory, funding, grind or "
  .. "people. The more you have of one tag, the more marks its stat buys in an exam. "

register.hall {
  id = "thesis",
  title = "The Long Thesis",
  genre = "A roguelike",
  extends = "hall",
  steps = years.COUNT * years.STEPS,
  puzzle_weight = 20,
  score = score,
  panel = plan.panel,
  vet = vet,

  exclude = {
    -- Reading and searching depend on the place here: see actions.lua.
    "hall:read",
    "hall:search",
    -- These offer no choice, or kill for one answer.
    "core:nothing",
    "core:professor",
    "core:grad_student",
    "core:grunt_work",
    "core:grade_papers",
    "core:deadly_imp",
    -- Examiners stand in for the dragon and the ways to prepare for it, and perks for the fields.
    "campus:dragon",
    "campus:dragon_news",
    "campus:dragon_waits",
    "campus:mock_defence",
    "campus:old_plans",
    "campus:fields",
  },

  words = {
    move = "Move on",
    step = "A month goes by.",
    goal = "[PhD]",
    distance = "You are {steps} from your degree.",
    position = "You have come {steps}, with {left} to go. Seed: {seed}.",
    won = "You Win! You are a doctor, though not the useful kind.",
    gave_up = "You leave to take a job. It has weekends.",
    again = "Live these years again: {command}",
  },

  variants = levels.variants(),
  variants_title = "Levels",
  locked = levels.why_locked,
  label = levels.label,
  preview = levels.preview,
  pages = { { id = "journal", title = "Journal", text = journal.page } },

  cover = "art/cover.svg",
  color = "magenta",
  banner = {
    [[      ________]],
    [[     /_______/|   THE LONG]],
    [[    /_______/|/   T H E S I S]],
    [[   /_______/|/]],
    [[   |_______|/     draft 41]],
  },
  intro = "Three years, three examiners, and whatever you make of yourself on the way.",
  farewell = "Your desk will be kept for you. Somebody is already sitting at it.",

  rules = "Get through three years of ten steps, at 1 time a step. You lose if intelligence, time "
    .. "or money reaches 0, or stress 20.\n\n"
    .. "Most steps offer doors. The place that you choose also decides what you can stay and do, "
    .. "and staying gives half as much each time. Time is dealt by the year; what is left buys a "
    .. "holiday.\n\n"
    .. "An exam ends each year. In each round you choose one way to earn marks:\n\n"
    .. "Question: 4, 6 or 8 marks by the year, if you are right.\n"
    .. "Theory: 3 marks, for 5 intelligence.\n"
    .. "Funding: 3 marks, for $5.\n"
    .. "People: 3 marks, for 3 goodwill.\n"
    .. "Grind: 3 marks, for 3 more stress.\n"
    .. "Result: 4 marks, and 1 for each grind perk.\n\n"
    .. "Each perk adds 1 mark to the way of its tag, and three open a bold form: 3 more marks at "
    .. "double the price. A price rises with each use. All but stress are doubled in the second "
    .. "year, and tripled in the third. Each round favours one way, for 2 more marks, and each "
    .. "examiner scorns one, for 1 less. Each mark that you fall short costs 2 stress, and you "
    .. "fail if that would reach 20.\n\n"
    .. "Your best line is what you could earn if the exam were today, with every answer right.\n\n"
    .. "Your score is 10 for each mark, plus your intelligence, money and goodwill.",

  tutorial = {
    {
      text = "Your degree takes three years, and an examiner waits at the end of each. Besides "
        .. "intelligence, time and money you have goodwill, which buys marks in exams, and stress, "
        .. "which ends you at 20.",
      image = "art/examiners/committee.svg",
    },
    {
      text = "Each step offers doors. The library is good for intelligence, office hours for "
        .. "money, the lounge for goodwill and calm, and the lab for results. The unknown is "
        .. "anyone's guess.",
      image = "art/places/library.svg",
    },
    {
      text = PERKS .. "Type plan to see the doors ahead and what each examiner wants.",
      browser = PERKS .. "Plan shows the doors ahead and what each examiner wants.",
      image = "art/places/lab.svg",
    },
    {
      text = "In each round of an exam you spend something for marks. An examiner favours one "
        .. "approach a round, and scorns another throughout. Your best line is the most that you "
        .. "could earn today. It begins as a fail, and you have a year to raise it.",
      image = "art/examiners/bursar.svg",
    },
  },

  -- Slower than the classic's, and in no hurry to resolve: 32 beats of each voice.
  music = {
    {
      tempo = 84,
      wave = "sine",
      volume = 0.7,
      notes = "D4 F4 A4:2 G4 E4 C4:2  D4 F4 Bb4:1.5 A4:0.5 G4:3 - "
        .. "A4 C5 D5:2 C5 A4 F4:2  G4 Bb4 A4 E4 D4:3 -",
    },
    {
      tempo = 84,
      wave = "triangle",
      volume = 0.5,
      notes = "D3:2 A2:2 C3:2 G2:2  Bb2:2 F2:2 G2:2 C3:2 "
        .. "F2:2 Bb2:2 F2:2 D3:2  G2:2 A2:2 D3:2 D2:2",
    },
  },
}
