-- The judgement of sensible.lua, for other packs' bots to build on. Call it once for each game.

local TAGS = { "theory", "funding", "grind", "people" }
-- stylua: ignore
local STAT_OF = {
  theory = "intelligence", funding = "money", grind = "stress", people = "goodwill",
  teaching = "time",
}
local HOME_OF = {
  theory = { library = 2, unknown = 0.5, office = 0.5 },
  funding = { office = 2, basement = 1, unknown = 0.5 },
  grind = { lab = 2, lounge = 1.5, basement = 1 },
  people = { lounge = 2, lab = 0.5 },
  teaching = { lounge = 1, library = 0.5, office = 0.5 },
}
-- Roughly what each item and status is worth, in points of about one dollar.
-- stylua: ignore
local WORTH = {
  Result = 10, Espresso = 7, Cake = 6, ["Bad novel"] = 8, Caffeinated = 7, Inspired = 10,
  Serene = 8, Salaried = 10, Rehearsed = 14, Flu = -8, ["Self-doubt"] = -8, Foggy = -4,
  Overdrawn = -7, Disgraced = -4, Coffee = 7, Textbook = 6, ["Form 27-B"] = 8, ["Warm egg"] = 8,
  Draft = 8, ["Dragon waiver"] = 28, ["Dragon whelp"] = 28, ["Published paper"] = 28,
}
local BOLD = { Prove = true, Buy = true, Pack = true, Give = true }
local PERK, MARK, SPARE_MARK, ACCURACY, RUIN = 24, 5, 0.6, 0.85, -1000

return function(options)
  local given = {}
  for _, option in ipairs(options) do
    given[option] = true
  end
  -- What it remembers of this game.
  local perks, scorned = { theory = 0, funding = 0, grind = 0, people = 0 }, nil
  local now = { intelligence = 15, time = 25, money = 15, stress = 0, goodwill = 4, position = 0 }
  local held, tag_of = {}, {}
  local build, is_examined, comfort_now = rng.pick(TAGS), false, 0

  local function number(text, pattern)
    return tonumber(text:match(pattern) or 0)
  end

  local function read_screen(prompt, seen)
    if prompt.kind == "hall" then
      for key, value in pairs(seen.stats.values) do
        now[key:gsub("^thesis:", "")] = value
      end
      now.position = seen.stats.position
    else
      now.position = now.position + (seen.text:find("A month goes by", 1, true) and 1 or 0)
      for stat, value in seen.text:gmatch("You %a+ %d+ (%a+) %(now (%d+)%)") do
        now[stat] = tonumber(value)
      end
      for value in seen.text:gmatch("%(now %$([%d.]+)%)") do
        now.money = tonumber(value)
      end
    end
    for name in seen.text:gmatch("New perk: ([^\n]+)%.") do
      held[name] = true
      perks[tag_of[name] or ""] = (perks[tag_of[name]] or 0) + 1
    end
    for _, label in ipairs(prompt.text:find("^Pick a perk") and prompt.labels or {}) do
      tag_of[label:match("^(.-) %[") or ""] = label:match("%[(%a+)")
    end
    is_examined = prompt.text:find("^Round %d") ~= nil
    scorned = scorned or seen.text:match("Year 3 ends[^\n]-Scorns %S+ (%a+)")
  end

  local function appeal(tag)
    return perks[tag] + (given[tag] and 10 or 0) - (tag == scorned and 1.5 or 0)
  end

  local function choose_build()
    for _, tag in ipairs { perks.teaching and "teaching" or "theory", unpack(TAGS) } do
      build = appeal(tag) > appeal(build) and tag or build
    end
  end

  -- Its build's stat is worth more, up to what the exams can use.
  local function worth_of(stat, points)
    return 0.5 * points + math.min(points, 250) * (STAT_OF[build] == stat and 0.8 or 0.2)
  end

  local function steps_to_exam()
    return is_examined and 0 or 10 - now.position % 10
  end

  -- How well off it would be. Each stat counts for more as it nears a fatal bound.
  local function comfort(stats)
    if math.min(stats.time, stats.intelligence, stats.money, 20 - stats.stress) <= 0 then
      return RUIN
    end
    local spare = stats.time - 1.3 * steps_to_exam() - 1
    local is_hoarding = given.hoard and steps_to_exam() > 1
    local time_worth = is_hoarding and 6 or build == "teaching" and not is_examined and 4 or 2.6
    return worth_of("intelligence", stats.intelligence)
      + worth_of("money", stats.money)
      + worth_of("goodwill", 2.5 * stats.goodwill)
      - 30 / stats.intelligence
      - 30 / stats.money
      - (build == "grind" and 2.3 or 1.6) * (now.position > 23 and 2 or 1) * stats.stress
      - 0.05 * stats.stress ^ 2
      - 30 / (20 - stats.stress)
      + time_worth * spare
      + 4 * math.min(0, spare)
      + 20 * math.min(0, stats.time - steps_to_exam() - 1)
  end

  -- What terms such as "-2 time, +$5.00 to +$9.00, get Cake" would add to its comfort.
  local function gain(terms)
    local after, items = setmetatable({}, { __index = now }), 0
    for term in terms:gsub(" %b[]", ""):gmatch("[^,; ][^,;]*") do
      local sign, amount, rest = term:match("^([+-])%$?([%d.]+) ?(.*)")
      if sign then
        local stat = term:find("$", 1, true) and "money" or rest:match("%a+$")
        local mean = (amount + (rest:match("^to [+-]%$?([%d.]+)") or amount)) / 2
        after[stat] = math.max(0, (now[stat] or 0) + (sign == "-" and -mean or mean))
      else
        local verb, name = term:match("^(%a+) (.*)")
        local worth = WORTH[name]
          or (name or ""):find("^Result x") and WORTH.Result * name:sub(9)
          or 0
        worth = worth * ((name or ""):find("^Result") and build == "grind" and 1.6 or 1)
        items = items + (verb == "lose" and -worth or worth)
      end
    end
    return comfort(after) - comfort_now + items
  end

  local function value(label)
    local terms = label:match("%((.*)%)") or ""
    local sure, odds, win, lose
    if terms:find("%", 1, true) then
      sure, odds, win, lose = terms:match("^(.-)(%d+)%%: ([^;]*)(.*)")
    elseif terms:find("if solved: ", 1, true) then
      odds, sure, win, lose = 100 * ACCURACY, terms:match("^(.-)if solved: ([^;]*)(.*)")
    end
    local total = label:find("for a perk", 1, true) and PERK * (now.position < 25 and 1 or 0.6) or 0
    if win then
      return total
        + gain(sure)
        + odds / 100 * gain(win)
        + (1 - odds / 100) * gain((lose:gsub("else ", "")))
    end
    return total + (terms:find("DIE", 1, true) and RUIN or gain(terms))
  end

  local function best(prompt, judge)
    local choice, most = nil, -math.huge
    for index, label in ipairs(prompt.labels) do
      local worth = judge(label, prompt.keys[index], (prompt.notes or {})[index])
      if worth > most then
        choice, most = prompt.options[index], worth
      end
    end
    return choice
  end

  local function linger(label, key)
    if key == "use" then
      return now.stress >= 4 and 1 or -1
    elseif key == "move" or not label:find("time,", 1, true) then
      return key == "move" and 0 or -1
    end
    local time = number(label, "([+-]%d+) time")
    if time < 0 and (now.time + time <= steps_to_exam() or given.hoard and steps_to_exam() > 1) then
      return -1
    end
    -- Time that is left at the exam buys only a little calm, and after the last one nothing.
    local is_idle = build ~= "teaching" and now.time + time > 2.2 * steps_to_exam() + 1
    return value(label) - (is_idle and time * (now.position > 20 and 2.5 or 1.4) or 0)
  end

  -- Another bot may replace these judgements, and read the rest.
  local student = { now = now, perks = perks, held = held, given = given, appeal = appeal }

  -- Whether to leave a door or a perk to chance.
  function student.rolls()
    return given.dice
  end

  -- What a way is worth to later rounds, in marks.
  function student.foresee()
    return 0
  end

  function student.door(_, key)
    local need = (now.money < 8 and key == "office")
      or (now.intelligence < 8 and key == "library")
      or (now.stress > (now.position > 23 and 4 or 11) and key == "lounge")
    return (HOME_OF[build][key] or 0)
      + (need and 3 or 0)
      + (key == "lab" and 0.6 or 0)
      + rng.float()
  end

  function student.perk(label)
    local tag = label:match("%[(%a+)")
    return (perks[tag] and appeal(tag) or -1) + rng.float() / 2
  end

  -- It aims to earn an even share of what is missing in each round, as cheaply as it can.
  local function answer_round(prompt)
    local round, rounds, marks, pass = prompt.text:match("(%d+) of (%d+)%. You have (%d+) of (%d+)")
    local missing, left = pass - marks, rounds - round + 1
    local is_last_exam = now.position >= 29
    return best(prompt, function(label)
      local odds = label:find("^Take a q") and 0.93
        or label:find("^Take a hard") and ACCURACY ^ 2
        or 1
      local earns = odds * (number(label, ": (%d+) mark") + student.foresee(label, left - 1))
      local share = math.max(0, left == 1 and missing or missing / left + 1)
      local needed = odds * math.min(earns / odds, share)
      local cost = value(label)
      if is_last_exam and not label:find("stress") then
        -- What is left afterwards is worth little, so only the rounds to come need anything kept.
        local stat, price = STAT_OF[label:match("%[(%a+)")], number(label, "%(%-%$?(%d+)")
        local is_bold = stat and BOLD[label:match("^%a+")]
        local starves = is_bold and now[stat] - price <= 0.65 * price * (left - 1)
        cost = 0.05 * cost - (starves and 4 * MARK or 0)
      end
      return MARK * needed + SPARE_MARK * earns + cost
    end)
  end

  function student.answer(prompt, seen)
    read_screen(prompt, seen)
    choose_build()
    comfort_now = comfort(now)
    if prompt.kind == "hall" then
      return best(prompt, linger)
    elseif prompt.kind == "confirm" or prompt.kind == "pause" then
      return prompt.kind == "confirm" and "n" or ""
    elseif prompt.kind ~= "choose" then
      return "/quit"
    elseif prompt.text == "Which door?" then
      return student.rolls() and "/random" or best(prompt, student.door)
    elseif prompt.text:find("^Pick a perk") then
      for tag, count in prompt.text:gmatch("(%a+) (%d+)") do
        perks[tag] = tonumber(count)
      end
      choose_build()
      return student.rolls() and "/random" or best(prompt, student.perk)
    elseif prompt.text:find("^Round %d") then
      return answer_round(prompt)
    elseif prompt.text == "Use which?" then
      return prompt.options[1]
    elseif prompt.text ~= "What do you do?" then
      -- A shop, or another pack's challenge at stakes that it can't read. The way out comes last.
      return prompt.options[#prompt.options]
    end
    return best(prompt, value)
  end

  return student
end
