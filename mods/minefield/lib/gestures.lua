-- Clicks and keys, turned into the moves that one could type. A target is a cell as typed: "3 4".

local grid = require("lib.grid")

local gestures = {}

local ARROWS = { up = { -1, 0 }, down = { 1, 0 }, left = { 0, -1 }, right = { 0, 1 } }

---@param field Field
---@param target string?
---@return integer? cell
local function cell_of(field, target)
  local down, across = (target or ""):match("^(%d+) (%d+)$")
  local row, column = tonumber(down or ""), tonumber(across or "")
  if row and column and field.seen[row] and column >= 1 and column <= field.width then
    return grid.cell(row, column)
  end
  return nil
end

---The cell that keys act on: the selected one, and at first the middle.
---@param field Field
---@param selected string?
---@return integer
function gestures.cursor(field, selected)
  return cell_of(field, selected) or grid.middle(field.seen)
end

---@param field Field
---@param cell integer
---@param flagging boolean
---@return { select: string, move: string }
local function press(field, cell, flagging)
  local typed, is_open = grid.typed(cell), tonumber(grid.get(field.seen, cell))
  return { select = typed, move = (is_open and "chord " or flagging and "flag " or "") .. typed }
end

---@param field Field
---@param gesture Gesture
---@return { select: string, move: string? }?
---@return string? why
function gestures.read(field, gesture)
  if gesture.kind == "click" then
    local cell = cell_of(field, gesture.target)
    return cell and press(field, cell, gesture.button == "right")
  elseif gesture.kind == "drag" then
    -- Sliding off a cell is the traditional way to think better of a click.
    return nil, "Nothing opened: press and release on the same cell."
  end

  local cursor, arrow = gestures.cursor(field, gesture.selected), ARROWS[gesture.key]
  if arrow then
    local row, column = grid.place(cursor)
    row, column = (row + arrow[1] - 1) % field.height + 1, (column + arrow[2] - 1) % field.width + 1
    return { select = grid.typed(grid.cell(row, column)) }
  elseif gesture.key == "enter" or gesture.key == "space" then
    return press(field, cursor, gesture.key == "space")
  end
  return nil
end

return gestures
