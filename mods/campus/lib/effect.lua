-- An effect is what a choice does, as plain data. One table is both described and applied, so a
-- menu can't promise one thing and do another.

local diary = require("lib.diary")
local goods = require("lib.goods")

---@class Effect
---@field say? string
---@field time? integer
---@field intelligence? integer
---@field money? integer
---@field steps? integer Steps skipped, or lost if it is negative.
---@field gives? string An item gained. Here and below, another pack's id is written in full.
---@field spends? string An item given up.
---@field sequel? string An encounter that follows a few steps later. The player isn't told.
---@field note? string A key to set in `storage`, for later scripts to look at.
---@field kills? string An epitaph.

local effect = {}

---The name of one of this pack's items or, by its full id, of another pack's.
---@param item string
---@return string
function effect.name_of(item)
  if goods[item] then
    return goods[item].name
  end
  local about = hall.about(item, "item")
  return about and about.title or item
end

---@param id any
---@return boolean
function effect.is_item(id)
  local about = type(id) == "string" and hall.about(id, "item")
  return about and about.kind ~= "encounter" and about.kind ~= "puzzle" or false
end

---@param n any
---@return boolean
function effect.is_whole(n)
  return type(n) == "number" and n % 1 == 0 and math.abs(n) <= 1e6
end

---Raises an error unless `it`, which another pack has written, can be described and applied.
---@param it any
function effect.check(it)
  assert(type(it) == "table", "a way, and its `win` and `lose`, must be tables")
  for _, field in ipairs { "time", "intelligence", "money", "steps", "odds" } do
    assert(it[field] == nil or effect.is_whole(it[field]), "`" .. field .. "` must be whole")
  end
  for _, field in ipairs { "gives", "spends", "needs" } do
    assert(it[field] == nil or effect.is_item(it[field]), "`" .. field .. "` must be an item")
  end
  for _, field in ipairs { "label", "say", "kills", "note", "sequel", "field" } do
    assert(it[field] == nil or type(it[field]) == "string", "`" .. field .. "` must be text")
  end
  if it.odds then
    assert(it.odds >= 0 and it.odds <= 100, "`odds` must be a percentage")
    effect.check(it.win)
    effect.check(it.lose)
  end
end

---Such as "-2 time, +$5, get Coffee".
---@param it Effect
---@return string
function effect.describe(it)
  local parts = {}
  if it.time then
    parts[#parts + 1] = ("%+d time"):format(it.time)
  end
  if it.intelligence then
    parts[#parts + 1] = ("%+d intelligence"):format(it.intelligence)
  end
  if it.money then
    local form = it.money % 1 == 0 and "%s$%d" or "%s$%.2f"
    parts[#parts + 1] = form:format(it.money < 0 and "-" or "+", math.abs(it.money))
  end
  if it.steps then
    parts[#parts + 1] = ("%+d step%s"):format(it.steps, math.abs(it.steps) == 1 and "" or "s")
  end
  if it.spends then
    parts[#parts + 1] = "lose " .. effect.name_of(it.spends)
  end
  if it.gives then
    parts[#parts + 1] = "get " .. effect.name_of(it.gives)
  end
  if it.kills then
    parts[#parts + 1] = "you DIE"
  end
  return table.concat(parts, ", ")
end

---A copy, with its changes as perks would leave them. It makes them, and so is for `hall.suppose`.
---@param player Player
---@param it Effect|Way
---@return Effect
function effect.quote(player, it)
  local copy = {}
  for field, value in pairs(it) do
    copy[field] = value
  end
  if it.odds then
    copy.win = hall.suppose(effect.quote, player, it.win or {})
    copy.lose = hall.suppose(effect.quote, player, it.lose or {})
  end
  if it.spends then
    player:take(it.spends)
  end
  if it.gives then
    player:give(it.gives)
  end
  for _, stat in ipairs { "time", "intelligence", "money" } do
    if (it[stat] or 0) ~= 0 then
      local amount = player:quote(stat, it[stat])
      copy[stat] = amount ~= 0 and amount or nil
      player:add(stat, it[stat])
    end
  end
  return copy
end

---Whether it would take a stat to 0.
---@param player Player
---@param it Effect
---@return boolean
function effect.ruins(player, it)
  return player:time() + (it.time or 0) <= 0
    or player:intelligence() + (it.intelligence or 0) <= 0
    or player:money() + (it.money or 0) <= 0
end

---@param player Player
---@param it Effect
function effect.apply(player, it)
  if it.say then
    ui.say(it.say)
  end
  if it.spends then
    player:take(it.spends)
  end
  if it.gives then
    player:give(it.gives)
  end
  player:add_time(it.time or 0)
  player:add_intelligence(it.intelligence or 0)
  player:add_money(it.money or 0)
  if it.steps then
    -- A skip draws no encounter, so it must stop short of the last step, which is the dragon's.
    local room = math.max(0, player:steps_left() - 1)
    player:move(math.min(room, it.steps))
  end
  if it.note then
    storage[it.note] = true
  end
  if it.sequel then
    diary.book(player, it.sequel)
  end
  if it.kills then
    player:kill(it.kills)
  end
end

return effect
