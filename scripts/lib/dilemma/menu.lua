-- What every form of dilemma shares: the menu, and the gamble.

---What a form of dilemma does with its ways.
---@class DilemmaRules
---@field label fun(way: any): string
---@field lacks fun(player: Player, way: any): string? What the way needs and the player has not.
---@field describe fun(effect: any): string Its terms, apart from `odds`.
---@field risk fun(player: Player, way: any): boolean?, boolean? Whether it may kill; and surely.
---@field apply? fun(player: Player, effect: any) Carries it out, apart from `odds`.
---@field follow? fun(player: Player, effect: any) Runs after the gamble of `odds` is settled.
---@field take? fun(player: Player, effect: any): any Carries it all out, in place of those two.
---@field quote? fun(player: Player, way: any): any The way at its real price; for `hall.suppose`.
---@field is_shown? fun(way: any): boolean
---@field is_posted? fun(way: any): boolean Whether its terms and its risk are on show.
---@field note? fun(way: any): string? Its second line.
---@field brief? boolean Leaves out an "else" that does nothing.

---@type table<string, table<string, any>>
local services = ...
local host = services.dilemma
local say, in_english = host.say, host.in_english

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

---@param label string
---@param way table
---@param rules DilemmaRules
---@param may_kill? boolean
---@return string
local function with_terms(label, way, rules, may_kill)
  local parts = {}
  append(parts, menu.terms(way, rules))
  append(parts, may_kill and say("dilemma-may-kill"))
  return parts[1] and ("%s (%s)"):format(label, table.concat(parts, "; ")) or label
end

---A way as a line of the menu. A way that is sure to be fatal is disabled, and one that might be
---fatal carries a warning.
---@param player Player
---@param way table
---@param rules DilemmaRules
---@param is_quoted? boolean Shows the price after handlers' changes, but records the plain one.
---@return Option
local function option(player, way, rules, is_quoted)
  local label, lacks = rules.label(way), rules.lacks(player, way)
  local note = rules.note and rules.note(way)
  if lacks then
    label = say("dilemma-needs", "way", label, "things", lacks)
    return { label = label, note = note, disabled = true }
  elseif rules.is_posted and not rules.is_posted(way) then
    return { label = label, note = note }
  end
  local might, sure = rules.risk(player, way)
  local plain = with_terms(label, way, rules, might)
  local charged = is_quoted and not sure and hall.suppose(rules.quote, player, way)
  if not charged then
    return { label = plain, note = note, disabled = sure }
  end
  might, sure = rules.risk(player, charged)
  return { label = with_terms(label, charged, rules, might or sure), note = note, recorded = plain }
end

---The branch that an effect's `odds` come down on.
---@param effect table
---@return table
function menu.gamble(effect)
  return rng.chance(effect.odds / 100) and (effect.win or NONE) or effect.lose or NONE
end

---@param player Player
---@param effect table
---@param rules DilemmaRules
---@return any result What the rules' own `take` gives.
local function take(player, effect, rules)
  if rules.take then
    return rules.take(player, effect)
  end
  rules.apply(player, effect)
  if effect.odds then
    take(player, menu.gamble(effect), rules)
  end
  if rules.follow then
    rules.follow(player, effect)
  end
end

---Sets the text that digests record for each option, and gives the menu's settings with that for
---its question. It is called in English, so that a save opens in any language.
---@param player Player
---@param ways table[]
---@param options Option[]
---@param question? string
---@param rules DilemmaRules
---@return Asking
local function record(player, ways, options, question, rules)
  for index, way in ipairs(ways) do
    options[index].recorded = option(player, way, rules).label
  end
  return { recorded = question or say("dilemma-question") }
end

---Offers the ways, and carries out the one chosen.
---@generic Way
---@param player Player
---@param ways Way[]
---@param question? string
---@param rules DilemmaRules
---@return Way? way Nil if none was open.
---@return any result What came of taking it.
function menu.offer(player, ways, question, rules)
  local shown, options, any_open = {}, {}, false
  local is_quoted = rules.quote and host.needs_quotes()
  for _, way in ipairs(ways) do
    if not rules.is_shown or rules.is_shown(way) then
      shown[#shown + 1], options[#options + 1] = way, option(player, way, rules, is_quoted)
      any_open = any_open or not options[#options].disabled
    end
  end
  if not any_open then
    return nil
  end
  local settings = in_english(record, player, shown, options, question, rules)
  local way = shown[ui.choose(question or say("dilemma-question"), options, settings)]
  return way, take(player, way, rules)
end

---Tells the player that no way is open.
function menu.pass()
  ui.say(say("dilemma-no-way"), { recorded = in_english(say, "dilemma-no-way") })
end

return menu
