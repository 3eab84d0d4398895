-- Checks ways. An unknown field, id or type is an error. A way that needs a pack that is off is
-- left out.

local at = require("dilemma.lines").at
local names = require("dilemma.names")
local story = require("dilemma.story")

---@type table<string, table<string, any>>, string
local services, home = ...
local host = services.dilemma

local expect = names.expect

local DEEPEST = 20
-- stylua: ignore
local TYPES = {
  label = "string", say = "string or table", kills = "string",
  gives = "string or table", spends = "string or table", ["else"] = "string", pause = "string",
  plays = "string or table", sequel = "string", steps = "number", odds = "number", win = "table",
  lose = "table", ways = "table", question = "string", ["if"] = "string", note = "string",
  ["goto"] = "string or table", set = "string or table", unset = "string or table", ask = "table",
  once = "boolean", join = "boolean", show_costs = "boolean", image = "string or table",
  sound = "string", music = "string or table or boolean",
}

---Each field's `TYPES` as a set, since searching that text for every value would slow start-up.
---@type table<string, table<string, boolean>>
local TAKES = {}
for field, types in pairs(TYPES) do
  TAKES[field] = {}
  for word in types:gmatch("%S+") do
    TAKES[field][word] = true
  end
end

---@param effect table
local function check_condition(effect)
  at(effect, "if", host.expect_condition)(home, effect["if"])
end

---For each field, a check of the names in its value. It gives false if one's pack is off.
---@type table<string, fun(effect: table, value: any, field: string): boolean?>
local NAMES = {
  ["if"] = check_condition,
  ["goto"] = function(effect, targets)
    for _, target in ipairs(story.list(targets)) do
      if type(target) ~= "table" then
        expect("entry", target, effect, "goto")
      else
        expect("entry", target.to, target, "to")
        if target["if"] then
          check_condition(target)
        end
      end
    end
  end,
  gives = function(effect, items, field)
    local is_here = true
    for key, value in pairs(story.list(items)) do
      local is_counted = type(key) == "string"
      if is_counted and not (type(value) == "number" and value >= 1 and value % 1 == 0) then
        at(effect, field, host.refuse)(("`%s` takes whole counts from 1"):format(field))
      end
      is_here = expect("item", is_counted and key or value, effect, field) and is_here
    end
    return is_here
  end,
  plays = function(effect, played)
    return expect("played", type(played) == "table" and played.game or played, effect, "plays")
  end,
  sequel = function(effect, entry)
    expect("entry", entry, effect, "sequel")
  end,
  set = function(effect)
    for name, value in pairs(story.flags(effect)) do
      expect(type(value) == "number" and "new number" or "new flag", name, effect, "set")
    end
  end,
  unset = function(effect, flags)
    for _, name in ipairs(story.list(flags)) do
      expect("flag", name, effect, "unset")
    end
  end,
  ask = function(effect, ask)
    expect("new flag", ask.flag, effect, "ask")
  end,
  image = function(effect, image)
    expect("picture", type(image) == "table" and image.file or image, effect, "image")
  end,
  sound = function(effect, sound, field)
    return type(sound) ~= "string" or expect(field, sound, effect, field)
  end,
}
NAMES.spends, NAMES.music = NAMES.gives, NAMES.sound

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

---@param way table
---@return boolean is_here False if the way needs something from a pack that is off.
local function check_needs(way)
  local needs = way.needs
  if type(needs) ~= "table" then
    return expect("item", needs, way, "needs")
  end
  local is_here = true
  for name, least in pairs(needs) do
    if type(name) ~= "string" or type(least) ~= "number" then
      local refuse = at(way, "needs", host.refuse)
      refuse('`needs` is an item, or minimums such as { fuel = 5, ["#tool"] = 1 }')
    end
    is_here = (name:sub(1, 1) == "#" or expect("need", name, way, "needs")) and is_here
  end
  return is_here
end

local check_ways

---@param effect DilemmaEffect|DilemmaWay
---@param depth integer
---@return boolean is_here False if the effect needs something from a pack that is off.
local function check(effect, depth)
  local is_here = true
  for field, value in pairs(effect) do
    if type(field) ~= "string" then
      host.refuse("a way takes named fields, and its line is `label`")
    elseif story.is_stat(field, value) then
      check_amount(field, value)
      expect("field", field, effect, field)
    elseif TAKES[field] and not TAKES[field][type(value)] then
      local refuse = at(effect, field, host.refuse)
      refuse(("a way's `%s` must be a %s, got a %s"):format(field, TYPES[field], type(value)))
    elseif NAMES[field] then
      is_here = NAMES[field](effect, value, field) ~= false and is_here
    end
  end
  if depth > DEEPEST then
    at(effect, nil, host.refuse)("ways are nested too deeply; is one inside itself?")
  elseif
    effect.odds and (effect.plays or effect.odds % 1 ~= 0 or math.abs(effect.odds - 50) > 50)
  then
    local refuse = at(effect, "odds", host.refuse)
    refuse("`odds` is a whole percentage from 0 to 100, and doesn't go with `plays`")
  elseif (effect.win or effect.lose) and not (effect.odds or effect.plays) then
    local refuse = at(effect, effect.win and "win" or "lose", host.refuse)
    refuse("`win` and `lose` go with `odds` or `plays`")
  end
  local lines = effect.say
  if type(lines) == "table" then
    for _, line in ipairs(lines) do
      is_here = (type(line) ~= "table" or check(line, depth + 1)) and is_here
    end
  end
  if effect.ways then
    at(effect, "ways", check_ways)(effect.ways, depth + 1)
  end
  is_here = (not effect.needs or check_needs(effect)) and is_here
  is_here = (not effect.win or check(effect.win, depth + 1)) and is_here
  return (not effect.lose or check(effect.lose, depth + 1)) and is_here
end

---@param ways DilemmaWay[]
---@param depth integer
---@return DilemmaWay[] here The ways, without those that need a pack that is off.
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

return { ways = check_ways, effect = check }
