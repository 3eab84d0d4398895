-- The classic hall: the pack `hall`, always loaded. It uses only the API that any pack has.
--
-- Recordings depend on the order of the stats, of each action's effects and of the rolls. Keep it.

register.stat {
  id = "intelligence",
  start = { 8, 25 },
  death = "You ran out of intelligence, and can no longer work out which way the hall goes.",
}

register.stat {
  id = "time",
  -- Twenty steps and their encounters cost about forty, so time starts far above the rest.
  start = { 44, 52 },
  death = "You ran out of time. The deadline goes by without slowing down.",
}

register.stat {
  id = "money",
  start = { 8, 25 },
  decimals = 2,
  format = "$%s",
  death = "You ran out of money, and starve within sight of a catered seminar.",
}

register.action {
  id = "read",
  key = "read",
  title = "reading",
  label = "Read technical papers (2 time, for intelligence)",
  say = "You work through a stack of papers.",
  effects = { { intelligence = { 5, 10 } }, { time = -2 } },
}

register.action {
  id = "search",
  key = "search",
  title = "searching",
  label = "Search for loose change (2 time, for money)",
  say = "You check under the vending machines.",
  effects = { { money = { 5, 10 } }, { time = -2 } },
}

local LARGEST_EXACT = 2 ^ 53
local floor = math.floor

---`whole` times `dollars`, rounded down. The highest stats multiply to more than a number holds
---exactly, so the work is done in two halves, and such a product is given as a string of digits.
---@param whole integer
---@param dollars number
---@return integer|string
local function product(whole, dollars)
  local cents = floor(dollars * 100 + 0.5)
  local high, low = floor(whole / 1e6) * cents, floor(whole % 1e6 * cents / 100)
  if high * 1e4 + low < LARGEST_EXACT then
    return high * 1e4 + low
  end
  return ("%d%04d"):format(high + floor(low / 1e4), low % 1e4)
end

---@param player Player
---@return integer|string points, string how
local function score(player)
  local points = product(player:intelligence() * player:time(), player:money())
  return points, "{intelligence} intelligence x {time} time x {money}"
end

local ADVICE = "Steps bring professors, chores and puzzles. When intelligence or money runs low, "
  .. "read or search, but mind the clock: you need about two time for each step still ahead."

register.hall {
  id = "hall",
  title = "Shelby Center and Dragons",
  steps = 20,
  puzzle_weight = 25,
  step_cost = { time = -1 },
  score = score,

  words = {
    player = "Student",
    move = "Move forward (1 time, and whatever is waiting)",
    empty = "The hall is empty.",
    position = "You are {steps} down the hall, with {left} to go. Seed: {seed}.",
    won = "You Win! You have reached the end of the hall.",
    gave_up = "You quit. Your advisor, who had you down for step three, collects on the bet.",
    killed = "The hall has claimed you.",
    again = "Walk this hall again: {command}",
  },

  default_variant = "normal",
  variants = {
    {
      id = "easy",
      title = "Easy: a funded year, with more of everything",
      start_percent = { intelligence = 140, time = 120, money = 140 },
    },
    { id = "normal", title = "Normal" },
    {
      id = "hard",
      title = "Hard: less of everything, and the same hall",
      start_percent = { intelligence = 75, time = 85, money = 75 },
    },
    { id = "daily", title = "Daily: everyone walks the same hall today (UTC)", daily = true },
  },

  rules = "Reach the end of the hall before your intelligence, time or money falls to zero.\n\n"
    .. "A step costs 1 time and brings an encounter or a puzzle. Reading papers or searching for "
    .. "change costs 2 time and gains 5 to 10 intelligence or dollars.\n\n"
    .. "Your score is intelligence x time x money, so it pays to arrive with some of each.",

  tutorial = {
    "You are a graduate student at one end of a long hall, and your degree is at the other. You "
      .. "have three things to lose on the way: intelligence, time and money. If one of them "
      .. "reaches zero, so do you.",
    {
      text = 'Choose by number or by word: 1 or "move" takes a step. ' .. ADVICE,
      browser = "Move forward takes a step. " .. ADVICE,
    },
    {
      text = "Tab completes, and the up arrow brings back what you typed. /save NAME works at any "
        .. "prompt, and /help lists the rest. If the window closes, the lobby will offer to "
        .. "continue.",
      browser = "Every turn is kept as you go. If you close the page, the lobby will offer to "
        .. "continue. Save, in the menu, keeps a moment to come back to.",
    },
  },

  -- A plod down a corridor: a melody over a walking bass, 32 beats of each.
  music = {
    {
      tempo = 96,
      wave = "sine",
      volume = 0.7,
      notes = "- E4 A4 C5:1.5 B4:0.5 A4 E4:2  - F4 A4 D5:1.5 C5:0.5 B4 G#4:2 "
        .. "- E4 A4 C5 E5:1.5 D5:0.5 C5 A4  F4 D5 B4 G#4 A4:2 -:2",
    },
    {
      tempo = 96,
      wave = "triangle",
      volume = 0.5,
      notes = "A2 C3 E3 C3 A2 C3 E3 C3  D3 F3 A2 F3 E3 B2 E2 G#2 "
        .. "A2 C3 E3 C3 F2 A2 C3 A2  D3 B2 E3 E2 A2 E2 A2 -",
    },
  },
}
