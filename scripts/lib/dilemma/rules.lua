-- Carrying out an effect: its lines, its changes, its gamble or game, its ways, and its `goto`.

local check_ways = require("dilemma.check").ways
local lines = require("dilemma.lines")
local menu = require("dilemma.menu")
local names = require("dilemma.names")
local story = require("dilemma.story")
local terms = require("dilemma.terms")

---@type table<string, table<string, any>>
local services = ...
local host = services.dilemma

local at, field, fill, full = lines.at, story.field, story.fill, story.full
local NONE = {}
---The fields of a line that do nothing but speak.
local SPOKEN = { say = true, join = true, once = true, ["if"] = true, ["else"] = true }

---@type DilemmaRules
local OWN
---@type fun(player: Player, effect: DilemmaEffect, is_said?: boolean): boolean, DilemmaWay?
local perform

---Says a paragraph. In a hall of scenes a blank line goes first, to set it apart in a terminal.
---@param text string
local function tell(text)
  if host.is_among_scenes() then
    ui.say("")
  end
  ui.say(text)
end

---Whether a line of a `say` does anything besides showing one text.
---@param line table
---@return boolean
local function does_more(line)
  for key in pairs(line) do
    if not SPOKEN[key] then
      return true
    end
  end
  return type(line.say) == "table"
end

---Runs the lines of an effect's `say`. Gives whether one of them has gone to another entry.
---@param player Player
---@param effect DilemmaEffect
---@return boolean
local function speak(player, effect)
  ---@type string?
  local paragraph
  local function finish_paragraph()
    if paragraph then
      tell(paragraph)
    end
    paragraph = nil
  end
  for _, item in ipairs(story.list(effect.say)) do
    local line = type(item) == "table" and item or { say = fill(effect, item) }
    if not story.is_shown(line) then
      local instead = fill(line, field(line, "else"))
      line = instead and { say = instead, join = field(line, "join") }
    end
    if line then
      lines.count(line, true)
      story.note_taken(line)
      local is_text = type(line.say) == "string"
      if story.has_media(line) or not (field(line, "join") and is_text) then
        finish_paragraph()
      end
      story.present(line)
      if is_text then
        paragraph = (paragraph and paragraph .. " " or "") .. fill(line, line.say)
      end
      if does_more(line) then
        finish_paragraph()
        if (not is_text and speak(player, line)) or perform(player, line, true) then
          return true
        end
      end
    end
  end
  finish_paragraph()
  return false
end

---Changes the player as an effect says.
---@param player Player
---@param effect DilemmaEffect
local function change(player, effect)
  for _, item in ipairs(story.counts(effect.spends)) do
    at(effect, "spends", player.take)(player, full(item.id), item.count)
  end
  for _, item in ipairs(story.counts(effect.gives)) do
    at(effect, "gives", player.give)(player, full(item.id), item.count)
  end
  for _, it in ipairs(terms.changes(effect)) do
    local low, high = it.low, it.high
    local scale = (low % 1 == 0 and high % 1 == 0) and 1 or 100
    local first, last = math.floor(low * scale + 0.5), math.floor(high * scale + 0.5)
    local add = at(effect, it.field, player.add)
    add(player, it.stat.id, low == high and low or rng.int(first, last) / scale)
  end
  if effect.steps then
    -- A skip draws nothing, so it stops short of the last step, where a hall may have its ending.
    local steps = math.min(math.max(0, player:steps_left() - 1), effect.steps)
    at(effect, "steps", player.move)(player, steps)
  end
  if effect.sequel and names.expect("entry", effect.sequel) then
    local room = host.is_among_scenes() and math.huge or math.max(1, player:steps_left() - 1)
    at(effect, "sequel", hall.book)(full(effect.sequel), math.min(rng.int(2, 4), room))
  end
  if effect.kills then
    player:kill(fill(effect, effect.kills))
  end
end

---Plays an effect's entry or game. Gives whether the player has won.
---@param effect DilemmaEffect
---@return boolean
local function play(effect)
  local played = effect.plays
  if type(played) == "string" and host.is_entry(full(played)) then
    local result = at(effect, "plays", hall.run)(full(played))
    return result.solved or hall.about(full(played)).kind == "encounter"
  end
  ---@type table<string, any>
  local it = type(played) == "table" and played or { game = played }
  local options =
    { variant = fill(effect, it.variant), undo = it.undo, hints = it.hints, args = it.args }
  return at(effect, "plays", hall.play)(it.game, options).won
end

---Carries out an effect. Gives whether it has named the entry that follows, and which of its ways
---was taken. If several `goto`s apply, the innermost wins.
---@param player Player
---@param effect DilemmaEffect
---@param is_said? boolean Its picture and its words have been shown already.
---@return boolean has_gone, DilemmaWay? way
function perform(player, effect, is_said)
  lines.count(effect, true)
  if not is_said then
    story.present(effect)
    if speak(player, effect) then
      return true
    end
  end
  change(player, effect)
  story.remember(player, effect)
  local has_gone = effect.odds and perform(player, menu.gamble(effect))
  -- Once a stat's `at_min` or `at_max` has decided what follows, games and menus are skipped.
  if effect.plays and not host.is_diverted() then
    has_gone = perform(player, play(effect) and (effect.win or NONE) or effect.lose or NONE)
  end
  local label = fill(effect, field(effect, "pause"))
  if label then
    ui.say("")
    local recorded = host.in_english(host.say, "dilemma-pause", "label", label)
    ui.pause(host.say("dilemma-pause", "label", label), { label = label, recorded = recorded })
  end
  if has_gone or host.is_diverted() then
    return true
  elseif not effect.ways then
    return story.go(effect)
  end
  local way, went =
    menu.offer(player, check_ways(effect.ways, 1), fill(effect, effect.question), OWN)
  return went or story.go(effect), way
end

OWN = {
  brief = true,
  lacks = terms.lacks,
  risk = terms.risk,
  quote = terms.quote,
  is_shown = story.is_shown,

  label = function(way)
    return fill(way, way.label)
  end,

  note = function(way)
    return fill(way, field(way, "note"))
  end,

  describe = function(effect)
    return terms.describe(effect, OWN)
  end,

  is_posted = function(way)
    local show_costs = field(way, "show_costs")
    return show_costs or (show_costs == nil and not host.is_among_scenes())
  end,

  take = function(player, effect)
    story.note_taken(effect)
    return perform(player, effect)
  end,
}

return OWN
