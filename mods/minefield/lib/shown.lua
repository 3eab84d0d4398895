-- What the player may know of a field. The pictures and the words all start from here, so none
-- can give a mine away.

local grid = require("lib.grid")
local rules = require("lib.rules")

local shown = {}

---The mark of a flag on a safe cell, once the game is lost.
shown.WRONG_FLAG = "X"

---@param field Field
---@param row integer
---@return string
local function after_blast(field, row)
  local marks = {}
  for column = 1, field.width do
    local mark = field.seen[row]:sub(column, column)
    if field.ground[row]:sub(column, column) == grid.MINE then
      marks[column] = mark == grid.BLAST and mark or grid.MINE
    else
      marks[column] = mark == grid.FLAG and shown.WRONG_FLAG or mark
    end
  end
  return table.concat(marks)
end

---The marks, a string for each row. A loss uncovers the mines, and a win flags them.
---@param field Field
---@return string[]
function shown.rows(field)
  local rows, won = {}, rules.won(field)
  for row, marks in ipairs(field.seen) do
    if won then
      rows[row] = marks:gsub(grid.HIDDEN, grid.FLAG)
    else
      rows[row] = field.blast and after_blast(field, row) or marks
    end
  end
  return rows
end

---How many flags `shown.rows` has. After a loss, how many there were before the blast.
---@param field Field
---@return integer
function shown.flags(field)
  return rules.won(field) and field.mines or field.flags
end

---@param field Field
---@return boolean
function shown.is_over(field)
  return field.blast ~= nil or rules.won(field)
end

return shown
