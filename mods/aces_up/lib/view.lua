-- Lays out the table: the deck and the discards on the left, then the four piles.

local canvas = require("shelby:canvas")
local faces = require("lib.faces")
local rules = require("lib.rules")

local view = {}

local FELT, CHALK, FAINT, CURSOR = "#005f2f", "#ffffff", "#87d7af", "#ffd700"
-- Width and height, largest first. Both are odd, so that a card has a middle.
local SIZES = { { 25, 19 }, { 21, 17 }, { 17, 13 }, { 13, 11 }, { 11, 9 } }
-- Kept free for covered cards. At two to a row they hold the longest pile, which has twelve.
local FAN_ROWS = 8
-- The headings above the cards, and the reminder below.
local TEXT_ROWS = 2
-- Under the deck: its count, a blank, and the discards with their heading and count.
local TRAY_ROWS = 7
local CARD_TOP = 2
local COLUMNS = rules.PILES + 1

local TYPING = "Type: deal, discard 2, move 1 3"
local POINTING = "Click or Enter: deal, discard.  Drag or Space: move.  Arrows: choose."

---The largest cards that fit. It depends on the window alone, so they keep their size in play.
---@param screen Screen
---@return integer width
---@return integer height
local function card_size(screen)
  local width, height
  for _, size in ipairs(SIZES) do
    width, height = size[1], size[2]
    if
      COLUMNS * (width + 2) + 2 <= screen.width and height + FAN_ROWS + TEXT_ROWS <= screen.height
    then
      break
    end
  end
  return width, height
end

---How a pile's covered cards share `room` rows.
---@param pen Pen
---@param pile Card[]
---@param room integer
---@return integer step The rows that each gets.
---@return integer doubled How many of the deepest rows hold two cards.
---@return integer rows The rows that they take in all.
local function fan(pen, pile, room)
  local covered = math.max(#pile - 1, 0)
  local step = faces.is_roomy(pen) and 2 * covered <= room and 2 or 1
  local doubled = math.max(covered - room, 0)
  return step, doubled, covered * step - doubled
end

---The outline of a place for cards.
---@param pen Pen
---@param x integer
---@param y integer
---@param height integer
---@param target string
local function place(pen, x, y, height, target)
  local style = { fg = FAINT, bg = FELT, target = target }
  pen.canvas:fill(x, y, pen.width, height, " ", style)
  pen.canvas:frame(x, y, pen.width, height, pen.unicode and "round" or "ascii", style)
  pen.canvas:center(x, y + math.floor(height / 2), pen.width, "empty", style)
end

---@param pen Pen
---@param x integer
---@param text string
---@param target string
---@param cursor string?
local function heading(pen, x, text, target, cursor)
  local style = { fg = CHALK, bold = true, target = target }
  if target == cursor then
    text, style.fg, style.bg = ">> " .. text .. " <<", "#000000", CURSOR
  end
  pen.canvas:center(x, 1, pen.width, text, style)
end

---@param pen Pen
---@param x integer
---@param state AcesState
local function draw_deck(pen, x, state)
  if #state.deck > 0 then
    faces.back(pen, x, CARD_TOP, "deck")
  else
    place(pen, x, CARD_TOP, pen.height, "deck")
  end
  local y, deals = CARD_TOP + pen.height, #state.deck / rules.PILES
  local left = deals == 1 and "1 deal left" or deals .. " deals left"
  pen.canvas:center(x, y, pen.width, left, { fg = FAINT })

  pen.canvas:center(x, y + 2, pen.width, "Discards", { fg = CHALK, bold = true })
  local last = rules.top(state.discards)
  if last then
    faces.stub(pen, x, y + 3, last, "discards")
  else
    place(pen, x, y + 3, 3, "discards")
  end
  local score = ("%d of %d"):format(#state.discards, #state.discards + rules.to_go(state))
  pen.canvas:center(x, y + 6, pen.width, score, { fg = FAINT })
end

---@param pen Pen
---@param x integer
---@param pile Card[]
---@param number integer
---@param room integer
local function draw_pile(pen, x, pile, number, room)
  local top, under = "pile " .. number, "under " .. number
  local step, doubled, fanned = fan(pen, pile, room)
  -- The felt below a pile takes a dropped card too.
  local foot, felt = CARD_TOP + fanned + pen.height, { fg = CHALK, bg = FELT, target = under }
  pen.canvas:fill(x, foot, pen.width, pen.canvas.height - foot + 1, " ", felt)
  if #pile == 0 then
    place(pen, x, CARD_TOP, pen.height, top)
    return
  end
  local y, at = CARD_TOP, 1
  while at < #pile do
    faces.edge(pen, x, y, step, pile[at], under)
    if at < 2 * doubled then
      at = at + 1
      faces.tucked(pen, x, y, pile[at])
    end
    y, at = y + step, at + 1
  end
  faces.face(pen, x, y, pile[#pile], top)
end

---@param state AcesState
---@param screen Screen
---@return Line[]
function view.draw(state, screen)
  local width, height = card_size(screen)
  local pen = { width = width, height = height, unicode = screen.unicode }
  local spare = screen.height - TEXT_ROWS - height
  local room = math.max(FAN_ROWS, math.min(spare, 2 * FAN_ROWS))

  -- Full screen keeps one height, so that nothing shifts under the mouse. The line editor prints
  -- the table anew each turn, and there it is only as tall as it must be.
  local below = screen.mouse and room or TRAY_ROWS
  for _, pile in ipairs(state.piles) do
    below = math.max(below, (select(3, fan(pen, pile, room))))
  end
  local gutter = math.max(1, math.min(4, math.floor((screen.width - COLUMNS * width) / 6)))
  local across, down = COLUMNS * (width + gutter) + gutter, 1 + height + below
  pen.canvas = canvas.new(across, down)
  if screen.color then
    pen.canvas:fill(1, 1, across, down, " ", { fg = CHALK, bg = FELT })
  end

  local cursor = screen.mouse and (screen.selected or "deck") or nil
  heading(pen, gutter + 1, "Deck", "deck", cursor)
  draw_deck(pen, gutter + 1, state)
  for number, pile in ipairs(state.piles) do
    local x = gutter + 1 + number * (width + gutter)
    heading(pen, x, tostring(number), "pile " .. number, cursor)
    draw_pile(pen, x, pile, number, room)
  end

  local lines = pen.canvas:lines()
  local reminder = screen.mouse and POINTING or TYPING
  lines[#lines + 1] = (" "):rep(math.floor((across - #reminder) / 2)) .. reminder
  return lines
end

return view
