-- What every form of dilemma shares: the menu, and the gamble.

---What a form of dilemma does with its ways.
---@class DilemmaRules
---@field label fun(way: any): string
---@field lacks fun(player: Player, way: any): string? What the way needs and the player has not.
---@field describe fun(effect: any): string Its terms, apart from `odds`.
---@field risk fun(player: Player, way: any): boolean?, boolean? Whether it may kill; and surely.
---@field apply fun(player: Player, effect: any) Carries it out, apart from `odds`.
---@field follow? fun(player: Player, effect: any) Runs after the gamble of `odds` is settled.
---@field brief? boolean Leaves out an "else" that does nothing.

---@type table<string, table<string, any>>
local services = ...
local say = services.dilemma.say

local menu = {}

local NONE = {}

---Adds `text` to `list`, if there is any.
---@param list string[]
---@param text? string|false
local function append(list, text)
  if text and text ~= "" then
    list[#list + 1] = text
  end
end

menu.append = append

---Such as "-2 time; 60%: get Coffee; else -$3.00".
---@param effect table
---@param rules DilemmaRules
---@return string
function menu.terms(effect, rules)
  local parts = {}
  append(parts, rules.describe(effect))
  if effect.odds then
    local win, lose = menu.terms(effect.win or NONE, rules), menu.terms(effect.lose or NONE, rules)
    win = win == "" and say("dilemma-it-works") or win
    append(parts, say("dilemma-odds", "percent", ("%d"):format(effect.odds), "terms", win))
    append(parts, (lose ~= "" or not rules.brief) and say("dilemma-else", "terms", lose))
  end
  return table.concat(parts, "; ")
end

---A way as a line of the menu. A way that is sure to be fatal is disabled, and one that might be
---fatal carries a warning.
---@param player Player
---@param way table
---@param rules DilemmaRules
---@return Option
local function option(player, way, rules)
  local label, lacks = rules.label(way), rules.lacks(player, way)
  if lacks then
    return { label = say("dilemma-needs", "way", label, "things", lacks), disabled = true }
  end
  local parts, might, sure = {}, rules.risk(player, way)
  append(parts, menu.terms(way, rules))
  append(parts, might and say("dilemma-may-kill"))
  label = parts[1] and ("%s (%s)"):format(label, table.concat(parts, "; ")) or label
  return { label = label, disabled = sure }
end

---@param player Player
---@param effect table
---@param rules DilemmaRules
function menu.take(player, effect, rules)
  rules.apply(player, effect)
  if effect.odds then
    menu.take(
      player,
      rng.chance(effect.odds / 100) and (effect.win or NONE) or effect.lose or NONE,
      rules
    )
  end
  if rules.follow then
    rules.follow(player, effect)
  end
end

---Offers the ways, and carries out the one chosen. Gives that way, or nil if none was open.
---@generic Way
---@param player Player
---@param ways Way[]
---@param question? string
---@param rules DilemmaRules
---@return Way?
function menu.offer(player, ways, question, rules)
  local options, any_open = {}, false
  for index, way in ipairs(ways) do
    options[index] = option(player, way, rules)
    any_open = any_open or not options[index].disabled
  end
  if not any_open then
    return nil
  end
  local way = ways[ui.choose(question or say("dilemma-question"), options)]
  menu.take(player, way, rules)
  return way
end

---Like `menu.offer`, but tells the player if no way is open.
---@generic Way
---@param player Player
---@param ways Way[]
---@param question? string
---@param rules DilemmaRules
---@return Way?
function menu.offer_or_pass(player, ways, question, rules)
  local way = menu.offer(player, ways, question, rules)
  if not way then
    ui.say(say("dilemma-no-way"))
  end
  return way
end

return menu
