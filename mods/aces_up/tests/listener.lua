-- A player who can't see. It keeps the piles in its head, from the spoken words and nothing else.

local RANKS = { jack = 11, queen = 12, king = 13, ace = 14 }
local CARD = "the (%w+ of %a+)"

local listener = {}

---@param name string Such as "queen of hearts".
---@return { name: string, rank: number, suit: string }
local function card(name)
  local title, suit = name:match("(%w+) of (%a+)")
  return { name = name, rank = RANKS[title] or assert(tonumber(title)), suit = suit }
end

---Brings the remembered piles up to date with one turn's words.
---@param piles table[][]
---@param words string
function listener.hear(piles, words)
  for number, name in words:gmatch("Pile (%d) has " .. CARD .. " on top, and no other") do
    piles[tonumber(number)] = { card(name) }
  end
  for name, number in (words:match("Dealt [^.]*") or ""):gmatch(CARD .. " to pile (%d)") do
    table.insert(piles[tonumber(number)], card(name))
  end
  for name, from in words:gmatch("Discarded " .. CARD .. " from pile (%d)") do
    assert(table.remove(piles[tonumber(from)]).name == name, words)
  end
  for name, from, to in words:gmatch("Moved " .. CARD .. " from pile (%d) to pile (%d)") do
    assert(table.remove(piles[tonumber(from)]).name == name, words)
    piles[tonumber(to)] = { card(name) }
  end
end

---Discards if it can. Else it fills a gap with the highest card that covers another, or deals.
---@param piles table[][]
---@return string move
function listener.choose(piles)
  local gap, from, highest = nil, nil, 0
  for number, pile in ipairs(piles) do
    local top = pile[#pile]
    for _, other in ipairs(piles) do
      local rival = other[#other]
      if top and rival and rival.suit == top.suit and rival.rank > top.rank then
        return "discard " .. number
      end
    end
    if not top then
      gap = number
    elseif #pile > 1 and top.rank > highest then
      from, highest = number, top.rank
    end
  end
  return gap and from and ("move %d %d"):format(from, gap) or "deal"
end

return listener
