-- Looks up the stats, items and entries that ways name. Within a hall the host's answers never
-- change, so they are cached.

local at = require("dilemma.lines").at

---@type table<string, table<string, any>>, string
local services, home = ...
local host = services.dilemma

---@class DilemmaStat
---@field id string
---@field place integer
---@field hidden boolean
---@field floor? number The fatal bound, if it is the lower one.
---@field ceiling? number

local names = {}

---By hall, role and name. While the packs load, the hall is "".
---@type table<string, table<string, table<any, any>>>
local answers = {}

---@param role string
---@return table<any, any>
local function known(role)
  local hall_id = host.hall()
  answers[hall_id] = answers[hall_id] or {}
  answers[hall_id][role] = answers[hall_id][role] or {}
  return answers[hall_id][role]
end

---Raises an error unless `name` is valid as a `role`, such as "item". Gives whether its pack is on.
---@param role string
---@param name any
---@param effect? table With `field`, where the name is written, so that an error has its line.
---@param field? string
---@return boolean
function names.expect(role, name, effect, field)
  local is_here = known(role)
  if is_here[name] == nil then
    is_here[name] = (effect and at(effect, field, host.expect) or host.expect)(home, role, name)
  end
  return is_here[name]
end

---The stat that `name` means, if it is one of this hall's.
---@param name string
---@return DilemmaStat|false
function names.stat(name)
  local stats = known("stat")
  if stats[name] == nil then
    stats[name] = host.stat(home, name) or false
  end
  return stats[name]
end

return names
