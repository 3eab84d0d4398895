-- Clicks, drags and keys, turned into moves.
-- A target is a cell, "row,column", or "exit", or in the scene a block's name. The selection is a
-- block's name, so that it follows the block about.

local notation = require("lib.notation")
local rules = require("lib.rules")

local gestures = {}

gestures.EXIT = "exit"

---A cell's side, in the scene's units.
gestures.CELL = 100

local ARROWS = { up = "u", down = "d", left = "l", right = "r" }
local TURNS = { space = 1, enter = -1 }

---The target that the view puts on a cell.
---@param row integer
---@param column integer
---@return string
function gestures.target(row, column)
  return row .. "," .. column
end

---@class Cell
---@field row integer
---@field column integer
---@field block? Block

---@param tray Tray
---@param target string?
---@return Cell?
local function cell_at(tray, target)
  local row, column = (target or ""):match("^([1-5]),([1-4])$")
  row, column = tonumber(row), tonumber(column)
  return row and { row = row, column = column, block = tray.cells[row][column] }
end

---Sends a block to a target. If the block was grabbed by the cell `held`, that cell lands on the
---target if it can. Otherwise the block makes the shortest slide that covers the target.
---@param tray Tray
---@param block Block
---@param target string?
---@param held Cell?
---@return table?, string?
local function send(tray, block, target, held)
  local stops, to = rules.stops(tray, block), cell_at(tray, target)
  local row, column
  if #stops == 0 then
    return nil, block.name .. " is blocked on every side."
  elseif target == gestures.EXIT then
    if block.name ~= rules.BIG then
      return nil, "Only the big block may leave."
    end
    row, column = rules.EXIT.row, rules.EXIT.col
  elseif not to then
    return nil, "Let go of the block inside the tray."
  elseif held then
    row, column = block.row + to.row - held.row, block.column + to.column - held.column
  end

  local best
  for _, stop in ipairs(stops) do
    local exact = stop.row == row and stop.column == column
    local covers_gap = to and not to.block and rules.covers(block, stop, to.row, to.column)
    if exact or (covers_gap and not best) then
      best = stop
    end
  end
  if not best then
    return nil, block.name .. " can't get there: the way is blocked."
  end
  return { select = block.name, move = notation.write(block.name, best.path) }
end

---Sends a dragged block to the reachable place that is nearest to where it was let go.
---@param tray Tray
---@param block Block
---@param right number How far it was dragged, in cells.
---@param down number
---@return table?, string?
local function let_go(tray, block, right, down)
  local best, least = nil, right ^ 2 + down ^ 2
  for _, stop in ipairs(rules.stops(tray, block)) do
    local miss = (block.column + right - stop.column) ^ 2 + (block.row + down - stop.row) ^ 2
    if miss < least then
      best, least = stop, miss
    end
  end
  if not best and math.max(math.abs(right), math.abs(down)) > 0.5 then
    return nil, block.name .. " can't get there: the way is blocked."
  end
  return { select = block.name, move = best and notation.write(block.name, best.path) }
end

---Selects the next block, or the one before, that has a move.
---@param tray Tray
---@param selected Block?
---@param turn integer 1 or -1.
---@return table?, string?
local function cycle(tray, selected, turn)
  local count = #tray.blocks
  local from = turn > 0 and 0 or 1
  for index, block in ipairs(tray.blocks) do
    from = block == selected and index or from
  end
  for distance = 1, count do
    local block = tray.blocks[(from + turn * distance - 1) % count + 1]
    if #rules.stops(tray, block) > 0 then
      return { select = block.name }
    end
  end
  return nil, "No block can move."
end

---Selects the first block that can go one way, without moving it: a guess must cost no move.
---@param tray Tray
---@param letter string
---@return table?, string?
local function first_to_go(tray, letter)
  for _, block in ipairs(tray.blocks) do
    for _, stop in ipairs(rules.stops(tray, block)) do
      if stop.path == letter then
        return { select = block.name }
      end
    end
  end
  return nil, ("No block can go %s."):format(rules.WAYS[letter].word)
end

---What a gesture means, as a board's `gesture` returns it.
---@param layout string
---@param gesture Gesture
---@return (string|table)?, string?
function gestures.read(layout, gesture)
  local tray = rules.tray(layout)
  local selected = tray.named[gesture.selected]

  if gesture.kind == "key" then
    local letter, turn = ARROWS[gesture.key], TURNS[gesture.key]
    if letter and selected then
      return notation.write(selected.name, letter)
    elseif letter then
      return first_to_go(tray, letter)
    elseif turn then
      return cycle(tray, selected, turn)
    end
    -- Any other key begins a typed move.
    return nil
  end

  if gesture.kind == "drag" then
    local held = cell_at(tray, gesture.from)
    local block = held and held.block or tray.named[gesture.from]
    if not block then
      return nil, "There is no block there to drag."
    elseif gesture.dx and gesture.dy then
      return let_go(tray, block, gesture.dx / gestures.CELL, gesture.dy / gestures.CELL)
    end
    return send(tray, block, gesture.to, held)
  end

  local cell = cell_at(tray, gesture.target)
  local block = cell and cell.block or tray.named[gesture.target]
  if gesture.button == "right" then
    return { select = false }
  elseif block then
    return { select = block.name }
  elseif not selected then
    return nil, "Choose a block first, then where it should go."
  end
  return send(tray, selected, gesture.target)
end

return gestures
