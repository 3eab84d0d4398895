-- Lays out the table: the four piles, with the deck and the discards on their left or, in a narrow
-- window, above them.

local column = require("lib.column")
local felt = require("lib.felt")
local rules = require("lib.rules")
local tray = require("lib.tray")

---@class Layout
---@field columns integer How many cards lie side by side.
---@field above integer The rows above the piles.
---@field fan integer The rows kept free for covered cards. Six hold the longest pile, two to a row.
---@field gutter integer The columns kept free beside each card.
---@field sizes integer[][] Card sizes, largest first. Both sides are odd, so a card has a middle.

local view = {}

---@type Layout
local WIDE = {
  columns = rules.PILES + 1,
  above = 0,
  fan = 8,
  gutter = 2,
  sizes = { { 25, 19 }, { 21, 17 }, { 17, 13 }, { 13, 11 }, { 11, 9 } },
}
---@type Layout
local COMPACT = {
  columns = rules.PILES,
  above = tray.STRIP_ROWS,
  fan = 7,
  gutter = 1,
  sizes = { { 13, 11 }, { 11, 9 }, { 9, 7 } },
}
-- The narrowest window for the wide layout, whose captions need cards of 11 columns.
local WIDE_FROM = 67

-- The headings above the cards, and the reminder below.
local TEXT_ROWS = 2
local MOST_FAN_ROWS, WIDEST_GUTTER = 16, 4

local TYPING = "Type: deal, discard 2, move 1 3"
local POINTING = "Click or Enter: deal, discard.  Drag or Space: move.  Arrows: choose."
local POINTING_BRIEFLY = "Click/Enter: play.  Drag/Space: move."

---The largest cards that fit. Only the window decides this, so cards keep their size in play.
---@param layout Layout
---@param screen Screen
---@return integer width
---@return integer height
local function card_size(layout, screen)
  local width, height
  for _, size in ipairs(layout.sizes) do
    width, height = size[1], size[2]
    local across = layout.columns * (width + layout.gutter) + layout.gutter
    local down = layout.above + height + layout.fan + TEXT_ROWS
    if across <= screen.width and down <= screen.height then
      break
    end
  end
  return width, height
end

---Shares out the columns that the cards leave free. In the narrowest window there is no margin.
---@param layout Layout
---@param width integer Of a card.
---@param screen Screen
---@return integer gutter Between two cards.
---@return integer margin At each side.
---@return integer span From the first card's left edge to the last card's right edge.
local function spacing(layout, width, screen)
  local free = screen.width - layout.columns * width
  local gutter = math.max(1, math.min(WIDEST_GUTTER, math.floor(free / (layout.columns + 1))))
  local span = layout.columns * (width + gutter) - gutter
  local margin = math.max(0, math.min(gutter, math.floor((screen.width - span) / 2)))
  return gutter, margin, span
end

---Full screen keeps one height, so that nothing shifts under the mouse. The line editor prints the
---table anew each turn, and there it is only as tall as it must be.
---@param layout Layout
---@param pen Pen
---@param piles Piles
---@param room integer The most rows that covered cards may take.
---@param screen Screen
---@return integer
local function table_height(layout, pen, piles, room, screen)
  local least = screen.mouse and room or layout == WIDE and tray.ROWS_UNDER_DECK or 0
  local tallest = 1 + pen.height + least
  for _, pile in ipairs(piles) do
    tallest = math.max(tallest, column.height(pen, pile, room))
  end
  return layout.above + tallest
end

---@param across integer The table's width.
---@param screen Screen
---@return string
local function reminder(across, screen)
  local text = TYPING
  if screen.mouse then
    text = #POINTING <= across and POINTING or POINTING_BRIEFLY
  end
  return (" "):rep(math.floor((across - #text) / 2)) .. text
end

---@param state AcesState
---@param screen Screen
---@return Line[]
function view.draw(state, screen)
  local layout = screen.width >= WIDE_FROM and WIDE or COMPACT
  local width, height = card_size(layout, screen)
  local gutter, margin, span = spacing(layout, width, screen)
  local spare = screen.height - layout.above - TEXT_ROWS - height
  local room = math.max(layout.fan, math.min(spare, MOST_FAN_ROWS))

  local pen = { width = width, height = height, unicode = screen.unicode }
  local across = span + 2 * margin
  pen.cursor = screen.mouse and (screen.selected or "deck") or nil
  pen.canvas = felt.spread(across, table_height(layout, pen, state.piles, room, screen), screen)

  local x = margin + 1
  if layout == WIDE then
    tray.column(pen, x, state)
    x = x + width + gutter
  else
    tray.strip(pen, x, span, state)
  end
  for number, pile in ipairs(state.piles) do
    column.draw(pen, x + (number - 1) * (width + gutter), layout.above + 1, pile, number, room)
  end

  local lines = pen.canvas:lines()
  lines[#lines + 1] = reminder(across, screen)
  return lines
end

return view
