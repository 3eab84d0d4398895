-- The `on` tables that many perks and statuses share.

local triggers = {}

---@alias Reaction fun(player: Player, e: table)

---A reaction that adds to a stat.
---@param stat string
---@param amount number|fun(player: Player): number
---@return Reaction
function triggers.add(stat, amount)
  ---@param player Player
  return function(player)
    local n = type(amount) == "function" and amount(player) or amount --[[@as number]]
    if n > 0 or (n < 0 and player:get(stat) > 0) then
      player:add(stat, n)
    end
  end
end

---@param place string
---@param react Reaction
---@return table<string, Reaction>
function triggers.door(place, react)
  return {
    ["thesis:door"] = function(player, e)
      if e.place == place then
        react(player, e)
      end
    end,
  }
end

---@param stat string As events name it.
---@param sign integer
---@param react Reaction
---@return table<string, Reaction>
local function change(stat, sign, react)
  return {
    change = function(player, e)
      if e.stat == stat and e.amount * sign > 0 then
        react(player, e)
      end
    end,
  }
end

---@param stat string As events name it.
---@param react Reaction
---@return table<string, Reaction>
function triggers.rise(stat, react)
  return change(stat, 1, react)
end

---@param stat string As events name it.
---@param react Reaction
---@return table<string, Reaction>
function triggers.fall(stat, react)
  return change(stat, -1, react)
end

---Makes a step free whenever `applies`.
---@param applies fun(player: Player): boolean
---@return table<string, Reaction>
function triggers.free_step(applies)
  return triggers.fall("time", function(player, e)
    if e.source == "hall:move" and applies(player) then
      e.amount = e.amount + 1
    end
  end)
end

---Begins each exam with a mark for every `each` of a stat, up to three.
---@param stat string
---@param each integer
---@return table<string, Reaction>
function triggers.head_start(stat, each)
  return {
    ["thesis:exam"] = function(player, e)
      e.marks = e.marks + math.min(3, math.floor(player:get(stat) / each))
    end,
  }
end

return triggers
