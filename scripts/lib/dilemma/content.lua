-- Builds the functions of what a `*.game.yaml` or `*.hall.yaml` file registers.

local check = require("dilemma.check")
local lines = require("dilemma.lines")
local menu = require("dilemma.menu")
local rules = require("dilemma.rules")
local story = require("dilemma.story")

---@type table<string, table<string, any>>, string
local services, home = ...
local host = services.dilemma

local at = lines.at
local LISTS = { "ways", "say", "goto" }

---The YAML reader leaves an effect's line numbers at index 1. This moves them to `lines.origins`,
---for the effect and for each one nested in it.
---@param effect any
---@param from table The `frames`, `count` and `entry` of its origin.
---@param runs boolean Whether it is carried out, and so counts for coverage.
local function adopt(effect, from, runs)
  if type(effect) ~= "table" then
    return
  end
  lines.origins[effect] = {
    lines = effect[1],
    frames = from.frames,
    entry = from.entry,
    count = runs and from.count or nil,
  }
  effect[1] = nil
  lines.count(effect, false)
  adopt(effect.win, from, true)
  adopt(effect.lose, from, true)
  for _, field in ipairs(LISTS) do
    if type(effect[field]) == "table" then
      for _, inner in ipairs(effect[field]) do
        adopt(inner, from, field ~= "goto")
      end
    end
  end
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
  local needs = effect.needs or effect.spends or effect.gives or effect.plays or effect.odds
  if needs or story.field(effect, "if") then
    return at(effect, "needs", function(player)
      return story.holds(effect) and not lacks(player, effect)
    end)
  end
end

---Tells the host why no `goto` of this scene applied. The host reports it if it can't draw the next
---scene either.
---@param scene table
---@param way? table The way that was taken.
local function note_loose_end(scene, way)
  local listed = way and way["goto"] and way or scene["goto"] and scene
  if listed then
    local why = "no `if` of this `goto` holds; end its list with a scene that has none"
    at(listed, "goto", host.note_loose_end)(why)
  elseif way then
    at(way, nil, host.note_loose_end)("nothing follows this way; give it or its scene a `goto`")
  elseif scene.ways then
    local why = "all of these ways can be hidden or closed at once; give their scene a `goto`"
    at(scene, "ways", host.note_loose_end)(why)
  end
end

---A function that carries an effect out and then offers its ways. It gives the way taken, if any.
---@param effect table
---@return fun(player: Player): DilemmaWay?
local function runner(effect)
  check.effect(effect, 1)
  return at(effect, nil, function(player)
    local is_here = check.effect(effect, 1)
    if not is_here and not effect.ways then
      story.go(effect)
      return nil
    end
    local rest = { ways = effect.ways, question = effect.question, ["goto"] = effect["goto"] }
    local has_gone, way = rules.take(player, is_here and effect or rest)
    if not has_gone and host.is_among_scenes() then
      note_loose_end(effect, way)
    elseif effect.ways and not (way or has_gone) then
      menu.pass()
    end
    return way
  end)
end

---A `use`, which keeps the item if the player lacks what it needs.
---@param effect table
---@return fun(player: Player): boolean
local function use(effect)
  local perform = runner(effect)
  return at(effect, nil, function(player)
    local lack = lacks(player, effect)
    if lack then
      local recorded = host.in_english(function()
        return host.say("dilemma-use-needs", "things", lacks(player, effect))
      end)
      ui.say(host.say("dilemma-use-needs", "things", lack), { recorded = recorded })
    else
      perform(player)
    end
    return not lack
  end)
end

---@param def table
---@param script table
local function complete_hall(def, script)
  if script.score then
    at(script, "score", host.expect_condition)(home, script.score)
    def.score = at(script, "score", function()
      return host.work_out(home, script.score)
    end)
  end
  def.panel = script.panel
    and at(script, "panel", function()
      local filled = {}
      for index, line in ipairs(script.panel) do
        filled[index] = host.fill(home, line)
      end
      return filled
    end)
end

---Has a puzzle's `$names` filled in each time that it is asked.
---@param def table
---@param script table
local function complete_puzzle(def, script)
  def.generate = script.is_filled
    and at(script, nil, function()
      local texts = {}
      for _, field in ipairs { "intro", "question", "right", "wrong" } do
        texts[field] = story.fill(script, def[field])
      end
      return texts
    end)
  script.is_filled = nil
end

---@param frame fun(line: integer): function Makes a wrapper that stands for a line on the stack.
---@param count? fun(line: integer, has_run: boolean)
---@return fun(kind: string, def: table, script: table): table
return function(frame, count)
  local frames = setmetatable({}, {
    __index = function(frames, line)
      frames[line] = frame(line)
      return frames[line]
    end,
  })

  return function(kind, def, script)
    local from, runs =
      { frames = frames, count = count, entry = def.id }, kind == "encounter" or kind == "action"
    adopt(script, from, runs)
    if kind == "hall" then
      complete_hall(def, script)
      return def
    elseif runs then
      -- An unknown field here may be a misspelt field of the encounter, not only of its effect.
      for field, value in pairs(script) do
        if story.is_stat(field, value) then
          at(script, field, host.expect)(home, "entry's field", field)
        end
      end
      def.run = runner(script)
    else
      local effect = script.use
      script.use = nil
      adopt(effect, from, true)
      def.use = effect and use(effect)
      complete_puzzle(def, script)
      check.effect(script, 1)
    end
    def.when = condition(script)
    return def
  end
end
