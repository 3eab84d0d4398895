-- The picture: the tray as large as the screen allows, notes beside it and a reminder under it.

local canvas = require("shelby:canvas")
local gestures = require("lib.gestures")
local notes = require("lib.notes")
local paint = require("lib.paint")
local rules = require("lib.rules")

local view = {}

-- A cell's height in lines.
local SMALLEST, LARGEST = 3, 7
-- Columns and lines before the first cell, and all that the tray's walls take.
local LEFT, TOP = 3, 2
local WALL_COLUMNS, WALL_LINES = 5, 3

local MOUSE_REMINDER = {
  long = "Drag a block, or click it and use the arrows. Space picks one.",
  short = "Drag a block, or use Space and arrows.",
}
local TYPED_REMINDER = {
  long = 'Type "g down", or "g dl" for down then left. Stuck? Try "hint".',
  short = 'Type "g down", "g down left" or "hint".',
}

---@param easel Easel
---@param width integer The tray's, walls included.
---@param height integer
---@param heading string
local function draw_walls(easel, width, height, heading)
  local art, screen = easel.art, easel.screen
  if screen.color then
    local wood = { fg = paint.LIGHT, bg = paint.WOOD, bold = true }
    art:fill(1, 1, width, height, " ", wood)
    local floor = { fg = paint.FAINT, bg = paint.FLOOR }
    art:fill(LEFT, TOP + 1, width - 4, height - WALL_LINES, " ", floor)
    if screen.unicode then
      art:fill(LEFT, TOP, width - 4, 1, "▀", { fg = paint.WOOD, bg = paint.FLOOR })
    end
    art:center(1, 1, width, heading, wood)
  else
    art:frame(2, TOP, width - 2, height - 1, screen.unicode and "double" or "ascii")
    art:center(1, 1, width, heading)
  end

  local door, door_width = paint.corner(easel, rules.ROWS, rules.EXIT.col), 4 * easel.size - 1
  local style = { fg = paint.EXIT, bg = paint.FLOOR, bold = true, target = gestures.EXIT }
  art:fill(door - 1, height, door_width + 2, 1, " ", style)
  art:center(door, height, door_width, screen.unicode and "↓ EXIT ↓" or "v EXIT v", style)
end

---Gives every cell its target, which stays under whatever is drawn there next.
---@param easel Easel
local function draw_floor(easel)
  for row = 1, rules.ROWS do
    for column = 1, rules.COLUMNS do
      local x, y = paint.corner(easel, row, column)
      local style = { fg = paint.FAINT, bg = paint.FLOOR, target = gestures.target(row, column) }
      easel.art:fill(x, y, 2 * easel.size, easel.size, " ", style)
    end
  end
end

---@param state KlotskiState
---@param screen Screen
---@return Line[]
function view.draw(state, screen)
  local by_height = (screen.height - WALL_LINES - 1) / rules.ROWS
  local by_width = (screen.width - WALL_COLUMNS - notes.ROOM) / (2 * rules.COLUMNS)
  local size = math.max(SMALLEST, math.floor(math.min(LARGEST, by_height, by_width)))
  local width, height = 2 * size * rules.COLUMNS + WALL_COLUMNS, size * rules.ROWS + WALL_LINES

  local art = canvas.new(screen.width, height + 1)
  local easel = { art = art, screen = screen, size = size, x = LEFT + 1, y = TOP + 1 }
  draw_walls(easel, width, height, state.heading)
  draw_floor(easel)
  paint.contents(easel, state.layout)
  notes.draw(art, width + 1, TOP + 1, screen.width - width, state)
  local reminder = screen.mouse and MOUSE_REMINDER or TYPED_REMINDER
  art:text(1, height + 1, #reminder.long <= screen.width and reminder.long or reminder.short)
  return art:lines()
end

return view
