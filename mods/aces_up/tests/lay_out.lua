-- Sets up a game from a few words, for the specs.
-- luacheck: read globals harness

---@param text string? Such as "5H KC".
---@return Card[]
local function list(text)
  local found = {}
  for card in (text or ""):gmatch("%S+") do
    found[#found + 1] = card
  end
  return found
end

---@param layout table Four piles, bottom card first, and perhaps `deck`, `discards` and `screen`.
---@return HarnessGame
return function(layout)
  local state = {
    deck = list(layout.deck or "2S 2H 2D 2C"),
    piles = { list(layout[1]), list(layout[2]), list(layout[3]), list(layout[4]) },
    discards = list(layout.discards),
  }
  return harness.game("aces_up", { state = state, screen = layout.screen })
end
