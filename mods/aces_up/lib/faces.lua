-- Draws single cards: a face, the edge of a covered card, a back, a stub.

local art = require("lib.art")
local cards = require("lib.cards")

---All that the cards of one picture share.
---@class Pen
---@field canvas any From "shelby:canvas".
---@field width integer Of a card.
---@field height integer
---@field unicode boolean
---@field cursor? string The target that the keyboard's cursor is on.

local faces = {}

local PAPER, EDGE, GOLD, BLUE = "#ffffff", "#808080", "#a86f00", "#1f3fa8"
local BLACK, RED = "#000000", "#cc0000"
local INKS = { S = BLACK, H = RED, D = RED, C = BLACK }
-- A card lower than this has no row to spare for its index, which then sits in the frame.
local ROOMY_HEIGHT = 11
-- From this height on there is room for the big pips and the large pictures.
local GRAND_HEIGHT = 17
-- A card lower than this has room only for the tiny pictures.
local SMALL_HEIGHT = 9

---Whether a card's index has a row of its own.
---@param pen Pen
---@return boolean
function faces.is_roomy(pen)
  return pen.height >= ROOMY_HEIGHT
end

---@param pen Pen
---@param card Card
---@return string
local function symbol(pen, card)
  return pen.unicode and art.SYMBOLS[cards.suit(card)] or cards.suit(card)
end

---@param card Card
---@return table style
local function ink(card)
  return { fg = INKS[cards.suit(card)] }
end

---@param pen Pen
---@param x integer
---@param y integer
---@param card Card
local function index(pen, x, y, card)
  local style = { fg = ink(card).fg, bold = true }
  pen.canvas:text(x, y, cards.index(card) .. symbol(pen, card), style)
end

---A white card with a frame, `height` rows of which are to be seen.
---@param pen Pen
---@param x integer
---@param y integer
---@param height integer
---@param target string
local function blank(pen, x, y, height, target)
  local style = { fg = EDGE, bg = PAPER, target = target }
  pen.canvas:fill(x + 1, y + 1, pen.width - 2, height - 2, " ", style)
  pen.canvas:frame(x, y, pen.width, height, pen.unicode and "round" or "ascii", style)
end

---Draws rows of one width in the middle of a card.
---@param pen Pen
---@param x integer
---@param y integer
---@param rows string[]
---@param style_of fun(row: integer): table
local function centred(pen, x, y, rows, style_of)
  local top = y + math.floor((pen.height - #rows) / 2)
  for row, text in ipairs(rows) do
    pen.canvas:center(x, top + row - 1, pen.width, text, style_of(row))
  end
end

---@param pen Pen
---@param card Card
---@return string[]
local function big_pip(pen, card)
  return art.BIG_PIPS[pen.unicode and "unicode" or "ascii"][cards.suit(card)]
end

---@param pen Pen
---@param x integer
---@param y integer
---@param card Card
local function pips(pen, x, y, card)
  local grand = pen.height >= GRAND_HEIGHT
  local pip = grand and big_pip(pen, card) or { symbol(pen, card) }
  local margin = faces.is_roomy(pen) and 2 or 1
  local reach = pen.height - 2 * margin - #pip
  local middle = x + (pen.width - (grand and 5 or 1)) / 2
  local spread = math.floor(pen.width / 4) + (grand and 1 or 0)
  for row, columns in ipairs(art.PIP_LAYOUTS[cards.index(card)]) do
    local top = y + margin + math.floor((row - 1) * reach / 6 + 0.5)
    for column in columns:gmatch("()o") do
      pen.canvas:picture(middle + (column - 2) * spread, top, pip, ink(card))
    end
  end
end

---@param pen Pen
---@param x integer
---@param y integer
---@param card Card
local function court(pen, x, y, card)
  local courts = pen.height >= GRAND_HEIGHT and art.LARGE_COURTS
    or pen.height >= SMALL_HEIGHT and art.SMALL_COURTS
    or art.TINY_COURTS
  local picture, rows = courts[cards.index(card)], {}
  for row, text in ipairs(picture) do
    rows[row] = string.gsub(text, "%*", symbol(pen, card))
  end
  if pen.height - #rows >= 6 then
    local kind = pen.unicode and "single" or "ascii"
    pen.canvas:frame(x + 2, y + 2, pen.width - 4, pen.height - 4, kind, { fg = GOLD })
  end
  centred(pen, x, y, rows, function(row)
    if row <= picture.hat then
      return { fg = GOLD, bold = true }
    end
    return row <= picture.hat + picture.face and { fg = BLUE } or ink(card)
  end)
end

---A whole card, face up.
---@param pen Pen
---@param x integer
---@param y integer
---@param card Card
---@param target string
function faces.face(pen, x, y, card, target)
  blank(pen, x, y, pen.height, target)
  local rank = cards.rank(card)
  if rank == cards.ACE then
    centred(pen, x, y, big_pip(pen, card), function()
      return ink(card)
    end)
  elseif rank > 10 then
    court(pen, x, y, card)
  else
    pips(pen, x, y, card)
  end
  local inset = faces.is_roomy(pen) and 1 or 0
  index(pen, x + 1, y + inset, card)
  index(pen, x + pen.width - 1 - #card, y + pen.height - 1 - inset, card)
end

---The one or two rows that show of a covered card.
---@param pen Pen
---@param x integer
---@param y integer
---@param rows integer
---@param card Card
---@param target string
function faces.edge(pen, x, y, rows, card, target)
  blank(pen, x, y, rows + 1, target)
  index(pen, x + 1, y + rows - 1, card)
end

---A second covered card in the row of another, pushed to the right so that both can be read.
---@param pen Pen
---@param x integer
---@param y integer
---@param card Card
function faces.tucked(pen, x, y, card)
  local corner = x + math.floor(pen.width / 2)
  pen.canvas:text(corner, y, pen.unicode and "╭" or "+", { fg = EDGE })
  index(pen, corner + 1, y, card)
end

---A card, face down.
---@param pen Pen
---@param x integer
---@param y integer
---@param target string
function faces.back(pen, x, y, target)
  local tiles = art.BACKS[pen.unicode and "unicode" or "ascii"]
  local style = { fg = PAPER, bg = BLUE, target = target }
  for row = 1, pen.height - 2 do
    local tile = tiles[(row - 1) % #tiles + 1]
    -- The width is odd, so the last tile sticks out, and the frame covers it.
    pen.canvas:text(x + 1, y + row, tile:rep((pen.width - 1) / 2), style)
  end
  local kind = pen.unicode and "round" or "ascii"
  pen.canvas:frame(x, y, pen.width, pen.height, kind, { fg = EDGE, bg = PAPER, target = target })
end

---A card cut down to three rows.
---@param pen Pen
---@param x integer
---@param y integer
---@param card Card
---@param target string
function faces.stub(pen, x, y, card, target)
  blank(pen, x, y, 3, target)
  index(pen, x + 1, y + 1, card)
end

return faces
