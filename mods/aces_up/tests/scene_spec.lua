-- The table in a browser.

local cards = require("lib.cards")
local lay_out = require("tests.lay_out")
local scene = require("lib.scene")

local SCREENS = {
  phone = { pixel_width = 320, pixel_height = 368 },
  desktop = { pixel_width = 1000, pixel_height = 575 },
}
local THIRTEEN = "2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC"

local function find(shapes, field, value)
  for _, shape in ipairs(shapes) do
    if shape[field] == value then
      return shape
    end
  end
end

---The topmost target at a point, as the page finds it.
local function target_at(shapes, x, y)
  for index = #shapes, 1, -1 do
    local shape = shapes[index]
    local across, down = x - shape.x, y - shape.y
    if shape.target and across >= 0 and across < shape.width then
      if down >= 0 and down < shape.height then
        return shape.target
      end
    end
  end
end

for name, screen in pairs(SCREENS) do
  describe("the scene on a " .. name, function()
    local game

    local function drawn()
      return scene.draw(game.state, screen)
    end

    ---The target this far below the top edge of a card.
    local function below(card, distance)
      local shape = find(drawn(), "key", card)
      return target_at(drawn(), shape.x + 10, shape.y + distance)
    end

    before_each(function()
      game = lay_out { "3C 5H", "JH", "", "4D AS", discards = "6D" }
    end)

    it("holds a pile of thirteen, each index in view", function()
      game = lay_out { "5H", "", "", THIRTEEN, deck = "2S 2H 2D 3D" }
      local shapes = drawn()
      for _, shape in ipairs(shapes) do
        assert.is_true(shape.x >= 0 and shape.x + shape.width <= shapes.width)
        assert.is_true(shape.y >= 0 and shape.y + shape.height <= shapes.height)
      end
      assert.is_true(find(shapes, "key", "3C").y - find(shapes, "key", "2C").y >= 26)
    end)

    it("has the window's shape while the piles are short", function()
      local shapes = drawn()
      assert.is_near(screen.pixel_height / screen.pixel_width, shapes.height / shapes.width, 0.01)
    end)

    it("deals when the deck is tapped, and the cards leave it under the same keys", function()
      local back = find(drawn(), "key", "2C")
      game:gesture { kind = "click", target = below("2C", 10) }
      local face = find(drawn(), "key", "2C")
      assert.are.same({ "art/back.svg", "art/2C.svg" }, { back.image, face.image })
      assert.are.equal("Pile 1: 2 of clubs", face.label)
      assert.truthy(find(drawn(), "label", "Deck: 0 deals left"))
    end)

    it("discards a top card that is tapped, and no covered one", function()
      assert.is_false((game:gesture { kind = "click", target = below("3C", 10) }))
      game:gesture { kind = "click", target = below("5H", 10) }
      assert.are.equal("discards", below("5H", 10))
      assert.truthy(find(drawn(), "text", "2 of 6"))
    end)

    it("lets only a top card be dragged, to the discards or an empty pile's column", function()
      assert.is_nil(find(drawn(), "key", "4D").drag)
      assert.is_true(find(drawn(), "key", "AS").drag)
      local gap = find(drawn(), "label", "Pile 3: empty")
      local far_below = target_at(drawn(), gap.x + 10, gap.y + 1.5 * gap.height)
      game:gesture { kind = "drag", from = below("AS", 10), to = far_below }
      game:gesture { kind = "drag", from = below("5H", 10), to = below("6D", 10) }
      assert.are.same({ { "3C" }, { "JH" }, { "AS" }, { "4D" } }, game.state.piles)
    end)

    it("is the same whatever the order of the deck", function()
      local before = drawn()
      game = lay_out { "3C 5H", "JH", "", "4D AS", discards = "6D", deck = "2D 2C 2S 2H" }
      assert.are.same(before, drawn())
    end)

    it("has a cursor only where there is a selection", function()
      assert.is_nil(find(drawn(), "key", "cursor"))
      for _, target in ipairs { "deck", "pile 1", "pile 3" } do
        local shapes = scene.draw(game.state, {
          pixel_width = screen.pixel_width,
          pixel_height = screen.pixel_height,
          selected = target,
        })
        local cursor = find(shapes, "key", "cursor")
        assert.are.equal(target, target_at(shapes, cursor.x + 10, cursor.y + 10))
      end
    end)
  end)
end

describe("the board's scene", function()
  it("has each of the 52 cards once, from the first deal to the last", function()
    local game = harness.game("aces_up", { seed = 1 })
    local all = cards.deck(2)
    table.sort(all)
    repeat
      local keys = {}
      for _, shape in ipairs(game.scene) do
        keys[#keys + 1] = shape.key
      end
      table.sort(keys)
      assert.are.same(all, keys)
    until not game:send("deal") or game.outcome
  end)
end)

describe("the table at the end", function()
  it("leaves no room for piles to grow", function()
    local piles = { { "AS" }, { "AH" }, { "AD" }, { "AC" } }
    local function height(deck)
      return scene.draw({ deck = deck, piles = piles, discards = {} }, SCREENS.phone).height
    end
    assert.is_true(height {} < height { "2S", "2H", "2D", "2C" })
  end)
end)
