-- What the hall remembers of the player's choices. Quests and consequences are both built on it.

local memory = {}

-- What a sequel's weight gains with each step of waiting. It comes after about three.
local URGENCY = 12

---Notes that something has happened, and at which step.
---@param player Player
---@param fact string
function memory.note(player, fact)
  storage.facts = storage.facts or {}
  storage.facts[fact] = player:position()
end

---The step at which it happened, if it has.
---@param fact string
---@return integer?
function memory.recall(fact)
  return storage.facts and storage.facts[fact]
end

---A `weight` for the sequel to a fact: 0 until it happens, and then more with every step.
---Give the sequel `once = true`, or it never stops coming.
---@param fact string
---@return fun(player: Player): number
function memory.after(fact)
  ---@param player Player
  ---@return number
  return function(player)
    local since = memory.recall(fact)
    return since and URGENCY * math.max(0, player:position() - since) or 0
  end
end

return memory
