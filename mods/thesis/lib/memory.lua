-- What this player has met, and in which run. Draws favour what they haven't.

local profile = require("shelby:profile")

local memory = {}

---Weights, by how many runs ago something was met. If longer ago it is `STALE`, and if never `NEW`.
local RECENT = { [0] = 0.01, 0.05, 0.5 }
local STALE, NEW = 1, 6
local CANDIDATES = 4

---The number of this run. In the lobby, the number of the last one.
---@return integer
function memory.run()
  return profile.get("runs") or 0
end

---@param id string In full.
---@return integer? run The last in which it was met.
function memory.last_met(id)
  return profile.get("met " .. id)
end

---@param id string In full.
function memory.note(id)
  profile.max("met " .. id, memory.run())
end

---A `weight` for `hall.draw`.
---@param about About|{ id: string }
---@return number
function memory.freshness(about)
  local last = memory.last_met(about.id)
  return last and (RECENT[memory.run() - last] or STALE) or NEW
end

---The freshest of a few encounters with a tag. That is much quicker than weighing them all.
---@param tag string
---@param only? table<string, any> Has the id of each that may be drawn.
---@return string?
function memory.draw(tag, only)
  local best, most = nil, 0
  local weight = only and function(about)
    return only[about.id] and 1 or 0
  end
  local options = { kind = "encounter", tag = tag, count = CANDIDATES, weight = weight }
  for _, id in ipairs(hall.draw(options)) do
    local freshness = memory.freshness { id = id }
    if freshness > most then
      best, most = id, freshness
    end
  end
  return best
end

return memory
