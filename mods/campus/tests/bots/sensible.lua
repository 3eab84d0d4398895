-- A sensible player, who knows only what is on the screen: it reads the prices on each menu, and
-- takes what leaves it safest. Run it with `shelby simulate --bot` and an `--accuracy`.

-- Roughly what each item is worth, on the scale of `comfort` below.
-- stylua: ignore
local WORTH = {
  Coffee = 3, Textbook = 2, Skateboard = 4, Headphones = 1.5, ["Rubber duck"] = 2.5,
  ["Tote bag"] = 1, Clipboard = 1, ["Lab coat"] = 1, ["Master key"] = 1.5,
  ["Form 27-B"] = 4, ["Warm egg"] = 4, Draft = 4,
  ["Dragon waiver"] = 12, ["Dragon whelp"] = 12, ["Published paper"] = 12,
}
local TIME_PER_STEP = 1.8
local OWN_ACCURACY = 0.85
local RUIN = -1000

-- Whether a quest has earned a way past the dragon. A bot's file is run afresh for each game.
local has_pass = false

---@param text string
---@return boolean
local function earned_pass(text)
  return (text:find("receive: Dragon") or text:find("receive: Published")) ~= nil
end

---How good a position is, in units of about one time. Each stat counts for more as it runs low.
---@param stats table
---@return number
local function comfort(stats)
  if math.min(stats.time, stats.intelligence, stats.money) <= 0 then
    return RUIN
  end
  local spare = stats.time - TIME_PER_STEP * stats.steps_left
  return spare + math.min(0, spare - 3) + 5 * math.log(stats.intelligence * stats.money)
end

---What terms such as "-2 time, +$5, get Coffee" would add to the player's comfort.
---@param terms string
---@param stats table
---@return number
local function gain(terms, stats)
  ---@param pattern string
  ---@return number
  local function amount(pattern)
    return tonumber((terms:gsub("%$", "")):match(pattern) or 0) or 0
  end
  local sign, dollars = terms:match("([+-])%$(%d+)")
  local after = {
    time = stats.time + amount("([+-]%d+) time"),
    intelligence = stats.intelligence + amount("([+-]%d+) intelligence"),
    money = stats.money + (sign and tonumber(sign .. dollars) or 0),
    steps_left = stats.steps_left - amount("([+-]%d+) step"),
  }
  local got = WORTH[terms:match("get ([^,;)]+)")] or 0
  local lost = WORTH[terms:match("lose ([^,;)]+)")] or 0
  return comfort(after) - comfort(stats) + got - lost
end

---@param label string
---@param stats table
---@return number
local function value(label, stats)
  local item, price = label:match("^(.-), %$(%d+):")
  if item then
    return gain(("-$%d, get %s"):format(price, item), stats)
  end
  local odds, win, lose = label:match("(%d+)%%: (.-); else (.*)")
  if odds then
    return (odds * gain(win, stats) + (100 - odds) * gain(lose, stats)) / 100
  end
  return gain(label:match("%((.*)%)") or "", stats)
end

---The chance that a way past the dragon works. Of the sure ways, the cheapest is a shade ahead.
---@param label string
---@param stats table
---@return number
local function chance(label, stats)
  local questions = label:match("(%d) question")
  if questions then
    return OWN_ACCURACY ^ tonumber(questions)
  elseif label:find("^Back away") then
    return 0
  end
  local odds = label:match("(%d+)%%")
  return odds and odds / 100 or 2 + value(label, stats) / 10000
end

---@param prompt table
---@param score fun(label: string): number
---@return string
local function best(prompt, score)
  local choice, most = 1, -math.huge
  for index, label in ipairs(prompt.labels) do
    local points = score(label)
    if points > most then
      choice, most = index, points
    end
  end
  return prompt.options[choice]
end

---What a line of the hall's menu is worth, where moving on is 0.
---@param label string
---@param stats table
---@return number
local function action(label, stats)
  local spare = stats.time - TIME_PER_STEP * stats.steps_left
  if label:find("^Move") then
    return 0
  elseif label:find("^Read technical") then
    return gain("-2 time, +7 intelligence", stats) - 1
  elseif label:find("^Search") then
    return gain("-2 time, +$7", stats) - 1
  elseif label:find("^Use an item") then
    return stats.steps_left > 1 and 100 or -1
  elseif label:find("^Build") then
    return spare > 4 and stats.steps_left > 3 and 1 or -1
  end
  return value(label, stats) - 0.01
end

---The last decision before the dragon: check its terms, and meet one of them if time allows.
---@param seen table
---@return string
local function prepare(seen)
  local stats = seen.stats
  local fee, clever, revisions = seen.text:match("pay %$(%d+).-Having (%d+).-spending (%d+)")
  if not fee then
    return "notice"
  end
  local tries = math.floor((stats.time - 2) / 2)
  if stats.money > tonumber(fee) then
    return "move"
  elseif stats.money + 7.5 * tries > tonumber(fee) then
    return "search"
  elseif stats.time - 1 > tonumber(revisions) then
    -- Revisions are within reach, so only the time beyond them may go on reading.
    tries = math.floor((stats.time - revisions - 2) / 2)
  end
  local short = clever - stats.intelligence
  return short > 0 and 7.5 * tries >= short and "read" or "move"
end

---@param prompt table
---@param seen table
---@return string
return function(prompt, seen)
  local stats = seen.stats
  has_pass = has_pass or earned_pass(seen.text)
  if prompt.kind == "hall" and stats.steps_left == 1 and not has_pass then
    return prepare(seen)
  elseif prompt.kind == "confirm" then
    return stats and value(prompt.text, stats) > 0 and "y" or "n"
  elseif prompt.kind == "pause" then
    return ""
  elseif prompt.kind ~= "hall" and prompt.kind ~= "choose" then
    return "/quit"
  elseif prompt.text == "What do you study?" then
    return rng.pick(prompt.options)
  elseif prompt.text == "Use which?" then
    return prompt.options[1]
  elseif prompt.kind == "choose" and not (seen.encounter or ""):find("^campus:") then
    -- Another pack's challenge, at stakes that this bot can't read. The way out is usually last.
    return prompt.options[#prompt.options]
  end
  local judge = prompt.kind == "hall" and action
    or prompt.text == "How will you pass?" and chance
    or value
  ---@param label string
  ---@return number
  return best(prompt, function(label)
    return judge(label, stats)
  end)
end
