-- A menu of ways with their prices on show: `require("shelby:dilemma")`.
-- A way is plain data that is both described and carried out, so its line can't mislead.

local check_ways = require("dilemma.check").ways
local menu = require("dilemma.menu")
local own_rules = require("dilemma.rules")

---@type table<string, table<string, any>>
local services = ...
local host = services.dilemma

---@class DilemmaEffect
---@field say? string|(string|DilemmaLine)[]
---@field gives? string|table An item gained; or a list, or counts by item.
---@field spends? string|table The same, given up.
---@field steps? integer Steps skipped, short of the last; or lost, if it is negative.
---@field kills? string An epitaph.
---@field sequel? string An entry that follows 2 to 4 steps on. The player isn't told.
---@field odds? integer The percentage chance of `win` rather than `lose`.
---@field plays? string|table An entry or a game whose result picks `win` or `lose`.
---@field win? DilemmaEffect
---@field lose? DilemmaEffect
---@field ways? DilemmaWay[] A further menu.
---@field pause? string Waits for the player, with these words on the button.
---@field question? string Asked under `ways`.
---@field goto? string|(string|{ if?: string, to: string })[] The entry that follows.
---@field set? string|table<string, any> Flags, which are kept in `storage`.
---@field unset? string|string[]
---@field ask? { flag: string, question: string }
---@field image? Image
---@field sound? string
---@field music? string|Notes|false
---@field data? any The caller's own.
---@field [string] any By a stat's id, a number or a range.

---@class DilemmaWay: DilemmaEffect
---@field label string
---@field needs? string|table<string, number> An item, or minimums by stat, item or "#tag".
---@field if? string A condition, without which the way is hidden.
---@field once? boolean It is hidden once taken.
---@field note? string A second line.
---@field show_costs? boolean

---@class DilemmaLine: DilemmaEffect
---@field if? string
---@field else? string Said in its place.
---@field once? boolean
---@field join? boolean It continues the paragraph before it.

local dilemma = {}

---Offers the ways, and carries out the one chosen. Gives that way, or nil if none was open.
---@param player Player
---@param ways DilemmaWay[]
---@param question? string
---@param rules? DilemmaRules For ways with fields of your own design, which are then not checked.
---@return DilemmaWay?
function dilemma.offer(player, ways, question, rules)
  ways = rules and ways or check_ways(ways, 1)
  return (menu.offer(player, ways, question, rules or own_rules))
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
    if not menu.offer(player, check_ways(ways, 1), nil, own_rules) then
      menu.pass()
    end
  end
end

return dilemma
