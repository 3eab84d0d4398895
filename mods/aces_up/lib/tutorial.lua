-- The tutorial's pages. Their pictures are piles as the game draws them.

local column = require("lib.column")
local felt = require("lib.felt")
local scene = require("lib.scene")

local CARD_WIDTH, CARD_HEIGHT = 9, 7
-- No pile here has more than one covered card.
local FAN_ROWS = 1

---@param piles Piles
---@return fun(screen: Screen): Line[]
local function picture(piles)
  return function(screen)
    local pen = { width = CARD_WIDTH, height = CARD_HEIGHT, unicode = screen.unicode }
    local gutter = screen.width > #piles * (CARD_WIDTH + 1) and 1 or 0
    local down = 0
    for _, pile in ipairs(piles) do
      down = math.max(down, column.height(pen, pile, FAN_ROWS))
    end
    pen.canvas = felt.spread(#piles * (CARD_WIDTH + gutter) + gutter, down, screen)
    for number, pile in ipairs(piles) do
      local x = gutter + 1 + (number - 1) * (CARD_WIDTH + gutter)
      column.draw(pen, x, 1, pile, number, FAN_ROWS)
    end
    return pen.canvas:lines()
  end
end

---@param page table Its `piles` become its pictures, for a terminal and for a browser.
---@return table
local function pictured(page)
  local piles = page.piles
  page.piles, page.picture = nil, picture(piles)
  page.scene = function()
    return scene.still(piles)
  end
  return page
end

local DISCARDING = "When two top cards share a suit, the lower one may go. Aces are high.\n\n"
  .. "Say pile 1 has the 5 of hearts, and pile 3 the jack of hearts. "
local MOVING = "An empty pile takes any top card. Use it to free a card from under an ace.\n\n"
  .. "Say pile 1 is empty, and an ace covers a 4 on pile 2. "
local KEYS = "The arrows choose the deck or a pile, Enter deals or discards, and Space moves the "
  .. "card to an empty pile."
local SCORING = "Wins are rare, so each discard scores a point.\n\n"

return {
  pictured {
    text = "Aces Up is a game of patience. Cards are dealt onto four piles, one on each at a time. "
      .. "You win by discarding every card but the four aces.",
    piles = { { "AS" }, { "AH" }, { "AC" }, { "AD" } },
  },
  pictured {
    text = DISCARDING .. 'Type "discard 1", or click the 5.',
    browser = DISCARDING .. "Click the 5.",
    touch = DISCARDING .. "Tap the 5.",
    piles = { { "5H" }, { "KC" }, { "JH" }, { "2S" } },
  },
  pictured {
    text = MOVING .. 'Type "move 2 1", or drag the ace across.',
    browser = MOVING .. "Drag the ace across.",
    piles = { {}, { "4D", "AS" }, { "9C", "QD" }, { "7H" } },
  },
  {
    text = 'When nothing more can be done, type "deal" or click the deck for four more cards.\n\n'
      .. "In full screen the keys work too. "
      .. KEYS,
    browser = "When nothing more can be done, click the deck for four more cards.\n\n" .. KEYS,
    touch = "When nothing more can be done, tap the deck for four more cards.",
  },
  {
    text = SCORING
      .. '"undo" takes a move back, even at a dead end, and "restart" shuffles anew. '
      .. '"hint" suggests a move, but a game with hints is not ranked.\n\n'
      .. '"/look" puts the table into words, and "/look top" only the top cards.',
    browser = SCORING
      .. "Undo takes a move back, even at a dead end, and Restart shuffles anew. "
      .. "Hint suggests a move, but a game with hints is not ranked.",
  },
}
