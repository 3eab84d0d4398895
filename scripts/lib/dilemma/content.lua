-- Builds the `when`, `run` and `use` functions of the entries and items in a `*.hall.yaml` file.

local check = require("dilemma.check")
local lines = require("dilemma.lines")
local menu = require("dilemma.menu")
local rules = require("dilemma.rules")

---@type table<string, table<string, any>>, string
local services, home = ...
local host = services.dilemma

local at = lines.at

---The YAML reader leaves an effect's line numbers at index 1. This moves them to `lines.origins`,
---for the effect and for each one nested in it.
---@param effect? table
---@param file table The `frames` and `count` of its origin.
---@param runs boolean Whether it is carried out, and so counts for coverage.
local function adopt(effect, file, runs)
  if not effect then
    return
  end
  lines.origins[effect] =
    { lines = effect[1], frames = file.frames, count = runs and file.count or nil }
  effect[1] = nil
  lines.count(effect, false)
  adopt(effect.win, file, true)
  adopt(effect.lose, file, true)
  for _, way in ipairs(effect.ways or {}) do
    adopt(way, file, true)
  end
end

---Takes a field out of a table.
---@param from table
---@param field string
---@return any
local function take(from, field)
  local value = from[field]
  from[field] = nil
  return value
end

---What the player lacks for an effect, if anything.
---@param player Player
---@param effect DilemmaEffect
---@return string?
local function lacks(player, effect)
  if not check.effect(effect, 1) then
    return "a pack that is off"
  end
  return rules.lacks(player, effect)
end

---A `when` for an effect, or nil if the effect is always possible.
---@param effect table
---@return (fun(player: Player): boolean)?
local function condition(effect)
  if effect.needs or effect.spends or effect.gives or effect.plays or effect.odds then
    return at(effect, "needs", function(player)
      return not lacks(player, effect)
    end)
  end
end

---A function that carries an effect out and then offers its ways. It gives the way taken, if any.
---@param effect table
---@return fun(player: Player): DilemmaWay?
local function performance(effect)
  local ways, question = take(effect, "ways"), take(effect, "question")
  check.effect(effect, 1)
  if ways then
    at(effect, "ways", check.ways)(ways, 1)
  end
  return at(effect, nil, function(player)
    if check.effect(effect, 1) then
      menu.take(player, effect, rules)
    end
    return ways and menu.offer_or_pass(player, check.ways(ways, 1), question, rules)
  end)
end

---A `use`, which keeps the item if the player lacks what it needs.
---@param effect table
---@return fun(player: Player): boolean
local function use(effect)
  local perform = performance(effect)
  return at(effect, nil, function(player)
    local lack = lacks(player, effect)
    if lack then
      ui.say(host.say("dilemma-use-needs", "things", lack))
    else
      perform(player)
    end
    return not lack
  end)
end

---@param frame fun(line: integer): function Makes a wrapper that stands for a line on the stack.
---@param count? fun(line: integer, has_run: boolean)
---@return fun(kind: string, def: table, script: table): table
return function(frame, count)
  local file = { count = count }
  file.frames = setmetatable({}, {
    __index = function(frames, line)
      frames[line] = frame(line)
      return frames[line]
    end,
  })

  return function(kind, def, script)
    adopt(script, file, kind == "encounter")
    if kind == "encounter" then
      -- An unknown field here may be a misspelt field of the encounter, not only of its effect.
      for field in pairs(script) do
        if not host.FIELDS[field] and field ~= "question" then
          at(script, field, host.expect)(home, "entry's field", field)
        end
      end
      def.run = performance(script)
    else
      local effect = take(script, "use")
      adopt(effect, file, true)
      def.use = effect and use(effect)
      check.effect(script, 1)
    end
    def.when = condition(script)
    return def
  end
end
