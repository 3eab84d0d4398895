-- What a way costs and needs, and whether it could kill: all that a menu says beside its label.

local lines = require("dilemma.lines")
local menu = require("dilemma.menu")
local names = require("dilemma.names")
local story = require("dilemma.story")

---@type table<string, table<string, any>>, string
local services, home = ...
local host = services.dilemma

local append, at, full, say = menu.append, lines.at, story.full, host.say
local NONE = {}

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
    local stat = story.is_stat(field, amount) and names.stat(field)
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

---@param name string
---@param count number
---@param item? string Its id, if `name` is an item's.
---@return string
local function times(name, count, item)
  if count <= 1 then
    return name
  end
  return item and host.plural(full(item), count)
    or say("item-counted", "item", name, "count", count)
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
    return tag and times(tag, least) or times(name_of(name), least, name)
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

---Tests a way's `needs` and `spends` as a condition, so that `shelby check` tries to meet them.
---@param way table
local function report_needs(way)
  local parts = {}
  for _, item in ipairs(story.counts(way.spends)) do
    parts[#parts + 1] = ("has.%s >= %d"):format(item.id, item.count)
  end
  for name, least in pairs(type(way.needs) == "table" and way.needs or NONE) do
    local is_stat = names.stat(name) and name:find("^[%w_:]+$")
    if is_stat or name:find("^[%w_:.-]+$") and not names.stat(name) then
      parts[#parts + 1] = ("%s%s >= %f"):format(is_stat and "" or "has.", name, least)
    end
  end
  table.sort(parts)
  if parts[1] then
    pcall(at(way, "needs", host.work_out), home, table.concat(parts, " and "))
  end
end

local terms = { changes = changes }

---A copy of an effect, with its changes as perks and other handlers would leave them. It makes
---those changes, since each may alter the next, so it must be called inside `hall.suppose`.
---@param player Player
---@param effect DilemmaEffect
---@return DilemmaEffect
function terms.quote(player, effect)
  local copy = {}
  for field, value in pairs(effect) do
    copy[field] = value
  end
  for _, item in ipairs(story.counts(effect.spends)) do
    player:take(full(item.id), item.count)
  end
  for _, item in ipairs(story.counts(effect.gives)) do
    player:give(full(item.id), item.count)
  end
  for _, it in ipairs(changes(effect)) do
    local low = player:quote(it.stat.id, it.low)
    local high = it.high == it.low and low or player:quote(it.stat.id, it.high)
    if low ~= it.low or high ~= it.high then
      copy[it.field] = (low ~= 0 or high ~= 0) and { low, high } or nil
    end
    player:add(it.stat.id, it.low)
  end
  copy.win = effect.win and (hall.suppose(terms.quote, player, effect.win) or effect.win)
  copy.lose = effect.lose and (hall.suppose(terms.quote, player, effect.lose) or effect.lose)
  return copy
end

---@param player Player
---@param way DilemmaEffect|DilemmaWay
---@return string?
function terms.lacks(player, way)
  local lacks = {}
  if (way.needs or way.spends) and host.is_checked() then
    report_needs(way)
  end
  if type(way.needs) == "table" then
    for name, least in pairs(way.needs) do
      append(lacks, at(way, "needs", lack)(player, name, least))
    end
    table.sort(lacks)
  end
  for _, item in ipairs(story.counts(way.spends)) do
    append(
      lacks,
      player:count(full(item.id)) < item.count and times(name_of(item.id), item.count, item.id)
    )
  end
  append(
    lacks,
    type(way.needs) == "string" and not player:has(full(way.needs)) and name_of(way.needs)
  )
  return lacks[1] and table.concat(lacks, ", ")
end

---@param effect DilemmaEffect
---@param rules DilemmaRules
---@return string
function terms.describe(effect, rules)
  local parts = {}
  for _, change in ipairs(changes(effect)) do
    local show = at(effect, change.field, host.show)
    append(parts, not change.stat.hidden and show(change.stat.place, change.low, change.high))
  end
  append(parts, effect.steps and host.steps(effect.steps))
  for _, item in ipairs(story.counts(effect.spends)) do
    append(parts, say("dilemma-spends", "item", times(name_of(item.id), item.count, item.id)))
  end
  for _, item in ipairs(story.counts(effect.gives)) do
    append(parts, say("dilemma-gives", "item", times(gift(item.id), item.count, item.id)))
  end
  append(parts, effect.kills and say("dilemma-kills"))
  if effect.plays and (effect.win or effect.lose) then
    local win, lose = menu.terms(effect.win or NONE, rules), menu.terms(effect.lose or NONE, rules)
    local solved = say("dilemma-solved", "terms", win == "" and say("dilemma-it-works") or win)
    append(parts, lose == "" and solved or solved .. "; " .. say("dilemma-else", "terms", lose))
  end
  return table.concat(parts, ", ")
end

---@param player Player
---@param way DilemmaWay
---@return boolean might, boolean sure
function terms.risk(player, way)
  local might, sure = risk(player, way, NONE)
  return might and not sure, sure
end

return terms
