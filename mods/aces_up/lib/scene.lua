-- The table in a browser. A card's key is the card itself, so it slides wherever a move takes it.

local cards = require("lib.cards")
local rules = require("lib.rules")

---@alias Box { x: number, y: number, width: number, height: number }

---@class Seating Where everything lies.
---@field width number
---@field piles Box The first pile's bottom card.
---@field step number From one pile to the next.
---@field deck? Box
---@field discards? Box
---@field deals? Box The words that go with the deck.
---@field score? Box The words that go with the discards.

local scene = {}

local FELT, PLACE, FAINT, INK, GOLD = "#17694a", "#11543b", "#b5dcc6", "#ffffff", "#ffd75f"
-- How much shows of a covered card: where there is room, and where its index must still be read.
local FAN, TIGHT_FAN = 38, 27
local MARGIN, HALO = 12, 5

---@param x number
---@param y number
---@param width number
---@param height number
---@return Box
local function box(x, y, width, height)
  return { x = x, y = y, width = width, height = height }
end

---@type Seating
local WIDE = {
  width = 780,
  piles = box(164, 36, 100, 140),
  step = 118,
  deck = box(22, 36, 100, 140),
  discards = box(658, 36, 100, 140),
  deals = box(12, 186, 120, 56),
  score = box(648, 186, 120, 56),
}
---@type Seating
local UPRIGHT = {
  width = 454,
  piles = box(12, 150, 100, 140),
  step = 110,
  deck = box(12, 12, 75, 105),
  discards = box(367, 12, 75, 105),
  deals = box(92, 36, 110, 56),
  score = box(242, 36, 120, 56),
}

---@param shapes Scene
---@param at Box
---@param shape table Every field but its position and size.
local function add(shapes, at, shape)
  shape.x, shape.y, shape.width, shape.height = at.x, at.y, at.width, at.height
  shapes[#shapes + 1] = shape
end

---The keyboard's cursor: a rim round the card or place that is drawn next.
---@param shapes Scene
---@param at Box
local function add_cursor(shapes, at)
  local rim = box(at.x - HALO, at.y - HALO, at.width + 2 * HALO, at.height + 2 * HALO)
  add(shapes, rim, { key = "cursor", fill = GOLD, radius = 12 })
end

---@param shapes Scene
---@param at Box
---@param figure string
---@param caption string
local function add_count(shapes, at, figure, caption)
  add(shapes, box(at.x, at.y, at.width, 32), { text = figure, color = INK, size = 26 })
  add(shapes, box(at.x, at.y + 32, at.width, 24), { text = caption, color = FAINT, size = 18 })
end

---@param card Card
---@return string
local function face(card)
  return "art/" .. card .. ".svg"
end

---@param shapes Scene
---@param seating Seating
---@param deck Card[]
local function add_deck(shapes, seating, deck)
  add(shapes, seating.deck, { fill = PLACE, radius = 8 })
  -- Each undealt card is drawn on the deck, so that it can slide from there. They are sorted, so
  -- that their keys don't give away the order of the deal.
  local sorted = { table.unpack(deck) }
  table.sort(sorted)
  for _, card in ipairs(sorted) do
    add(shapes, seating.deck, { key = card, image = "art/back.svg" })
  end
  local deals = #deck / rules.PILES
  local caption = deals == 1 and "deal left" or "deals left"
  add(shapes, seating.deck, { target = "deck", label = ("Deck: %d %s"):format(deals, caption) })
  add_count(shapes, seating.deals, tostring(deals), caption)
end

---@param shapes Scene
---@param seating Seating
---@param state AcesState
local function add_discards(shapes, seating, state)
  add(shapes, seating.discards, { fill = PLACE, radius = 8 })
  for _, card in ipairs(state.discards) do
    add(shapes, seating.discards, { key = card, image = face(card) })
  end
  local score = ("%d of %d"):format(#state.discards, #state.discards + rules.to_go(state))
  add(shapes, seating.discards, { target = "discards", label = "Discards: " .. score })
  add_count(shapes, seating.score, score, "discarded")
end

---@param shapes Scene
---@param seating Seating
---@param number integer
---@param pile Card[]
---@param selected string?
local function add_pile(shapes, seating, number, pile, selected)
  local first, target = seating.piles, "pile " .. number
  local fan_room = shapes.height - MARGIN - first.y - first.height
  local x, width, height = first.x + (number - 1) * seating.step, first.width, first.height
  local place = box(x, first.y, width, height)
  add(
    shapes,
    box(x, first.y - 28, width, 22),
    { text = tostring(number), color = FAINT, size = 18 }
  )
  -- A card dropped anywhere in a column is meant for its pile.
  add(shapes, box(x, first.y, width, height + fan_room), { target = "under " .. number })
  if #pile == 0 and selected == target then
    add_cursor(shapes, place)
  end
  add(shapes, place, {
    fill = PLACE,
    radius = 8,
    target = #pile == 0 and target or nil,
    label = #pile == 0 and ("Pile %d: empty"):format(number) or nil,
  })

  local fan = math.min(FAN, math.floor(fan_room / math.max(1, #pile - 1)))
  for depth, card in ipairs(pile) do
    local at, is_top = box(x, first.y + (depth - 1) * fan, width, height), depth == #pile
    if is_top and selected == target then
      add_cursor(shapes, at)
    end
    add(shapes, at, {
      key = card,
      image = face(card),
      target = is_top and target or nil,
      drag = is_top or nil,
      label = ("Pile %d%s: %s"):format(number, is_top and "" or ", covered", cards.name(card)),
    })
  end
end

---@param seating Seating
---@param piles Piles
---@return number # The least height that shows every card.
local function least_height(seating, piles)
  local covered = 0
  for _, pile in ipairs(piles) do
    covered = math.max(covered, #pile - 1)
  end
  return seating.piles.y + seating.piles.height + covered * TIGHT_FAN + MARGIN
end

---Piles that are only looked at.
---@param piles Piles
---@return Scene
function scene.still(piles)
  local seating = { width = UPRIGHT.width, piles = box(12, 36, 100, 140), step = UPRIGHT.step }
  local shapes = { width = seating.width, height = least_height(seating, piles), fill = FELT }
  for number, pile in ipairs(piles) do
    add_pile(shapes, seating, number, pile)
  end
  return shapes
end

---@param state AcesState
---@param screen Screen
---@return Scene
function scene.draw(state, screen)
  -- The table has the window's own shape, so the cards shrink only for a pile that would not fit.
  local shape = screen.pixel_height / screen.pixel_width
  local seating = shape < 0.75 and WIDE or UPRIGHT
  -- At the end no pile can grow, and the result takes some of the window.
  local room = rules.outcome(state) and 0 or math.floor(seating.width * shape)
  local height = math.max(room, least_height(seating, state.piles))
  local shapes = { width = seating.width, height = height, fill = FELT, single_clicks = true }
  local press = screen.touch and "Tap" or "Click"
  shapes.tip = press .. " a card to discard it, or the deck to deal. Drag a card to an empty pile."
  if screen.selected == "deck" then
    add_cursor(shapes, seating.deck)
  end
  -- Cards go from deck to pile to discards. Drawing in that order keeps a moving card on top.
  add_deck(shapes, seating, state.deck)
  for number, pile in ipairs(state.piles) do
    add_pile(shapes, seating, number, pile, screen.selected)
  end
  add_discards(shapes, seating, state)
  return shapes
end

return scene
