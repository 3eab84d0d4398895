-- Draws the deck and the discards: in a column beside the piles, or in a strip above them.

local faces = require("lib.faces")
local felt = require("lib.felt")
local rules = require("lib.rules")

local tray = {}

-- Under the deck in the column: its count, a blank, and the discards with their heading and count.
tray.ROWS_UNDER_DECK = 7
tray.STRIP_ROWS = 3

-- The strip's cards, and the longest words beside each: "12 deals left" and "Discards".
local STRIP_CARD, DECK_WORDS, DISCARDS_WORDS = 7, 13, 8

---@param state AcesState
---@return string
local function deals_left(state)
  local deals = #state.deck / rules.PILES
  return deals == 1 and "1 deal left" or deals .. " deals left"
end

---@param state AcesState
---@return string
local function score(state)
  return ("%d of %d"):format(#state.discards, #state.discards + rules.to_go(state))
end

---@param pen Pen
---@param x integer
---@param y integer
---@param state AcesState
local function deck(pen, x, y, state)
  if #state.deck > 0 then
    faces.back(pen, x, y, "deck")
  else
    felt.place(pen, x, y, pen.height, "deck")
  end
end

---@param pen Pen
---@param x integer
---@param y integer
---@param state AcesState
local function discards(pen, x, y, state)
  local last = rules.top(state.discards)
  if last then
    faces.stub(pen, x, y, last, "discards")
  else
    felt.place(pen, x, y, 3, "discards")
  end
end

---A pen for one part of the strip.
---@param pen Pen
---@param width integer
---@return Pen
local function part(pen, width)
  return {
    canvas = pen.canvas,
    width = width,
    height = tray.STRIP_ROWS,
    unicode = pen.unicode,
    cursor = pen.cursor,
  }
end

---@param pen Pen
---@param x integer
---@param state AcesState
function tray.column(pen, x, state)
  felt.heading(pen, x, 1, "Deck", "deck")
  deck(pen, x, 2, state)
  local y = 2 + pen.height
  felt.note(pen, x, y, deals_left(state))
  felt.heading(pen, x, y + 2, "Discards")
  discards(pen, x, y + 3, state)
  felt.note(pen, x, y + 6, score(state))
end

---The deck at the left end and the discards at the right, with their words between them.
---@param pen Pen
---@param x integer
---@param width integer At least 38.
---@param state AcesState
function tray.strip(pen, x, width, state)
  local card, right = part(pen, STRIP_CARD), x + width - STRIP_CARD
  deck(card, x, 1, state)
  discards(card, right, 1, state)

  -- These cards are small to aim at, so the words beside each count as part of it.
  local words, at = part(pen, DECK_WORDS), x + STRIP_CARD + 1
  felt.patch(part(pen, DECK_WORDS + 1), at - 1, 1, tray.STRIP_ROWS, "deck")
  felt.heading(words, at, 1, "Deck", "deck")
  felt.note(words, at, 2, deals_left(state))

  words, at = part(pen, DISCARDS_WORDS), right - 1 - DISCARDS_WORDS
  felt.patch(part(pen, DISCARDS_WORDS + 1), at, 1, tray.STRIP_ROWS, "discards")
  felt.heading(words, at, 1, "Discards")
  felt.note(words, at, 2, score(state))
end

return tray
