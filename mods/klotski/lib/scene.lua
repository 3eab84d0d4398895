-- The tray in a browser, with its notes above it or beside it. A block's key is its name.

local gestures = require("lib.gestures")
local rules = require("lib.rules")

local scene = {}

-- As art/tray.svg draws them. The porch is the room under the exit.
local CELL, WALL, PORCH = gestures.CELL, 30, 40
local TRAY_WIDTH = rules.COLUMNS * CELL + 2 * WALL
local TRAY_HEIGHT = rules.ROWS * CELL + 2 * WALL + PORCH
local MARGIN, NOTES_ABOVE, NOTES_BESIDE = 14, 76, 410

local TABLE, INK, DARK, FAINT = "#1e2b29", "#ffffff", "#2a1a0e", "#c3ced6"
local GREEN, RED, PURPLE = "#8fe3a8", "#ff9d8f", "#7d55b5"

-- By columns and rows. Only a typed layout has a block of any other size, and that is drawn plain.
local COATS = {
  ["1x1"] = { image = "art/small.svg", color = DARK },
  ["1x2"] = { image = "art/tall.svg", color = INK },
  ["2x1"] = { image = "art/wide.svg", color = INK },
}
local BIG_COAT, PLAIN_COAT = { image = "art/big.svg", color = INK }, { color = INK, fill = PURPLE }

---@class Corner The top left of the first cell.
---@field x number
---@field y number

---@param corner Corner
---@param place { row: integer, column: integer }
---@param columns integer
---@param rows integer
---@param inset number
---@return Shape
local function over(corner, place, columns, rows, inset)
  return {
    x = corner.x + (place.column - 1) * CELL + inset,
    y = corner.y + (place.row - 1) * CELL + inset,
    width = columns * CELL - 2 * inset,
    height = rows * CELL - 2 * inset,
  }
end

---The gaps and the exit, to be tapped.
---@param shapes Scene
---@param corner Corner
---@param tray Tray
local function add_gaps(shapes, corner, tray)
  for row = 1, rules.ROWS do
    for column = 1, rules.COLUMNS do
      if not tray.cells[row][column] then
        local gap = over(corner, { row = row, column = column }, 1, 1, 0)
        gap.target = gestures.target(row, column)
        gap.label = ("Gap at row %d, column %d"):format(row, column)
        shapes[#shapes + 1] = gap
      end
    end
  end
  local exit = over(corner, { row = rules.ROWS + 1, column = rules.EXIT.col }, 2, 1, 0)
  exit.height, exit.text, exit.color, exit.size = WALL + PORCH, "EXIT", GREEN, 26
  exit.target, exit.label = gestures.EXIT, "Exit"
  shapes[#shapes + 1] = exit
end

---@param corner Corner
---@param block Block
---@return Shape
local function block_shape(corner, block)
  local is_big = block.name == rules.BIG
  local coat = is_big and BIG_COAT or COATS[block.width .. "x" .. block.height] or PLAIN_COAT
  local shape = over(corner, block, block.width, block.height, coat.image and 0 or 3)
  shape.image, shape.fill, shape.radius = coat.image, coat.fill, 12
  shape.text, shape.color, shape.size = block.name, coat.color, is_big and 60 or 40
  shape.key, shape.target, shape.drag = block.name, block.name, true
  local label = "Block %s, %d wide and %d high, at row %d, column %d"
  shape.label = label:format(block.name, block.width, block.height, block.row, block.column)
  return shape
end

---A rim for the selected block, and a dot in each gap that it can reach.
---@param shapes Scene
---@param corner Corner
---@param tray Tray
---@param block Block
local function add_selection(shapes, corner, tray, block)
  local stops = rules.stops(tray, block)
  for row = 1, rules.ROWS do
    for column = 1, rules.COLUMNS do
      for _, stop in ipairs(stops) do
        if not tray.cells[row][column] and rules.covers(block, stop, row, column) then
          local dot = over(corner, { row = row, column = column }, 1, 1, 40)
          dot.fill, dot.radius = GREEN, 10
          shapes[#shapes + 1] = dot
          break
        end
      end
    end
  end
  local rim = over(corner, block, block.width, block.height, -3)
  rim.key, rim.fill, rim.radius = "rim of " .. block.name, INK, 17
  shapes[#shapes + 1] = rim
end

---@param shapes Scene
---@param state KlotskiState
---@param is_wide boolean
local function add_notes(shapes, state, is_wide)
  local x, y, width = MARGIN, MARGIN, TRAY_WIDTH
  if is_wide then
    x, y, width = MARGIN + TRAY_WIDTH, 170, NOTES_BESIDE + MARGIN
  end
  ---@param text string
  ---@param color string
  ---@param size number
  local function write(text, color, size)
    local height = size + (is_wide and 20 or 10)
    shapes[#shapes + 1] =
      { x = x, y = y, width = width, height = height, text = text, color = color, size = size }
    y = y + height
  end

  local fewest = state.optimum and "Fewest moves: " .. state.optimum
  local limit = state.limit and "Limit: " .. state.limit
  if is_wide and state.name then
    write(state.heading, FAINT, 20)
  end
  write(state.name or state.heading, INK, 25)
  if fewest then
    write(limit and fewest .. "  ·  " .. limit or fewest, limit and RED or FAINT, 20)
  end
  if is_wide then
    y = y + 30
    write("Bring A down to the exit.", FAINT, 20)
    if state.last and not rules.is_solved(state.layout) then
      write(state.last .. " slides on for free.", GREEN, 20)
    end
  end
end

---@param state KlotskiState
---@param screen Screen
---@return Scene
function scene.draw(state, screen)
  -- A character is twice as tall as it is wide, so this asks for a window of 5 by 4 or wider.
  local is_wide = screen.width > 2.5 * screen.height
  local top = MARGIN + (is_wide and 0 or NOTES_ABOVE)
  local shapes = {
    width = TRAY_WIDTH + 2 * MARGIN + (is_wide and NOTES_BESIDE or 0),
    height = top + TRAY_HEIGHT,
    fill = TABLE,
    { x = MARGIN, y = top, width = TRAY_WIDTH, height = TRAY_HEIGHT, image = "art/tray.svg" },
  }
  local corner, tray = { x = MARGIN + WALL, y = top + WALL }, rules.tray(state.layout)
  add_notes(shapes, state, is_wide)
  add_gaps(shapes, corner, tray)

  local is_solved, selected = rules.is_solved(state.layout), tray.named[screen.selected]
  if selected and not is_solved then
    add_selection(shapes, corner, tray, selected)
  end
  for _, block in ipairs(tray.blocks) do
    local shape = block_shape(corner, block)
    if is_solved and block.name == rules.BIG then
      shape.y = shape.y + WALL + PORCH
    end
    shapes[#shapes + 1] = shape
  end
  return shapes
end

return scene
