-- The variants: eight levels, each unlocked by winning the last and each adding a rule.

local profile = require("shelby:profile")

local levels = {}

---In order, from level 2. Other files ask for a rule by its id. A `brief` fits 24 columns.
---@type { id: string, name: string, text: string, brief: string }[]
local RULES = {
  {
    id = "fees",
    name = "Fees",
    text = "Each exam begins with a fee of $12.",
    brief = "Each exam costs $12.",
  },
  {
    id = "cuts",
    name = "Cuts",
    text = "Each year has 3 less time.",
    brief = "A year has 3 less time.",
  },
  {
    id = "nerves",
    name = "Nerves",
    text = "A wrong answer anywhere adds 2 stress.",
    brief = "A miss adds 2 stress.",
  },
  {
    id = "standards",
    name = "Standards",
    text = "Pass marks are 1 higher for each year.",
    brief = "Pass marks are higher.",
  },
  { id = "email", name = "Email", text = "Holidays do nothing.", brief = "Holidays do nothing." },
  {
    id = "inflation",
    name = "Inflation",
    text = "Exam prices start one rise higher.",
    brief = "Exam prices are higher.",
  },
  {
    id = "austerity",
    name = "Austerity",
    text = "Perks are drafted one of two.",
    brief = "Drafts offer two perks.",
  },
}

---@type table<string, integer>
local LEVEL_OF = {}
for index, rule in ipairs(RULES) do
  LEVEL_OF[rule.id] = index + 1
end

levels.HIGHEST = #RULES + 1

---@return integer
function levels.current()
  return hall.variant().level
end

---@param rule string
---@return boolean
function levels.has(rule)
  return levels.current() >= LEVEL_OF[rule]
end

---@return table[]
function levels.variants()
  local variants = { { id = "1", title = "Level 1", level = 1 } }
  for index, rule in ipairs(RULES) do
    local level = index + 1
    local title = ("Level %d: %s"):format(level, rule.name)
    variants[level] = { id = tostring(level), title = title, level = level }
  end
  local daily = "Daily: level 1, the same for everyone today (UTC)"
  table.insert(variants, { id = "daily", title = daily, level = 1, daily = true })
  for _, variant in ipairs(variants) do
    -- The classic's time is for twenty steps. This makes it about one year's.
    local time = variant.level >= LEVEL_OF.cuts and 40 or 46
    variant.start_percent = { time = time, intelligence = 125, money = 125 }
  end
  return variants
end

---@return integer
local function highest_won()
  return profile.get("level") or 0
end

---@param variant table
---@return string?
function levels.why_locked(variant)
  if variant.level > highest_won() + 1 then
    return ("Win level %d first."):format(variant.level - 1)
  end
end

---@param variant table
---@return string?
function levels.label(variant)
  if not variant.daily and variant.level <= highest_won() then
    return variant.title .. " (won)"
  end
end

---The rules in force, and which level comes next.
---@param variant table
---@param screen Screen
---@return string[]
function levels.preview(variant, screen)
  local lines = {}
  for index = 1, variant.level - 1 do
    lines[index] = RULES[index].brief
  end
  local open = math.min(highest_won() + 1, levels.HIGHEST)
  if open > variant.level and not variant.daily then
    table.insert(lines, ("Level %d is open to you."):format(open))
    -- With a mouse, the level is picked from a list.
    if not screen.mouse then
      table.insert(lines, ('Type "variant %d".'):format(open))
    end
  end
  return lines
end

---Notes a win, and says what it opens.
function levels.win()
  local level = levels.current()
  if level > highest_won() and RULES[level] then
    ui.say(("Level %d is open. %s"):format(level + 1, RULES[level].text), { fg = "yellow" })
  end
  profile.max("level", level)
end

return levels
