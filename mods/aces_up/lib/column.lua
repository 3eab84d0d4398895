-- Draws one pile: its number, the edges of its covered cards, and its top card.

local faces = require("lib.faces")
local felt = require("lib.felt")

local column = {}

---How a pile's covered cards share `room` rows.
---@param pen Pen
---@param pile Card[]
---@param room integer
---@return integer step The rows that each covered card gets.
---@return integer doubled How many of the deepest rows hold two cards.
local function fan(pen, pile, room)
  local covered = math.max(#pile - 1, 0)
  local step = faces.is_roomy(pen) and 2 * covered <= room and 2 or 1
  return step, math.max(covered - room, 0)
end

---The rows that a pile takes, with its number.
---@param pen Pen
---@param pile Card[]
---@param room integer The most rows that covered cards may take.
---@return integer
function column.height(pen, pile, room)
  local step, doubled = fan(pen, pile, room)
  return 1 + math.max(#pile - 1, 0) * step - doubled + pen.height
end

---@param pen Pen
---@param x integer
---@param y integer
---@param pile Card[]
---@param number integer
---@param room integer
function column.draw(pen, x, y, pile, number, room)
  local top, under = "pile " .. number, "under " .. number
  felt.heading(pen, x, y, tostring(number), top)
  -- The felt below a pile takes a dropped card too.
  local foot = y + column.height(pen, pile, room)
  felt.patch(pen, x, foot, pen.canvas.height - foot + 1, under)
  if #pile == 0 then
    felt.place(pen, x, y + 1, pen.height, top)
    return
  end
  local step, doubled = fan(pen, pile, room)
  local row, at = y + 1, 1
  while at < #pile do
    faces.edge(pen, x, row, step, pile[at], under)
    if at < 2 * doubled then
      at = at + 1
      faces.tucked(pen, x, row, pile[at])
    end
    row, at = row + step, at + 1
  end
  faces.face(pen, x, row, pile[#pile], top)
end

return column
