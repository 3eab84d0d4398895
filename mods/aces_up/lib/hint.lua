-- The hint. It is handed the piles and never the deck, so it knows no more than the player does.

local cards = require("lib.cards")
local rules = require("lib.rules")

local hint = {}

-- An ace locks up all that lies under it, so it counts as this many cards more.
local PERCHED_ACE = 3
-- Longer chains of moves are very rare; the limit bounds the work at 3 ^ 6 positions.
local MOVES_AHEAD = 6

---How bad a position is: the cards on the piles, and extra for each ace that covers another card.
---@param piles Piles
---@return integer
local function clutter(piles)
  local total = 0
  for _, pile in ipairs(piles) do
    total = total + #pile
    for place = 2, #pile do
      total = total + (cards.rank(pile[place]) == cards.ACE and PERCHED_ACE or 0)
    end
  end
  return total
end

---A copy of the piles after one move, and after every discard that it allows.
---@param piles Piles
---@param from integer
---@param to integer
---@return Piles
local function after(piles, from, to)
  local copy = {}
  for number, pile in ipairs(piles) do
    copy[number] = { table.unpack(pile) }
  end
  copy[to][1] = table.remove(copy[from])
  local beaten = rules.first_discard(copy)
  while beaten do
    table.remove(copy[beaten])
    beaten = rules.first_discard(copy)
  end
  return copy
end

---Tries every way to fill the gaps before the next deal.
---@param piles Piles
---@param depth integer How many moves ahead to look.
---@return integer clutter The least that can be reached.
---@return integer? from The pile to move from first.
local function best_filling(piles, depth)
  local gap = depth > 0 and rules.gap(piles)
  local least, best
  for from, pile in ipairs(piles) do
    -- Moving a lone card uncovers nothing.
    if gap and #pile > 1 then
      local reached = best_filling(after(piles, from, gap), depth - 1)
      if not least or reached < least then
        least, best = reached, from
      end
    end
  end
  return least or clutter(piles), best
end

---A good move, why, and where the cursor is to point it out.
---@param piles Piles
---@return string move
---@return string why
---@return string target
function hint.suggest(piles)
  local beaten, rival = rules.first_discard(piles)
  if beaten and rival then
    local pile = piles[beaten]
    local why = ("The %s beats the %s."):format(cards.name(rival), cards.name(pile[#pile]))
    return "discard " .. beaten, why, "pile " .. beaten
  end

  local _, from = best_filling(piles, MOVES_AHEAD)
  if not from then
    return "deal", "Nothing can be discarded or uncovered.", "deck"
  end
  local pile = piles[from]
  local why = "That uncovers the %s."
  if cards.rank(pile[#pile]) == cards.ACE then
    why = "That takes an ace off the %s."
  end
  local move = ("move %d %d"):format(from, rules.gap(piles))
  return move, why:format(cards.name(pile[#pile - 1])), "pile " .. from
end

return hint
