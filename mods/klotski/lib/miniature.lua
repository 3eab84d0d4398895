-- The tray drawn small, for the list of levels and the tutorial.

local canvas = require("shelby:canvas")
local paint = require("lib.paint")
local rules = require("lib.rules")

local miniature = {}

local SIZE = 2
-- The walls touch the blocks, so that two trays and an arrow fit a window of 40 columns.
local WIDTH, HEIGHT = 2 * SIZE * rules.COLUMNS + 1, SIZE * rules.ROWS + 2
local ARROW = "->"

---@param art Canvas
---@param x integer
---@param layout string
---@param screen Screen
local function draw_tray(art, x, layout, screen)
  local easel = { art = art, screen = screen, size = SIZE, x = x + 1, y = 2 }
  if screen.color then
    art:fill(x, 1, WIDTH, HEIGHT, " ", { bg = paint.WOOD })
    art:fill(easel.x, easel.y, WIDTH - 2, HEIGHT - 2, " ", { bg = paint.FLOOR })
  else
    art:frame(x, 1, WIDTH, HEIGHT, screen.unicode and "double" or "ascii")
  end
  local door = paint.corner(easel, rules.ROWS, rules.EXIT.col)
  art:text(door, HEIGHT, " EXIT  ", { fg = paint.EXIT, bg = paint.FLOOR, bold = true })
  paint.contents(easel, layout)
end

---@param layout string
---@param screen Screen
---@return Line[]
function miniature.of(layout, screen)
  local art = canvas.new(WIDTH, HEIGHT)
  draw_tray(art, 1, layout, screen)
  return art:lines()
end

---Two trays, with an arrow from the first to the second.
---@param before string
---@param after string
---@param screen Screen
---@return Line[]
function miniature.pair(before, after, screen)
  local art = canvas.new(2 * WIDTH + #ARROW, HEIGHT)
  draw_tray(art, 1, before, screen)
  art:text(WIDTH + 1, HEIGHT / 2, ARROW, { bold = true })
  draw_tray(art, WIDTH + #ARROW + 1, after, screen)
  return art:lines()
end

return miniature
