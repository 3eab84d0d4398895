-- The colours, and how one block is drawn at any size and on any screen.

local rules = require("lib.rules")

local paint = {}

paint.WOOD, paint.FLOOR, paint.FAINT = "#7a4e24", "#1c1c1c", "#8a8a8a"
paint.LIGHT, paint.DARK, paint.EXIT = "#ffffff", "#101010", "#5fff87"

local COATS = {
  big = { bg = "#d72f2f", fg = paint.LIGHT },
  tall = { bg = "#2f6fdf", fg = paint.LIGHT },
  wide = { bg = "#2fb457", fg = paint.DARK },
  square = { bg = "#f2c230", fg = paint.DARK },
  selected = { bg = "#f4f4f4", fg = paint.DARK },
}

-- A smaller cell has no room for anything round a block's letter.
local ROOMY = 3

---@class Easel A tray's place on a canvas.
---@field art Canvas
---@field screen Screen
---@field size integer A cell's height in lines. It is twice as many columns wide, to look square.
---@field x integer The first cell's top left.
---@field y integer

---The top left of a cell. Its last column is the gap between blocks.
---@param easel Easel
---@param row integer
---@param column integer
---@return integer x
---@return integer y
function paint.corner(easel, row, column)
  return easel.x + (column - 1) * 2 * easel.size, easel.y + (row - 1) * easel.size
end

---Puts a dot in each gap.
---@param easel Easel
---@param tray Tray
local function draw_gaps(easel, tray)
  local size, dot = easel.size, easel.screen.unicode and "·" or "."
  for row = 1, rules.ROWS do
    for column = 1, rules.COLUMNS do
      if not tray.cells[row][column] then
        local x, y = paint.corner(easel, row, column)
        easel.art:text(x + size - 1, y + math.floor((size - 1) / 2), dot, { fg = paint.FAINT })
      end
    end
  end
end

---@param block Block
---@return { fg: string, bg: string }
local function coat_of(block)
  if block.name == rules.BIG then
    return COATS.big
  elseif block.width == block.height then
    return COATS.square
  end
  return block.width > block.height and COATS.wide or COATS.tall
end

---@param easel Easel
---@param block Block
local function draw_block(easel, block)
  local art, screen = easel.art, easel.screen
  local x, y = paint.corner(easel, block.row, block.column)
  local width, height = block.width * 2 * easel.size - 1, block.height * easel.size
  local selected, big = screen.selected == block.name, block.name == rules.BIG
  local coat = selected and COATS.selected or coat_of(block)
  local style = { fg = coat.fg, bg = coat.bg, bold = true }

  if screen.color and screen.unicode then
    -- Half a line is as thick as a column, so the gaps between blocks are even.
    art:fill(x, y, width, height - 1, " ", style)
    art:fill(x, y + height - 1, width, 1, "▀", { fg = coat.bg, bg = paint.FLOOR })
  elseif screen.unicode then
    art:fill(x, y, width, height, big and "▒" or " ", style)
    art:frame(x, y, width, height, selected and "heavy" or "round", style)
  else
    art:fill(x, y, width, height, selected and "#" or " ", style)
    if not selected then
      art:frame(x, y, width, height, "ascii", style)
    end
    art:fill(x + 1, y + 1, width - 2, height - 2, big and ":" or " ", style)
  end
  local label = block.name
  if easel.size >= ROOMY then
    label = (selected and "[%s]" or " %s "):format(label)
  end
  art:center(x, y + math.floor((height - 1) / 2), width, label, style)
end

---Draws all that is in the tray, on a floor that is there already.
---@param easel Easel
---@param layout string
function paint.contents(easel, layout)
  local tray = rules.tray(layout)
  draw_gaps(easel, tray)
  for _, block in ipairs(tray.blocks) do
    draw_block(easel, block)
  end
end

return paint
