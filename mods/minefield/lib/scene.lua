-- The field in a browser: the counts, a tile for each cell within its rulers, and the cells tried.

local gestures = require("lib.gestures")
local grid = require("lib.grid")
local rules = require("lib.rules")
local shown = require("lib.shown")

local scene = {}

local HEDGE, PANEL, FAINT, INK, GOLD = "#1d3b26", "#142b1b", "#b9d8b0", "#ffffff", "#ffd700"

-- The room for the tiles. They shrink to fit it, but no further than a finger can hit.
local WIDE, UPRIGHT = { width = 900, height = 448 }, { width = 330, height = 360 }
local SMALLEST_TILE = 24
local MARGIN, RULER, COUNTS, TRIED = 8, 20, 48, 26
-- The width to allow for each character of the cells tried.
local LETTER = 8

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
---@param field Field
---@param across number
local function add_counts(shapes, field, across)
  local counts = {
    { "Mines", field.mines },
    { "Flags", shown.flags(field) },
    { "To open", rules.safe_left(field) },
    { rules.won(field) and "+ bonus" or "Score", rules.points(field) },
  }
  local step = math.floor((across - MARGIN) / #counts)
  for index, count in ipairs(counts) do
    local x, width = MARGIN + (index - 1) * step, step - MARGIN
    add(shapes, x, MARGIN, width, COUNTS, { fill = PANEL, radius = 8 })
    add(shapes, x, MARGIN + 4, width, 24, { text = tostring(count[2]), color = INK, size = 20 })
    add(shapes, x, MARGIN + 28, width, 16, { text = count[1], color = FAINT, size = 13 })
  end
end

---@param shapes Scene
---@param field Field
---@param plot Plot
local function add_rulers(shapes, field, plot)
  local side = plot.side
  for column = 1, field.width do
    local number = { text = tostring(column), color = FAINT, size = 12 }
    add(shapes, plot.x + (column - 1) * side, plot.y - RULER, side, RULER, number)
  end
  for row = 1, field.height do
    -- A typed row that waits for its column stands out.
    local number = { text = tostring(row), color = row == field.row and GOLD or FAINT, size = 12 }
    add(shapes, plot.x - RULER, plot.y + (row - 1) * side, RULER, side, number)
  end
end

---@param shapes Scene
---@param field Field
---@param plot Plot
local function add_tiles(shapes, field, plot)
  local side = plot.side
  for row, marks in ipairs(shown.rows(field)) do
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

---As many of the latest cells tried as fit on a line.
---@param tried string
---@param width number
---@return string
local function latest(tried, width)
  local room = math.floor(width / LETTER) - #"Tried ..."
  return "Tried " .. (#tried <= room and tried or "..." .. tried:sub(-room):match(" .*")):sub(1, -2)
end

---@param field Field
---@param screen Screen
---@return Scene
function scene.draw(field, screen)
  -- A character is twice as tall as it is wide, so this asks for a window of 5 by 4 or wider.
  local room = screen.width > 2.5 * screen.height and WIDE or UPRIGHT
  local fitting = math.min(room.width / field.width, room.height / field.height)
  local side = math.max(SMALLEST_TILE, math.floor(fitting))
  local across, down = side * field.width, side * field.height
  local span = math.max(across, UPRIGHT.width)
  local plot = { x = RULER + 2 + (span - across) / 2, y = MARGIN + COUNTS + 4 + RULER, side = side }
  local shapes = { width = RULER + 2 + span + MARGIN, height = plot.y + down + TRIED, fill = HEDGE }

  -- A field too wide for its room scrolls. The text stays within the part that is in view at first.
  local in_view = shapes.width - math.max(0, across - room.width)

  add_counts(shapes, field, in_view)
  add_rulers(shapes, field, plot)
  add_tiles(shapes, field, plot)
  if screen.selected and not shown.is_over(field) then
    local row, column = grid.place(gestures.cursor(field, screen.selected))
    local x, y = plot.x + (column - 1) * side, plot.y + (row - 1) * side
    add(shapes, x, y, side, side, { key = "cursor", image = "art/cursor.svg" })
  end
  if field.tried ~= "" then
    local tried = { text = latest(field.tried, in_view), color = FAINT, size = 13 }
    add(shapes, 0, plot.y + down, in_view, TRIED, tried)
  end
  return shapes
end

return scene
