-- Fields for the specs, drawn by hand.

local grid = require("lib.grid")
local rules = require("lib.rules")

local fields = {}

---A classic field: a corner opens a few cells, and the right side must be found cell by cell.
fields.CLASSIC = { "...*.", ".....", "...*.", "*....", ".*..*" }

---The state of a field whose mines are the stars, with nothing opened.
---@param picture string[]
---@return Field
function fields.laid(picture)
  local ground, mines = {}, select(2, table.concat(picture):gsub("%*", ""))
  for row, marks in ipairs(picture) do
    ground[row] = marks:gsub("()%.", function(column)
      return #grid.around(picture, grid.cell(row, column), grid.MINE)
    end)
  end
  local field = rules.setup {
    id = "drawn",
    title = "Drawn",
    width = #picture[1],
    height = #picture,
    mines = mines,
  }
  field.ground = ground
  return field
end

return fields
