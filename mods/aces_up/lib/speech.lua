-- Puts the table into words, for a screen reader and for "/look".

local cards = require("lib.cards")
local rules = require("lib.rules")

local speech = {}

-- This line avoids the words "pile" and "top", so that "/look pile 2" and "/look top" leave it out.
local TYPING = 'Type a move such as "deal", "discard 2" or "move 1 3".'

---@param card Card
---@return string
local function the(card)
  return "the " .. cards.name(card)
end

---@param state AcesState
---@return string
local function deck(state)
  local deals = #state.deck / rules.PILES
  if deals == 0 then
    return "The deck is empty."
  end
  return ("The deck has %d %s left."):format(deals, deals == 1 and "deal" or "deals")
end

---Such as "3 of 48".
---@param state AcesState
---@return string
local function score(state)
  return ("%d of %d"):format(#state.discards, #state.discards + rules.to_go(state))
end

---@param state AcesState
---@return string
local function discards(state)
  local last = rules.top(state.discards)
  local latest = last and ", most recently " .. the(last) or ""
  return ("The discards hold %s cards%s."):format(score(state), latest)
end

---The covered cards have a line of their own, so that "/look top" gives just one line a pile.
---@param pile Card[]
---@param number integer
---@return string
local function pile_lines(pile, number)
  if #pile == 0 then
    return ("Pile %d is empty, with no top card."):format(number)
  end
  local top = the(pile[#pile])
  if #pile == 1 then
    return ("Pile %d has %s on top, and no other card."):format(number, top)
  end
  local covered = {}
  for at = #pile - 1, 1, -1 do
    covered[#covered + 1] = the(pile[at])
  end
  return ("Pile %d has %s on top.\n"):format(number, top)
    .. ("Under %s, pile %d has %s."):format(top, number, table.concat(covered, ", then "))
end

---All that the picture shows, one fact a line.
---@param state AcesState
---@return string
function speech.position(state)
  local lines = {}
  for number, pile in ipairs(state.piles) do
    lines[number] = pile_lines(pile, number)
  end
  lines[#lines + 1] = deck(state)
  lines[#lines + 1] = discards(state)
  lines[#lines + 1] = TYPING
  return table.concat(lines, "\n")
end

---Says something of each pile in turn, as "a, b, c and d".
---@param state AcesState
---@param phrase fun(top: Card?, number: integer): string
---@return string
local function each_pile(state, phrase)
  local parts = {}
  for number, pile in ipairs(state.piles) do
    parts[number] = phrase(rules.top(pile), number)
  end
  return table.concat(parts, ", ", 1, #parts - 1) .. " and " .. parts[#parts]
end

---What a move has done.
---@param move AcesMove
---@param state AcesState The position after the move.
---@return string
function speech.played(move, state)
  if move.verb == "deal" then
    local dealt = each_pile(state, function(top, number)
      return ("%s to pile %d"):format(the(assert(top)), number)
    end)
    return ("Dealt %s. %s"):format(dealt, deck(state))
  end
  local uncovered = rules.top(state.piles[move.from])
  local leaving = uncovered and "uncovering " .. the(uncovered)
    or ("leaving pile %d empty"):format(move.from)
  if move.verb == "move" then
    local card = the(state.piles[move.to][1])
    return ("Moved %s from pile %d to pile %d, %s."):format(card, move.from, move.to, leaving)
  end
  local card = the(state.discards[#state.discards])
  return ("Discarded %s from pile %d, %s. That makes %s."):format(
    card,
    move.from,
    leaving,
    score(state)
  )
end

---What taking a move back has done.
---@param move AcesMove
---@param state AcesState The position after the undo.
---@return string
function speech.undone(move, state)
  if move.verb == "deal" then
    local tops = each_pile(state, function(top, number)
      return ("%s on pile %d"):format(top and the(top) or "nothing", number)
    end)
    return ("Took back the deal, leaving %s. %s"):format(tops, deck(state))
  end
  local pile = state.piles[move.from]
  local back = ("Put %s back on pile %d"):format(the(pile[#pile]), move.from)
  if move.verb == "move" then
    return ("%s, leaving pile %d empty."):format(back, move.to)
  end
  return ("%s. That leaves %s discarded."):format(back, score(state))
end

return speech
