-- The picture: the tray as large as the screen allows, notes beside it and a reminder under it.

local canvas = require("shelby:canvas")
local gestures = require("lib.gestures")
local rules = require("lib.rules")

local view = {}

local WOOD, FLOOR, FAINT = "#7a4e24", "#1c1c1c", "#8a8a8a"
local LIGHT, DARK, EXIT = "#ffffff", "#101010", "#5fff87"
local PAINTS = {
  big = { bg = "#d72f2f", fg = LIGHT },
  tall = { bg = "#2f6fdf", fg = LIGHT },
  wide = { bg = "#2fb457", fg = DARK },
  square = { bg = "#f2c230", fg = DARK },
  selected = { bg = "#f4f4f4", fg = DARK },
}

-- A cell's height in lines. It is twice as many columns wide, which looks square.
local SMALLEST, LARGEST = 3, 7
-- Columns and lines before the first cell, and all that the tray's walls take.
local LEFT, TOP = 3, 2
local WALL_COLUMNS, WALL_LINES = 5, 3
local NOTES_MARGIN, NOTES_WIDTH = 3, 27

local MOUSE_REMINDER = "Drag a block, or click it and use the arrows. Space picks one."
local TYPED_REMINDER = 'Type "g down", or "g dl" for down then left. Stuck? Try "hint".'

---@class Easel All that the parts of the drawing share.
---@field art Canvas
---@field screen Screen
---@field size integer A cell's height.
---@field width integer The tray's, walls included.
---@field height integer

---The top left of a cell. Its last column is the gap between blocks.
---@param easel Easel
---@param row integer
---@param column integer
---@return integer x
---@return integer y
local function corner(easel, row, column)
  return LEFT + (column - 1) * 2 * easel.size + 1, TOP + (row - 1) * easel.size + 1
end

---@param easel Easel
---@param heading string
local function draw_walls(easel, heading)
  local art, screen = easel.art, easel.screen
  if screen.color then
    local wood = { fg = LIGHT, bg = WOOD, bold = true }
    art:fill(1, 1, easel.width, easel.height, " ", wood)
    local floor = { fg = FAINT, bg = FLOOR }
    art:fill(LEFT, TOP + 1, easel.width - 4, easel.height - WALL_LINES, " ", floor)
    if screen.unicode then
      art:fill(LEFT, TOP, easel.width - 4, 1, "▀", { fg = WOOD, bg = FLOOR })
    end
    art:center(1, 1, easel.width, heading, wood)
  else
    local kind = screen.unicode and "double" or "ascii"
    art:frame(2, TOP, easel.width - 2, easel.height - 1, kind)
    art:center(1, 1, easel.width, heading)
  end

  local door, door_width = corner(easel, rules.ROWS, rules.EXIT.col), 4 * easel.size - 1
  local style = { fg = EXIT, bg = FLOOR, bold = true, target = gestures.EXIT }
  art:fill(door - 1, easel.height, door_width + 2, 1, " ", style)
  art:center(door, easel.height, door_width, screen.unicode and "↓ EXIT ↓" or "v EXIT v", style)
end

---Gives every cell its target, which stays under whatever is drawn there next.
---@param easel Easel
---@param tray Tray
local function draw_floor(easel, tray)
  local size, dot = easel.size, easel.screen.unicode and "·" or "."
  for row = 1, rules.ROWS do
    for column = 1, rules.COLUMNS do
      local x, y = corner(easel, row, column)
      local style = { fg = FAINT, bg = FLOOR, target = gestures.target(row, column) }
      easel.art:fill(x, y, 2 * size, size, " ", style)
      if not tray.cells[row][column] then
        easel.art:text(x + size - 1, y + math.floor((size - 1) / 2), dot, style)
      end
    end
  end
end

---@param block Block
---@return { fg: string, bg: string }
local function paint_of(block)
  if block.name == rules.BIG then
    return PAINTS.big
  elseif block.width == block.height then
    return PAINTS.square
  end
  return block.width > block.height and PAINTS.wide or PAINTS.tall
end

---@param easel Easel
---@param block Block
local function draw_block(easel, block)
  local art, screen = easel.art, easel.screen
  local x, y = corner(easel, block.row, block.column)
  local width, height = block.width * 2 * easel.size - 1, block.height * easel.size
  local selected, big = screen.selected == block.name, block.name == rules.BIG
  local paint = selected and PAINTS.selected or paint_of(block)
  local style = { fg = paint.fg, bg = paint.bg, bold = true }

  if screen.color and screen.unicode then
    -- Half a line is as thick as a column, so the gaps between blocks are even.
    art:fill(x, y, width, height - 1, " ", style)
    art:fill(x, y + height - 1, width, 1, "▀", { fg = paint.bg, bg = FLOOR })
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
  local label = (selected and "[%s]" or " %s "):format(block.name)
  art:center(x, y + math.floor((height - 1) / 2), width, label, style)
end

---@param easel Easel
---@param state KlotskiState
local function draw_notes(easel, state)
  local notes = {}
  if state.name then
    notes = { { state.name, { bold = true } }, { "Fewest possible moves: " .. state.optimum }, {} }
  end
  if state.limit then
    table.insert(notes, 3, { "Moves allowed: " .. state.limit, { fg = "red", bold = true } })
  end
  notes[#notes + 1] = { "Bring the big block, A," }
  notes[#notes + 1] = { "down to the exit." }
  if state.last and not rules.is_solved(state.layout) then
    notes[#notes + 1] = {}
    notes[#notes + 1] = { state.last .. " slides on for free.", { fg = "green" } }
  end
  for line, note in ipairs(notes) do
    easel.art:text(easel.width + NOTES_MARGIN + 1, TOP + line, note[1] or "", note[2])
  end
end

---@param state KlotskiState
---@param screen Screen
---@return Line[]
function view.draw(state, screen)
  local beside = NOTES_MARGIN + NOTES_WIDTH
  local by_height = (screen.height - WALL_LINES - 1) / rules.ROWS
  local by_width = (screen.width - WALL_COLUMNS - beside) / (2 * rules.COLUMNS)
  local size = math.max(SMALLEST, math.floor(math.min(LARGEST, by_height, by_width)))
  local width, height = 2 * size * rules.COLUMNS + WALL_COLUMNS, size * rules.ROWS + WALL_LINES

  local art = canvas.new(screen.width, height + 1)
  local easel = { art = art, screen = screen, size = size, width = width, height = height }
  local tray = rules.tray(state.layout)
  draw_walls(easel, state.heading)
  draw_floor(easel, tray)
  for _, block in ipairs(tray.blocks) do
    draw_block(easel, block)
  end
  if width + beside <= screen.width then
    draw_notes(easel, state)
  end
  art:text(1, height + 1, screen.mouse and MOUSE_REMINDER or TYPED_REMINDER)
  return art:lines()
end

return view
