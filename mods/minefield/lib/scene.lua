-- The field in a browser: a tile for each cell within its rulers, and the cells tried.

local gestures = require("lib.gestures")
local grid = require("lib.grid")
local rules = require("lib.rules")
local shown = require("lib.shown")

local scene = {}

local HEDGE, FAINT, GOLD = "#1d3b26", "#b9d8b0", "#ffd700"

-- Lengths are in pixels. Tiles shrink to fit the window, but no further than can be hit.
local SMALLEST_TILE, LARGEST_TILE = 24, 96
local MARGIN, RULER, LINE = 4, 20, 16
-- The width to allow for each character of the cells tried.
local LETTER = 7
-- A field of up to this many cells lists every one that has been tried.
local LISTED_WHOLE = 25

-- Each mark's picture, and its name. A digit is its own name.
local TILES = {
  [grid.HIDDEN] = { image = "art/hidden.svg", name = "hidden" },
  [grid.FLAG] = { image = "art/flag.svg", name = "flagged" },
  [grid.MINE] = { image = "art/mine.svg", name = "mine" },
  [grid.BLAST] = { image = "art/blast.svg", name = "exploded mine" },
  [shown.WRONG_FLAG] = { image = "art/wrong_flag.svg", name = "wrong flag" },
}
for count = 0, 8 do
  TILES[tostring(count)] = { image = ("art/%d.svg"):format(count), name = tostring(count) }
end

---@class Plot Where the tiles lie.
---@field x number
---@field y number
---@field side number Of one tile.

---@param shapes Scene
---@param x number
---@param y number
---@param width number
---@param height number
---@param shape table Every field but its position and size.
local function add(shapes, x, y, width, height, shape)
  shape.x, shape.y, shape.width, shape.height = x, y, width, height
  shapes[#shapes + 1] = shape
end

---@param shapes Scene
---@param rows string[]
---@param plot Plot
---@param waiting integer? A typed row that waits for its column, and so stands out.
local function add_rulers(shapes, rows, plot, waiting)
  local side = plot.side
  for column = 1, #rows[1] do
    local number = { text = tostring(column), color = FAINT, size = 12, fill = HEDGE, pin = "top" }
    add(shapes, plot.x + (column - 1) * side, plot.y - RULER, side, RULER, number)
  end
  for row = 1, #rows do
    local color = row == waiting and GOLD or FAINT
    local number = { text = tostring(row), color = color, size = 12, fill = HEDGE, pin = "left" }
    add(shapes, plot.x - RULER, plot.y + (row - 1) * side, RULER, side, number)
  end
end

---@param shapes Scene
---@param rows string[] The marks.
---@param plot Plot
local function add_tiles(shapes, rows, plot)
  local side = plot.side
  for row, marks in ipairs(rows) do
    for column = 1, #marks do
      local tile = TILES[marks:sub(column, column)]
      shapes[#shapes + 1] = {
        x = plot.x + (column - 1) * side,
        y = plot.y + (row - 1) * side,
        width = side,
        height = side,
        image = tile.image,
        target = row .. " " .. column,
        label = row .. "," .. column .. ": " .. tile.name,
      }
    end
  end
end

---The latest cells tried, as many as fit.
---@param tried string Each is followed by a space.
---@param letters integer How many fit on a line.
---@param most integer How many lines there is room for.
---@return string[]
local function tried_lines(tried, letters, most)
  local lines = { "Tried" }
  for cell in tried:sub(-letters * (most + 1)):gmatch("%S+") do
    if #lines[#lines] + #cell < letters then
      lines[#lines] = lines[#lines] .. " " .. cell
    elseif #lines < most then
      lines[#lines + 1] = cell
    else
      return { "Tried ..." .. tried:sub(#"Tried ..." - letters):match(" .*"):sub(1, -2) }
    end
  end
  return lines
end

---A field that is only looked at.
---@param rows string[] The marks.
---@return Scene
function scene.still(rows)
  local plot = { x = RULER, y = RULER, side = 44 }
  local width, height = RULER + #rows[1] * plot.side, RULER + #rows * plot.side
  local shapes = { width = width + RULER, height = height + RULER / 2, fill = HEDGE }
  add_tiles(shapes, rows, plot)
  add_rulers(shapes, rows, plot)
  return shapes
end

---@param field Field
---@param screen Screen
---@return Scene
function scene.draw(field, screen)
  local rows, cells = shown.rows(field), field.width * field.height
  local letters = math.max(20, math.floor(screen.pixel_width / LETTER))
  -- Room is kept from the start, so that the tiles never move. A line may waste up to one cell.
  local lines = cells <= LISTED_WHOLE and math.ceil((#"Tried" + 5 * cells) / (letters - 5)) or 1
  local across = (screen.pixel_width - RULER - MARGIN) / field.width
  local down = (screen.pixel_height - RULER - MARGIN - lines * LINE) / field.height
  local side = math.floor(math.max(SMALLEST_TILE, math.min(across, down, LARGEST_TILE)))
  local width = math.max(RULER + side * field.width + MARGIN, letters * LETTER)
  local plot = { x = (width + RULER - MARGIN - side * field.width) / 2, y = RULER, side = side }
  local bottom = plot.y + side * field.height + MARGIN
  local shapes = {
    width = width,
    height = bottom + lines * LINE,
    fill = HEDGE,
    counts = {
      { "Mines", field.mines },
      { "Flags", shown.flags(field) },
      { "To open", rules.safe_left(field) },
      { rules.won(field) and "+ bonus" or "Score", rules.points(field) },
    },
    tip = screen.touch and "Tap to open a cell. A long press flags it."
      or "Click to open a cell. A right click flags it.",
    right_click = "Flag",
    single_clicks = true,
  }

  add_tiles(shapes, rows, plot)
  if screen.selected and not shown.is_over(field) then
    local row, column = grid.place(gestures.cursor(field, screen.selected))
    local x, y = plot.x + (column - 1) * side, plot.y + (row - 1) * side
    add(shapes, x, y, side, side, { key = "cursor", image = "art/cursor.svg" })
  end
  add_rulers(shapes, rows, plot, field.row)
  for index, line in ipairs(field.tried ~= "" and tried_lines(field.tried, letters, lines) or {}) do
    local tried = { text = line, color = FAINT, size = 11, pin = "left" }
    add(shapes, 0, bottom + (index - 1) * LINE, letters * LETTER, LINE, tried)
  end
  return shapes
end

return scene
