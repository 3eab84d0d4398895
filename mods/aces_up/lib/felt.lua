-- The green cloth, and what is chalked on it: headings, notes and the outlines of empty places.

local canvas = require("shelby:canvas")

local felt = {}

local GREEN, CHALK, FAINT, CURSOR = "#005f2f", "#ffffff", "#87d7af", "#ffd700"

---A canvas covered in felt.
---@param width integer
---@param height integer
---@param screen Screen
---@return any canvas
function felt.spread(width, height, screen)
  local cloth = canvas.new(width, height)
  if screen.color then
    cloth:fill(1, 1, width, height, " ", { fg = CHALK, bg = GREEN })
  end
  return cloth
end

---Bare felt that takes a click or a dropped card.
---@param pen Pen
---@param x integer
---@param y integer
---@param height integer
---@param target string
function felt.patch(pen, x, y, height, target)
  pen.canvas:fill(x, y, pen.width, height, " ", { fg = CHALK, bg = GREEN, target = target })
end

---The outline of a place for cards.
---@param pen Pen
---@param x integer
---@param y integer
---@param height integer
---@param target string
function felt.place(pen, x, y, height, target)
  local style = { fg = FAINT, bg = GREEN, target = target }
  pen.canvas:fill(x, y, pen.width, height, " ", style)
  pen.canvas:frame(x, y, pen.width, height, pen.unicode and "round" or "ascii", style)
  pen.canvas:center(x, y + math.floor(height / 2), pen.width, "empty", style)
end

---The name of a place, marked if the keyboard's cursor is on it.
---@param pen Pen
---@param x integer
---@param y integer
---@param text string
---@param target string?
function felt.heading(pen, x, y, text, target)
  local style = { fg = CHALK, bold = true, target = target }
  if target and target == pen.cursor then
    text, style.fg, style.bg = ">> " .. text .. " <<", "#000000", CURSOR
  end
  pen.canvas:center(x, y, pen.width, text, style)
end

---@param pen Pen
---@param x integer
---@param y integer
---@param text string
function felt.note(pen, x, y, text)
  pen.canvas:center(x, y, pen.width, text, { fg = FAINT })
end

return felt
