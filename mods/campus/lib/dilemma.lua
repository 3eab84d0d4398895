-- A dilemma is a menu of effects with their prices on show. Most of this pack is made of them:
--
--   run = dilemma.of("A door is stuck.", {
--     { label = "Go round", time = -2, say = "It is a long way round." },
--     { label = "Shove", odds = 60, win = { say = "It gives." }, lose = { intelligence = -3 } },
--     { label = "Unlock it", needs = "master_key", say = "It was a pull." },
--   })

local effect = require("lib.effect")
local goods = require("lib.goods")

---@class Way: Effect
---@field label string
---@field field? string Shown only to students of this field.
---@field needs? string An item to have, which is kept.
---@field odds? integer Makes it a gamble: the percentage chance of `win` rather than `lose`.
---@field win? Effect
---@field lose? Effect

local dilemma = {}

---A way as a line of the menu. One sure to ruin the player is closed; one that might says so.
---@param player Player
---@param way Way
---@return Option
local function option(player, way)
  local label = way.field and ("[%s] %s"):format(way.field, way.label) or way.label
  local item = way.needs or way.spends
  if item and not player:has(item) then
    return { label = ("%s (needs %s)"):format(label, goods[item].name), disabled = true }
  end

  local terms = effect.describe(way)
  if way.odds then
    local win, lose = effect.describe(way.win), effect.describe(way.lose)
    terms = ("%d%%: %s; else %s"):format(way.odds, win == "" and "it works" or win, lose)
    if effect.ruins(player, way.win) or effect.ruins(player, way.lose) then
      terms = terms .. "; could be FATAL"
    end
  end
  return {
    label = terms == "" and label or ("%s (%s)"):format(label, terms),
    disabled = effect.ruins(player, way),
  }
end

---Offers the ways, and carries out the one chosen. Gives that, or nil if none was open.
---@param player Player
---@param ways Way[]
---@param question? string
---@return Way?
function dilemma.offer(player, ways, question)
  local shown, options, any_open = {}, {}, false
  for _, way in ipairs(ways) do
    if not way.field or way.field == storage.field then
      shown[#shown + 1] = way
      options[#options + 1] = option(player, way)
      any_open = any_open or not options[#options].disabled
    end
  end
  if not any_open then
    ui.say("You have so little left to lose that the problem goes to find someone else.")
    return nil
  end

  local way = shown[ui.choose(question or "What do you do?", options)]
  effect.apply(player, way)
  if way.odds then
    effect.apply(player, rng.chance(way.odds / 100) and way.win or way.lose)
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
