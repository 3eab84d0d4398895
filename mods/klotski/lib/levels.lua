-- The variants: the levels in data/levels.tsv, and those that a player types.

local rules = require("lib.rules")

local levels = {}

---The bundled levels, easy to hard. A level's id is its place in the file.
---@return Variant[]
function levels.all()
  local all = {}
  for number, row in ipairs(pack.data("data/levels.tsv")) do
    all[number] = {
      id = tostring(number),
      title = row.name .. " (" .. row.optimum .. " moves)",
      heading = "Level " .. number,
      name = row.name,
      layout = row.layout,
      optimum = tonumber(row.optimum),
    }
  end
  return all
end

---A layout such as "BAAC/BAAC/DEEF/DGHF/I..J", or a level with a limit of moves: "3 in 12".
---@param typed string
---@return Variant?, string?
function levels.custom(typed)
  local number, limit = typed:lower():match("^(%d+) +in +(%d%d?%d?%d?)$")
  local level = number and levels.all()[tonumber(number)]
  if level then
    level.limit = tonumber(limit)
    if level.limit < level.optimum then
      return nil, ("level %s takes at least %d moves"):format(level.id, level.optimum)
    end
    level.id = level.id .. " in " .. level.limit
    level.title = level.name .. " (at most " .. level.limit .. " moves)"
    return level
  end

  local layout = typed:upper()
  local why = rules.flaw(layout)
  if why then
    return nil, why
  end
  return { id = layout, title = layout, heading = "Your layout", layout = layout }
end

return levels
