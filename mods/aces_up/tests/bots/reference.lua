-- A plain strategy to measure others against. It discards until it is stuck, fills the leftmost gap
-- from the leftmost pile of two or more, and deals only when it can do neither.
-- Like a player, it has only the picture and the prompt.

local SUITS = { "♠", "♥", "♦", "♣" }

---Whether a pile shows two or more different cards. Each index in its column is a card.
---@param view string[]
---@param pile string Its number.
---@return boolean
local function has_covered_cards(view, pile)
  -- The heading is all ASCII, so its bytes are columns. A card's middle is under its number.
  local middle = view[1]:find(pile, 1, true)
  local reach = math.floor((view[1]:find("2", 1, true) - view[1]:find("1", 1, true) - 1) / 2)
  local first
  for _, line in ipairs(view) do
    if utf8.len(line) >= middle - reach then
      local after = utf8.offset(line, middle + reach + 1) or #line + 1
      local column = line:sub(utf8.offset(line, middle - reach), after - 1)
      for _, suit in ipairs(SUITS) do
        for card in column:gmatch("[%dJQKA]+" .. suit) do
          if first and card ~= first then
            return true
          end
          first = card
        end
      end
    end
  end
  return false
end

---@param prompt { options: string[] }
---@param seen { view: string[] }
---@return string
return function(prompt, seen)
  for _, move in ipairs(prompt.options) do
    if move:match("^discard") then
      return move
    end
  end
  -- Moves are listed from left to right, by source and then by gap.
  for _, move in ipairs(prompt.options) do
    local from = move:match("^move (%d)")
    if from and has_covered_cards(seen.view, from) then
      return move
    end
  end
  return "deal"
end
