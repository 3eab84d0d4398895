-- The tray in a browser: in play, in the list of levels and in the tutorial.

local gestures = require("lib.gestures")
local rules = require("lib.rules")

local scene = {}

-- As art/tray.svg draws them. The porch is the room under the exit.
local CELL, WALL, PORCH = gestures.CELL, 30, 40
local TRAY_WIDTH = rules.COLUMNS * CELL + 2 * WALL
local TRAY_HEIGHT = rules.ROWS * CELL + 2 * WALL + PORCH
local MARGIN, ARROW = 10, 130

local TABLE, INK, DARK, GREEN, PURPLE = "#1e2b29", "#ffffff", "#2a1a0e", "#8fe3a8", "#7d55b5"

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
  return shape
end

---The ways that a block can slide: for each place that it can reach, the last step there.
---@param tray Tray
---@param block Block
---@return number[][]
local function track(tray, block)
  local lines = {}
  for index, stop in ipairs(rules.stops(tray, block)) do
    local step = rules.WAYS[stop.path:sub(-1)]
    local x, y = (stop.column - block.column) * CELL, (stop.row - block.row) * CELL
    lines[index] = { x - step.right * CELL, y - step.down * CELL, x, y }
  end
  return lines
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

---A scene with room for `count` trays in a row, and the corner of each.
---@param count integer
---@return Scene, Corner[]
local function trays(count)
  local width = count * (TRAY_WIDTH + ARROW) - ARROW + 2 * MARGIN
  local shapes, corners = { width = width, height = MARGIN + TRAY_HEIGHT, fill = TABLE }, {}
  for index = 1, count do
    local x = MARGIN + (index - 1) * (TRAY_WIDTH + ARROW)
    shapes[index] =
      { x = x, y = MARGIN, width = TRAY_WIDTH, height = TRAY_HEIGHT, image = "art/tray.svg" }
    corners[index] = { x = x + WALL, y = MARGIN + WALL }
  end
  return shapes, corners
end

---Trays that are only looked at, with an arrow from each to the next.
---@param ... string Their layouts.
---@return Scene
function scene.still(...)
  local shapes, corners = trays(select("#", ...))
  for index, layout in ipairs { ... } do
    for _, block in ipairs(rules.tray(layout).blocks) do
      shapes[#shapes + 1] = block_shape(corners[index], block)
    end
    if index > 1 then
      local x = corners[index].x - WALL - ARROW
      shapes[#shapes + 1] =
        { x = x, y = 0, width = ARROW, height = TRAY_HEIGHT, text = "→", size = 90 }
    end
  end
  return shapes
end

---@param state KlotskiState
---@param screen Screen
---@return Scene
function scene.draw(state, screen)
  local shapes, corners = trays(1)
  local corner, tray = corners[1], rules.tray(state.layout)
  shapes.counts = { state.optimum and { "Fewest", state.optimum } }
  shapes.counts[#shapes.counts + 1] = state.limit and { "Limit", state.limit }
  shapes.tip = state.last and state.last .. " slides on for free."
    or "Drag the blocks, and bring A down to the exit."
  add_gaps(shapes, corner, tray)

  local is_solved, selected = rules.is_solved(state.layout), tray.named[screen.selected]
  if selected and not is_solved then
    add_selection(shapes, corner, tray, selected)
  end
  for _, block in ipairs(tray.blocks) do
    local shape = block_shape(corner, block)
    shape.key, shape.target = block.name, block.name
    shape.drag, shape.track = true, track(tray, block)
    local label = "Block %s, %d wide and %d high, at row %d, column %d"
    shape.label = label:format(block.name, block.width, block.height, block.row, block.column)
    if is_solved and block.name == rules.BIG then
      shape.y = shape.y + WALL + PORCH
    end
    shapes[#shapes + 1] = shape
  end
  return shapes
end

return scene
