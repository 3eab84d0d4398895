-- What the fields of a way mean: how each is described, and how it is carried out.

local check_ways = require("dilemma.check").ways
local lines = require("dilemma.lines")
local menu = require("dilemma.menu")
local names = require("dilemma.names")

---@type table<string, table<string, any>>, string
local services, home = ...
local host = services.dilemma

local append, at, say = menu.append, lines.at, host.say
local NONE = {}

---@param id string
---@return string
local function full(id)
  return id:find(":", 1, true) and id or home .. ":" .. id
end

---@class DilemmaChange
---@field stat DilemmaStat
---@field field string The stat's id, as the effect spells it.
---@field low number
---@field high number

---An effect's changes, in the order of the hall's stats.
---@param effect DilemmaEffect
---@return DilemmaChange[]
local function changes(effect)
  local list = {}
  for field, amount in pairs(effect) do
    local stat = not host.FIELDS[field] and names.stat(field)
    if stat then
      local low, high = amount, amount
      if type(amount) == "table" then
        low, high = math.min(amount[1], amount[2]), math.max(amount[1], amount[2])
      end
      list[#list + 1] = { stat = stat, field = field, low = low, high = high }
    end
  end
  table.sort(list, function(a, b)
    return a.stat.place < b.stat.place
  end)
  return list
end

---@param item string
---@return string
local function name_of(item)
  return hall.about(full(item), "item").title
end

---A perk or a status can't be put down again, so its description is part of the terms.
---@param item string
---@return string
local function gift(item)
  local about = hall.about(full(item), "item")
  local is_binding = about.kind ~= "item" and about.description ~= ""
  return is_binding and ("%s [%s]"):format(about.title, about.description) or about.title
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
  local tag, stat = name:match("^#(.*)"), names.stat(name)
  if stat then
    return player:get(stat.id) < least and host.show(stat.place, least) or nil
  elseif (tag and tagged(player, tag) or player:count(full(name))) < least then
    return (tag or name_of(name)) .. (least > 1 and " x" .. least or "")
  end
end

---Whether an effect might be fatal, and whether it is sure to be.
---@param player Player
---@param effect DilemmaEffect
---@param before table<string, number[]> Each stat's possible range after earlier effects, if any.
---@return boolean might, boolean sure
local function risk(player, effect, before)
  local after, might, sure = setmetatable({}, { __index = before }), false, false
  for _, change in ipairs(changes(effect)) do
    local stat = change.stat
    local now = after[stat.id] or { player:get(stat.id), player:get(stat.id) }
    -- Sums of hundredths are not exact, so each bound moves inwards by a thousandth.
    local floor, ceiling = (stat.floor or -math.huge) + 1e-3, (stat.ceiling or math.huge) - 1e-3
    local low, high = now[1] + change.low, now[2] + change.high
    after[stat.id] = { low, high }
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

---@type DilemmaRules
local OWN
OWN = {
  brief = true,

  label = function(way)
    return way.label
  end,

  lacks = function(player, way)
    local lacks = {}
    if type(way.needs) == "table" then
      for name, least in pairs(way.needs) do
        append(lacks, at(way, "needs", lack)(player, name, least))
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
      local show = at(effect, change.field, host.show)
      append(parts, not change.stat.hidden and show(change.stat.place, change.low, change.high))
    end
    append(parts, effect.steps and host.steps(effect.steps))
    append(parts, effect.spends and say("dilemma-spends", "item", name_of(effect.spends)))
    append(parts, effect.gives and say("dilemma-gives", "item", gift(effect.gives)))
    append(parts, effect.kills and say("dilemma-kills"))
    if effect.plays and (effect.win or effect.lose) then
      local win, lose = menu.terms(effect.win or NONE, OWN), menu.terms(effect.lose or NONE, OWN)
      local terms = say("dilemma-solved", "terms", win == "" and say("dilemma-it-works") or win)
      append(parts, lose == "" and terms or terms .. "; " .. say("dilemma-else", "terms", lose))
    end
    return table.concat(parts, ", ")
  end,

  risk = function(player, way)
    local might, sure = risk(player, way, NONE)
    return might and not sure, sure
  end,

  apply = function(player, effect)
    lines.count(effect, true)
    if effect.say then
      ui.say(effect.say)
    end
    if effect.spends then
      player:take(full(effect.spends))
    end
    if effect.gives then
      at(effect, "gives", player.give)(player, full(effect.gives))
    end
    for _, change in ipairs(changes(effect)) do
      local low, high = change.low, change.high
      local scale = (low % 1 == 0 and high % 1 == 0) and 1 or 100
      local first, last = math.floor(low * scale + 0.5), math.floor(high * scale + 0.5)
      local add = at(effect, change.field, player.add)
      add(player, change.stat.id, low == high and low or rng.int(first, last) / scale)
    end
    if effect.steps then
      -- A skip draws nothing, so it stops short of the last step, where a hall may have its ending.
      player:move(math.min(math.max(0, player:steps_left() - 1), effect.steps))
    end
    if effect.sequel and names.expect("entry", effect.sequel) then
      local book = at(effect, "sequel", hall.book)
      book(full(effect.sequel), math.min(rng.int(2, 4), math.max(1, player:steps_left() - 1)))
    end
    if effect.kills then
      player:kill(effect.kills)
    end
  end,

  follow = function(player, effect)
    if effect.plays then
      local entry = full(effect.plays)
      local result = at(effect, "plays", hall.run)(entry)
      local has_won = result.solved or hall.about(entry).kind == "encounter"
      menu.take(player, has_won and (effect.win or NONE) or effect.lose or NONE, OWN)
    end
    if effect.ways then
      menu.offer(player, check_ways(effect.ways, 1), nil, OWN)
    end
  end,
}

return OWN
