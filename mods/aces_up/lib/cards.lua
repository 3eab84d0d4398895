-- The cards. A card is text such as "QH" or "10S", so saves and specs are easy to read.

---@alias Card string

local cards = {}

local HONOURS = { J = 11, Q = 12, K = 13, A = 14 }
local INDEXES = { [11] = "J", [12] = "Q", [13] = "K", [14] = "A" }
local TITLES = { J = "jack", Q = "queen", K = "king", A = "ace" }
local SUITS = { "S", "H", "D", "C" }
local SUIT_NAMES = { S = "spade", H = "heart", D = "diamond", C = "club" }

cards.ACE = HONOURS.A

---What the corner says: "2" to "10", "J", "Q", "K" or "A".
---@param card Card
---@return string
function cards.index(card)
  return card:sub(1, -2)
end

---@param card Card
---@return string letter
function cards.suit(card)
  return card:sub(-1)
end

---From 2 to 14: aces are high.
---@param card Card
---@return number
function cards.rank(card)
  local index = cards.index(card)
  return HONOURS[index] or assert(tonumber(index))
end

---Such as "heart".
---@param card Card
---@return string
function cards.suit_name(card)
  return SUIT_NAMES[cards.suit(card)]
end

---Such as "queen of hearts".
---@param card Card
---@return string
function cards.name(card)
  local index = cards.index(card)
  return ("%s of %ss"):format(TITLES[index] or index, cards.suit_name(card))
end

---Every card from the rank `lowest` up, in order.
---@param lowest integer
---@return Card[]
function cards.deck(lowest)
  local deck = {}
  for _, suit in ipairs(SUITS) do
    for rank = lowest, cards.ACE do
      deck[#deck + 1] = (INDEXES[rank] or rank) .. suit
    end
  end
  return deck
end

return cards
