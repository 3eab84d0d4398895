-- What a pack remembers about a player between runs: `require("shelby:profile")`.
-- A run sees its own writes at once. They are stored when it first ends.

---@type table<string, table<string, function>>, string
local services, home = ...
local host = services.profile

local profile = {}

---What this pack has kept under `key`.
---@param key string
---@return any
function profile.get(key)
  return host.get(home, key)
end

---Keeps plain data; nil removes it. Of two runs at once, the one that ends last wins.
---@param key string
---@param value any
function profile.set(key, value)
  host.set(home, key, value)
end

---Adds `n` to a count, and gives the new count. If two runs overlap, both additions are kept.
---@param key string
---@param n? number 1 if left out.
---@return number
function profile.add(key, n)
  return host.add(home, key, n == nil and 1 or n)
end

---Keeps the higher of `n` and the stored number, and gives it.
---@param key string
---@param n number
---@return number
function profile.max(key, n)
  return host.max(home, key, n)
end

---Keeps the lower of `n` and the stored number, and gives it.
---@param key string
---@param n number
---@return number
function profile.min(key, n)
  return host.min(home, key, n)
end

---Earns one of this pack's achievements. The first time, the host announces it and this gives true.
---@param id string
---@return boolean
function profile.award(id)
  return host.award(home, id)
end

---Whether the player has earned an achievement, of any pack.
---@param id string
---@return boolean
function profile.has(id)
  return host.has(home, id)
end

return profile
