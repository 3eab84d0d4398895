-- Cells, and fields kept as one string a row.
--
-- A cell is one number, so that it can key a table and its neighbours are fixed offsets.

local grid = {}

grid.MOST_COLUMNS = 30

-- Two spare columns, so that looking two cells past an edge never lands in another row.
local STRIDE = grid.MOST_COLUMNS + 2

-- What a row's characters mean, besides the digits 0 to 8.
grid.HIDDEN, grid.FLAG, grid.MINE, grid.BLAST = "#", "F", "*", "@"

---@param reach integer
---@return integer[]
local function offsets(reach)
  local list = {}
  for down = -reach, reach do
    for across = -reach, reach do
      if down ~= 0 or across ~= 0 then
        list[#list + 1] = down * STRIDE + across
      end
    end
  end
  return list
end

---Added to a cell, these give its eight neighbours.
grid.AROUND = offsets(1)
---Added to a cell, these give the cells with which it may share a neighbour.
grid.NEARBY = offsets(2)

---@param row integer
---@param column integer
---@return integer cell
function grid.cell(row, column)
  return row * STRIDE + column
end

---@param cell integer
---@return integer row
---@return integer column
function grid.place(cell)
  return math.floor(cell / STRIDE), cell % STRIDE
end

---A cell as it is typed: "3 4".
---@param cell integer
---@return string
function grid.typed(cell)
  return ("%d %d"):format(grid.place(cell))
end

---A cell as a sentence names it: "3,4".
---@param cell integer
---@return string
function grid.name(cell)
  return ("%d,%d"):format(grid.place(cell))
end

---Whether two cells are neighbours, or the same.
---@param a integer
---@param b integer
---@return boolean
function grid.touch(a, b)
  local gap = a > b and a - b or b - a
  return gap <= 1 or (gap >= STRIDE - 1 and gap <= STRIDE + 1)
end

---@param rows string[]
---@return integer cell
function grid.middle(rows)
  return grid.cell(math.ceil(#rows / 2), math.ceil(#rows[1] / 2))
end

---The character at a cell, or "" off the field.
---@param rows string[]
---@param cell integer
---@return string
function grid.get(rows, cell)
  local row, column = grid.place(cell)
  return (rows[row] or ""):sub(column, column)
end

---@param rows string[]
---@param cell integer
---@param mark string
function grid.set(rows, cell, mark)
  local row, column = grid.place(cell)
  rows[row] = rows[row]:sub(1, column - 1) .. mark .. rows[row]:sub(column + 1)
end

---The neighbours of a cell that show `mark`.
---@param rows string[]
---@param cell integer
---@param mark string
---@return integer[]
function grid.around(rows, cell, mark)
  local found = {}
  for _, offset in ipairs(grid.AROUND) do
    if grid.get(rows, cell + offset) == mark then
      found[#found + 1] = cell + offset
    end
  end
  return found
end

---How many neighbours of a cell are in a set.
---@param set table<integer, any>
---@param cell integer
---@return integer
function grid.count(set, cell)
  local count = 0
  for _, offset in ipairs(grid.AROUND) do
    if set[cell + offset] then
      count = count + 1
    end
  end
  return count
end

return grid
