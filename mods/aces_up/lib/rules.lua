-- The rules: what may be played, why not, and when the game is over. Nothing here draws or sounds.

local cards = require("lib.cards")

---@alias Piles Card[][] Four lists, each from its bottom card to its top card.

---@class AcesState
---@field deck Card[] Dealt from the end.
---@field piles Piles
---@field discards Card[]

---@class AcesMove
---@field verb "deal"|"discard"|"move"
---@field from? integer
---@field to? integer

local rules = {}

rules.PILES = 4

local USAGE = 'Type "deal", "discard 2" or "move 1 3".'
local PILES_NAMED = { deal = 0, discard = 1, move = 2 }

---@param pile Card[]
---@return Card?
function rules.top(pile)
  return pile[#pile]
end

---The leftmost empty pile.
---@param piles Piles
---@return integer?
function rules.gap(piles)
  for number, pile in ipairs(piles) do
    if #pile == 0 then
      return number
    end
  end
end

---A top card that outranks the top of pile `number` in its own suit.
---@param piles Piles
---@param number integer
---@return Card?
function rules.beaten_by(piles, number)
  local card = rules.top(piles[number])
  if not card then
    return nil
  end
  local suit = cards.suit(card)
  for other, pile in ipairs(piles) do
    local rival = other ~= number and pile[#pile]
    if rival and cards.suit(rival) == suit and cards.rank(rival) > cards.rank(card) then
      return rival
    end
  end
end

---The leftmost pile whose top card may be discarded, and the card that beats it.
---@param piles Piles
---@return integer?
---@return Card?
function rules.first_discard(piles)
  for number = 1, rules.PILES do
    local rival = rules.beaten_by(piles, number)
    if rival then
      return number, rival
    end
  end
end

---Reads a typed move.
---@param text string
---@return AcesMove?
---@return string? why
function rules.parse(text)
  local verb, rest = text:lower():match("^%s*(%a+)(.*)$")
  local named = {}
  for word in (rest or ""):gmatch("[^%s,]+") do
    -- "move 1 to 3" reads naturally, so it is taken too.
    if word ~= "to" then
      named[#named + 1] = word
    end
  end
  if #named ~= PILES_NAMED[verb] then
    return nil, USAGE
  end
  for _, word in ipairs(named) do
    if not word:match("^[1-4]$") then
      return nil, "The piles are numbered 1 to 4."
    end
  end
  return { verb = verb, from = tonumber(named[1]), to = tonumber(named[2]) }
end

---Why the rules forbid a move; nil if they allow it.
---@param state AcesState
---@param move AcesMove
---@return string?
function rules.objection(state, move)
  if move.verb == "deal" then
    return #state.deck == 0 and "The deck is empty." or nil
  end
  local card = rules.top(state.piles[move.from])
  if not card then
    return ("Pile %d is empty."):format(move.from)
  elseif move.verb == "move" then
    if #state.piles[move.to] > 0 then
      return ("A card moves only to an empty pile, and pile %d isn't empty."):format(move.to)
    end
  elseif cards.rank(card) == cards.ACE then
    return "Aces are high, so an ace is never discarded."
  elseif not rules.beaten_by(state.piles, move.from) then
    local why = "The %s stays: no higher %s is on top of another pile."
    return why:format(cards.name(card), cards.suit_name(card))
  end
end

---Makes a move that the rules allow.
---@param state AcesState
---@param move AcesMove
function rules.play(state, move)
  if move.verb == "deal" then
    for _, pile in ipairs(state.piles) do
      pile[#pile + 1] = table.remove(state.deck)
    end
  else
    local onto = move.verb == "move" and state.piles[move.to] or state.discards
    onto[#onto + 1] = table.remove(state.piles[move.from])
  end
end

---A new game, with its first four cards dealt.
---@param deck Card[] Already shuffled.
---@return AcesState
function rules.start(deck)
  local state = { deck = deck, piles = { {}, {}, {}, {} }, discards = {} }
  rules.play(state, { verb = "deal" })
  return state
end

---Every legal move, as text.
---@param state AcesState
---@return string[]
function rules.moves(state)
  local moves = { #state.deck > 0 and "deal" or nil }
  for from, pile in ipairs(state.piles) do
    if rules.beaten_by(state.piles, from) then
      moves[#moves + 1] = "discard " .. from
    end
    for to, other in ipairs(state.piles) do
      if #pile > 0 and #other == 0 then
        moves[#moves + 1] = ("move %d %d"):format(from, to)
      end
    end
  end
  return moves
end

---How many cards have yet to go for a win: all but the aces, which can never go.
---@param state AcesState
---@return integer
function rules.to_go(state)
  local count = #state.deck
  for _, pile in ipairs(state.piles) do
    count = count + #pile
  end
  return count - 4
end

---@param state AcesState
---@return Outcome?
function rules.outcome(state)
  if #state.deck > 0 then
    return nil
  end
  local to_go, score = rules.to_go(state), #state.discards
  if to_go == 0 then
    return { won = true, score = score, text = "Aces up! Only the four aces are left." }
  elseif #rules.moves(state) == 0 then
    local text = "A dead end: the deck is empty and nothing can move. %d %s short of a win."
    text = text:format(to_go, to_go == 1 and "card" or "cards")
    return { won = false, score = score, text = text }
  end
end

return rules
