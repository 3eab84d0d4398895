-- A menu of ways with their prices on show: `require("shelby:dilemma")`.
-- A way is plain data that is both described and carried out, so its line can't mislead.

---@type table<string, table<string, any>>, string
local services, home = ...
local host = services.dilemma

---@class DilemmaEffect
---@field say? string
---@field gives? string An item gained.
---@field spends? string An item given up.
---@field steps? integer Steps skipped, short of the last; or lost, if it is negative.
---@field kills? string An epitaph.
---@field sequel? string An entry that follows 2 to 4 steps on. The player isn't told.
---@field odds? integer The percentage chance of `win` rather than `lose`.
---@field plays? string An entry whose result picks `win` or `lose`.
---@field win? DilemmaEffect
---@field lose? DilemmaEffect
---@field ways? DilemmaWay[] A further menu.
---@field data? any The caller's own.
---@field [string] any By a stat's id, a number or a range.

---@class DilemmaWay: DilemmaEffect
---@field label string
---@field needs? string|table<string, number> An item, or minimums by stat, item or "#tag".

---What a form of dilemma does with its ways.
---@class DilemmaRules
---@field label fun(way: any): string
---@field lacks fun(player: Player, way: any): string? What the way needs and the player has not.
---@field describe fun(effect: any): string Its terms, apart from `odds`.
---@field risk fun(player: Player, way: any): boolean?, boolean? Might it be fatal; must it be.
---@field apply fun(player: Player, effect: any) Carries it out, apart from `odds`.
---@field follow? fun(player: Player, effect: any) Comes after `odds`.

local dilemma = {}

local NONE = {}
local DEEPEST = 20
-- stylua: ignore
local TYPES = {
  label = "string", say = "string", gives = "string", spends = "string", kills = "string",
  plays = "string", sequel = "string", steps = "number", odds = "number", win = "table",
  lose = "table", ways = "table",
}
local ROLES = { gives = "item", spends = "item", plays = "entry" }

---@param id string
---@return string
local function full(id)
  return id:find(":", 1, true) and id or home .. ":" .. id
end

-- Checking

---@param field string
---@param amount any
local function check_amount(field, amount)
  local is_range = type(amount) == "table" and #amount == 2
  local low, high = is_range and amount[1] or amount, is_range and amount[2] or amount
  if type(low) ~= "number" or type(high) ~= "number" then
    host.expect(home, "field", field)
    host.refuse(("a way has no field %q, unless it is a stat: a number or a range"):format(field))
  end
end

---@param needs any
---@return boolean is_here False if it names something of a pack that is off.
local function check_needs(needs)
  if type(needs) ~= "table" then
    return host.expect(home, "item", needs)
  end
  local is_here = true
  for name, least in pairs(needs) do
    if type(name) ~= "string" or type(least) ~= "number" then
      host.refuse('`needs` is an item, or minimums such as { fuel = 5, ["#tool"] = 1 }')
    end
    is_here = (name:sub(1, 1) == "#" or host.expect(home, "need", name)) and is_here
  end
  return is_here
end

local check_ways

---@param effect DilemmaEffect|DilemmaWay
---@param depth integer
---@return boolean is_here False if it can't do without something of a pack that is off.
local function check(effect, depth)
  local is_here = true
  for field, value in pairs(effect) do
    if type(field) ~= "string" then
      host.refuse("a way takes named fields, and its line is `label`")
    elseif TYPES[field] and type(value) ~= TYPES[field] then
      host.refuse(("a way's `%s` must be a %s, got a %s"):format(field, TYPES[field], type(value)))
    elseif not host.FIELDS[field] then
      check_amount(field, value)
      host.expect(home, "field", field)
    elseif ROLES[field] then
      is_here = host.expect(home, ROLES[field], value) and is_here
    end
  end
  if depth > DEEPEST then
    host.refuse("ways are nested too deeply; is one inside itself?")
  elseif
    effect.odds and (effect.plays or effect.odds % 1 ~= 0 or math.abs(effect.odds - 50) > 50)
  then
    host.refuse("`odds` is a whole percentage from 0 to 100, and doesn't go with `plays`")
  elseif (effect.win or effect.lose) and not (effect.odds or effect.plays) then
    host.refuse("`win` and `lose` go with `odds` or `plays`")
  end
  if effect.sequel then
    host.expect(home, "entry", effect.sequel)
  end
  if effect.ways then
    check_ways(effect.ways, depth + 1)
  end
  is_here = (not effect.needs or check_needs(effect.needs)) and is_here
  is_here = (not effect.win or check(effect.win, depth + 1)) and is_here
  return (not effect.lose or check(effect.lose, depth + 1)) and is_here
end

---@param ways DilemmaWay[]
---@param depth integer
---@return DilemmaWay[] here Those that need no pack that is off.
function check_ways(ways, depth)
  if type(ways) ~= "table" or #ways == 0 then
    host.refuse("the ways must be a list of one or more tables")
  end
  local here = {}
  for index, way in ipairs(ways) do
    if type(way) ~= "table" or way.label == nil then
      host.refuse(("way %d must be a table with a `label`"):format(index))
    elseif check(way, depth) then
      here[#here + 1] = way
    end
  end
  return here
end

-- This form's own rules

---@class DilemmaChange
---@field id string
---@field place integer
---@field hidden boolean
---@field floor? number The fatal bound, if it is the lower one.
---@field ceiling? number
---@field low number
---@field high number

---An effect's changes, in the order of the hall's stats.
---@param effect DilemmaEffect
---@return DilemmaChange[]
local function changes(effect)
  local list = {}
  for field, amount in pairs(effect) do
    local change = not host.FIELDS[field] and host.stat(home, field)
    if change then
      local ends = type(amount) == "table" and amount or { amount, amount }
      change.low, change.high = math.min(ends[1], ends[2]), math.max(ends[1], ends[2])
      list[#list + 1] = change
    end
  end
  table.sort(list, function(a, b)
    return a.place < b.place
  end)
  return list
end

---@param item string
---@return string
local function name_of(item)
  return hall.about(full(item), "item").title
end

---@param player Player
---@param tag string
---@return integer
local function tagged(player, tag)
  local total = 0
  for id, count in pairs(player:items()) do
    for _, own in ipairs(hall.about(id, "item").tags) do
      total = total + (own == tag and count or 0)
    end
  end
  return total
end

---@param player Player
---@param name string
---@param least number
---@return string? lack
local function lack(player, name, least)
  local tag, stat = name:match("^#(.*)"), host.stat(home, name)
  if stat then
    return player:get(stat.id) < least and host.show(stat.place, least) or nil
  elseif (tag and tagged(player, tag) or player:count(full(name))) < least then
    return (tag or name_of(name)) .. (least > 1 and " x" .. least or "")
  end
end

---@param list string[]
---@param text? string|false
local function append(list, text)
  if text and text ~= "" then
    list[#list + 1] = text
  end
end

---Whether an effect might be fatal and whether it is sure to be, after the changes in `before`.
---@param player Player
---@param effect DilemmaEffect
---@param before table<string, number[]> By stat, the lowest and highest that it may be by then.
---@return boolean might, boolean sure
local function risk(player, effect, before)
  local after, might, sure = setmetatable({}, { __index = before }), false, false
  for _, change in ipairs(changes(effect)) do
    local now = after[change.id] or { player:get(change.id), player:get(change.id) }
    -- Sums of hundredths are not exact, so the bounds are widened by less than one.
    local floor, ceiling = (change.floor or -math.huge) + 1e-3, (change.ceiling or math.huge) - 1e-3
    local low, high = now[1] + change.low, now[2] + change.high
    after[change.id] = { low, high }
    might = might or low < floor or high > ceiling
    sure = sure or high < floor or low > ceiling
  end
  if effect.odds or effect.plays then
    local win_might, win_sure = risk(player, effect.win or NONE, after)
    local lose_might, lose_sure = risk(player, effect.lose or NONE, after)
    local dies = (effect.win or NONE).kills or (effect.lose or NONE).kills
    might = might or win_might or lose_might or dies ~= nil
    sure = sure or (win_sure and lose_sure)
  end
  return might, sure
end

local terms, take

---@type DilemmaRules
local OWN
OWN = {
  label = function(way)
    return way.label
  end,

  lacks = function(player, way)
    local lacks = {}
    if type(way.needs) == "table" then
      for name, least in pairs(way.needs) do
        append(lacks, lack(player, name, least))
      end
      table.sort(lacks)
    end
    for _, item in pairs { way.spends or false, type(way.needs) == "string" and way.needs } do
      append(lacks, item and not player:has(full(item)) and name_of(item))
    end
    return lacks[1] and table.concat(lacks, ", ")
  end,

  describe = function(effect)
    local parts = {}
    for _, change in ipairs(changes(effect)) do
      append(parts, not change.hidden and host.show(change.place, change.low, change.high))
    end
    append(parts, effect.steps and host.steps(effect.steps))
    append(parts, effect.spends and "lose " .. name_of(effect.spends))
    append(parts, effect.gives and "get " .. name_of(effect.gives))
    append(parts, effect.kills and "you DIE")
    if effect.plays and (effect.win or effect.lose) then
      local win, lose = terms(effect.win or NONE, OWN), terms(effect.lose or NONE, OWN)
      append(
        parts,
        ("win: %s; lose: %s"):format(win == "" and "-" or win, lose == "" and "-" or lose)
      )
    end
    return table.concat(parts, ", ")
  end,

  risk = function(player, way)
    local might, sure = risk(player, way, NONE)
    return might and not sure, sure
  end,

  apply = function(player, effect)
    if effect.say then
      ui.say(effect.say)
    end
    if effect.spends then
      player:take(full(effect.spends))
    end
    if effect.gives then
      player:give(full(effect.gives))
    end
    for _, change in ipairs(changes(effect)) do
      local low, high = change.low, change.high
      local scale = (low % 1 == 0 and high % 1 == 0) and 1 or 100
      local first, last = math.floor(low * scale + 0.5), math.floor(high * scale + 0.5)
      player:add(change.id, low == high and low or rng.int(first, last) / scale)
    end
    if effect.steps then
      -- A skip draws nothing, so it stops short of the last step, where a hall may have its ending.
      player:move(math.min(math.max(0, player:steps_left() - 1), effect.steps))
    end
    if effect.sequel and host.expect(home, "entry", effect.sequel) then
      hall.book(full(effect.sequel), math.min(rng.int(2, 4), math.max(1, player:steps_left() - 1)))
    end
    if effect.kills then
      player:kill(effect.kills)
    end
  end,

  follow = function(player, effect)
    if effect.plays then
      local entry = full(effect.plays)
      local has_won = hall.run(entry).solved or hall.about(entry).kind == "encounter"
      take(player, has_won and (effect.win or NONE) or effect.lose or NONE, OWN)
    end
    if effect.ways then
      dilemma.offer(player, effect.ways)
    end
  end,
}

-- What every form shares: the menu, and the gamble

---Such as "-2 time; 60%: get Coffee; else -$3.00".
---@param effect table
---@param rules DilemmaRules
---@return string
function terms(effect, rules)
  local parts = {}
  append(parts, rules.describe(effect))
  if effect.odds then
    local win, lose = terms(effect.win or NONE, rules), terms(effect.lose or NONE, rules)
    append(parts, ("%d%%: %s"):format(effect.odds, win == "" and "it works" or win))
    append(parts, (lose ~= "" or rules ~= OWN) and "else " .. lose)
  end
  return table.concat(parts, "; ")
end

---A way as a line of the menu. One sure to be fatal is closed; one that might be says so.
---@param player Player
---@param way table
---@param rules DilemmaRules
---@return Option
local function option(player, way, rules)
  local label, lacks = rules.label(way), rules.lacks(player, way)
  if lacks then
    return { label = ("%s (needs %s)"):format(label, lacks), disabled = true }
  end
  local parts, might, sure = {}, rules.risk(player, way)
  append(parts, terms(way, rules))
  append(parts, might and "could be FATAL")
  label = parts[1] and ("%s (%s)"):format(label, table.concat(parts, "; ")) or label
  return { label = label, disabled = sure }
end

---@param player Player
---@param effect table
---@param rules DilemmaRules
function take(player, effect, rules)
  rules.apply(player, effect)
  if effect.odds then
    take(
      player,
      rng.chance(effect.odds / 100) and (effect.win or NONE) or effect.lose or NONE,
      rules
    )
  end
  if rules.follow then
    rules.follow(player, effect)
  end
end

---Offers the ways, and carries out the one chosen. Gives that, or nil if none was open.
---@param player Player
---@param ways DilemmaWay[]
---@param question? string
---@param rules? DilemmaRules For a form of your own, whose ways are then not checked.
---@return DilemmaWay?
function dilemma.offer(player, ways, question, rules)
  ways, rules = rules and ways or check_ways(ways, 1), rules or OWN
  local options, any_open = {}, false
  for index, way in ipairs(ways) do
    options[index] = option(player, way, rules)
    any_open = any_open or not options[index].disabled
  end
  if not any_open then
    return nil
  end
  local way = ways[ui.choose(question or "What do you do?", options)]
  take(player, way, rules)
  return way
end

---A `run` function that sets the scene and offers the ways.
---@param scene string
---@param ways DilemmaWay[]
---@return fun(player: Player)
function dilemma.of(scene, ways)
  if type(scene) ~= "string" then
    host.refuse("dilemma.of takes the scene as text, and then the ways")
  end
  check_ways(ways, 1)
  ---@param player Player
  return function(player)
    ui.say(scene)
    if not dilemma.offer(player, ways) then
      ui.say("There is nothing that you can do about it.")
    end
  end
end

return dilemma
