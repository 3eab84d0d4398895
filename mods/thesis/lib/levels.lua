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
  return hall.variant().level or error("a pack that uses this needs `hall: thesis`")
end

---@param rule string
---@return boolean
function levels.has(rule)
  return levels.current() >= LEVEL_OF[rule]
end

---What a level of another pack's has, beyond the rules of the level that it is like.
---@class AddedLevel
---@field text string
---@field after? integer The level that must have been won.
---@field pass? integer Added to the pass mark, for each year.
---@field time? integer Added to each year's time.
---@field gives string[] Items, perks or statuses to begin with.

---@return AddedLevel
function levels.added()
  return hall.variant().added or { text = "", gives = {} }
end

---What is added to the pass mark, for each year.
---@return integer
function levels.standards()
  return (levels.has("standards") and 1 or 0) + (levels.added().pass or 0)
end

---@param id string
---@param title string
---@param level integer Whose rules it has.
---@return table
function levels.variant(id, title, level)
  -- The classic's time is for twenty steps. This makes it about one year's.
  local time = level >= LEVEL_OF.cuts and 40 or 46
  local start = { time = time, intelligence = 125, money = 125 }
  return { id = id, title = title, level = level, start_percent = start }
end

---@return table[]
function levels.variants()
  local variants = { levels.variant("1", "Level 1", 1) }
  for index, rule in ipairs(RULES) do
    local level = index + 1
    variants[level] =
      levels.variant(tostring(level), ("Level %d: %s"):format(level, rule.name), level)
  end
  local daily = levels.variant("daily", "Daily: level 1, the same for everyone today (UTC)", 1)
  daily.daily = true
  table.insert(variants, daily)
  return variants
end

---@return integer
local function highest_won()
  return profile.get("level") or 0
end

---@param variant table
---@return string?
function levels.why_locked(variant)
  local after = variant.added and (variant.added.after or 0) or variant.level - 1
  if after > highest_won() then
    return ("Win level %d first."):format(after)
  end
end

---@param variant table
---@return string?
function levels.label(variant)
  local is_won = not variant.daily and variant.level <= highest_won()
  if variant.added and profile.get("won " .. variant.id) or is_won and not variant.added then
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
  if variant.added then
    return { variant.added.text, unpack(lines) }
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
  local level, variant = levels.current(), hall.variant()
  if variant.added then
    profile.max("won " .. variant.id, 1)
    return
  elseif level > highest_won() and RULES[level] then
    ui.say(("Level %d is open. %s"):format(level + 1, RULES[level].text), { fg = "yellow" })
  end
  profile.max("level", level)
end

return levels
