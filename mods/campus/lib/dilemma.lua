-- This pack's form of dilemma. For a pack of your own, use `require("shelby:dilemma")` instead: it
-- takes the same ways but for `field` and `note`, and needs none of these files. Campus keeps its
-- own because recordings hold its wording ("-$5"), its order of stats and its diary of sequels.
--
--   run = dilemma.of("A door is stuck.", {
--     { label = "Go round", time = -2, say = "It is a long way round." },
--     { label = "Shove", odds = 60, win = { say = "It gives." }, lose = { intelligence = -3 } },
--     { label = "Unlock it", needs = "master_key", say = "It was a pull." },
--   })

local effect = require("lib.effect")
local shared = require("shelby:dilemma")

---@class Way: Effect
---@field label string
---@field field? string Shown only to students of this field.
---@field needs? string An item to have, which is kept.
---@field odds? integer Makes it a gamble: the percentage chance of `win` rather than `lose`.
---@field win? Effect
---@field lose? Effect

local dilemma = {}

-- The menu and the gamble are those of `shelby:dilemma`. The words and the prices are this pack's.
---@type DilemmaRules
local RULES = {
  label = function(way)
    return way.field and ("[%s] %s"):format(way.field, way.label) or way.label
  end,
  lacks = function(player, way)
    local item = way.needs or way.spends
    return item and not player:has(item) and effect.name_of(item) or nil
  end,
  describe = function(it)
    return it.odds and "" or effect.describe(it)
  end,
  risk = function(player, way)
    local might = way.odds and (effect.ruins(player, way.win) or effect.ruins(player, way.lose))
    return might, effect.ruins(player, way)
  end,
  quote = effect.quote,
  apply = function(player, it)
    effect.apply(player, it)
  end,
}

---Offers the ways, and carries out the one chosen. Gives that way, or nil if none was open.
---@param player Player
---@param ways Way[]
---@param question? string
---@return Way?
function dilemma.offer(player, ways, question)
  local shown = {}
  for _, way in ipairs(ways) do
    if not way.field or way.field == storage.field then
      shown[#shown + 1] = way
    end
  end
  local way = shared.offer(player, shown, question, RULES)
  if not way then
    ui.say("You have so little left to lose that the problem goes to find someone else.")
  end
  return way
end

---A `run` function that sets the scene and offers the ways.
---@param scene string
---@param ways Way[]
---@return fun(player: Player)
function dilemma.of(scene, ways)
  ---@param player Player
  return function(player)
    ui.say(scene)
    dilemma.offer(player, ways)
  end
end

return dilemma
