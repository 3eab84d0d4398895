-- The tray in a browser.

local levels = require("lib.levels")
local scene = require("lib.scene")

local CLASSIC = "BAAC/BAAC/DEEF/DGHF/I..J"
local CELL = 100

local function open(variant)
  return harness.game("klotski", { variant = variant })
end

local function find(shapes, field, value)
  for _, shape in ipairs(shapes) do
    if shape[field] == value then
      return shape
    end
  end
end

-- Drags a block as the page does, by so many cells.
local function drag(game, name, right, down)
  local block = find(game.scene, "key", name)
  assert.is_true(block.drag)
  return game:gesture { kind = "drag", from = block.target, dx = right * CELL, dy = down * CELL }
end

describe("the scene", function()
  it("has one size, and holds all its shapes", function()
    local states = { { layout = "BBBC/D..C/D..C/EAAF/EAAF", heading = "Your layout" } }
    table.move(levels.all(), 1, 40, 2, states)
    local first = scene.draw(states[1], {})
    for _, state in ipairs(states) do
      local shapes = scene.draw(state, {})
      assert.are.same({ first.width, first.height }, { shapes.width, shapes.height })
      for _, shape in ipairs(shapes) do
        assert.is_true(shape.x >= 0 and shape.x + shape.width <= shapes.width)
        assert.is_true(shape.y >= 0 and shape.y + shape.height <= shapes.height)
      end
    end
  end)

  it("counts the fewest moves and the limit", function()
    assert.are.same({ { "Fewest", "11" }, { "Limit", "20" } }, open("5 in 20").scene.counts)
  end)

  it("lets a block be dragged only along the ways that are open", function()
    local shapes = open(CLASSIC).scene
    assert.are.same({ { 0, 0, 0, CELL }, { 0, CELL, CELL, CELL } }, find(shapes, "key", "G").track)
    assert.are.same({}, find(shapes, "key", "A").track)
  end)

  it("keeps a block's key as it slides", function()
    local game = open(CLASSIC)
    local before = find(game.scene, "key", "G")
    game:send("g dr")
    local after = find(game.scene, "key", "G")
    assert.are.same({ before.x + CELL, before.y + CELL }, { after.x, after.y })
    assert.are.equal("Block G, 1 wide and 1 high, at row 5, column 3", after.label)
  end)

  it("marks a selected block and the gaps that it can reach, and otherwise nothing", function()
    local state = open("BAAC/BAAC/DEEF/DGHF/.IJ.").state
    local function marks(selected)
      local shapes = scene.draw(state, { selected = selected })
      return #shapes - #scene.draw(state, {})
    end
    assert.are.same({ 1, 2 }, { marks("A"), marks("I") })
  end)
end)

describe("a block in the scene", function()
  it("goes to a gap when it and then the gap are tapped", function()
    local game = open(CLASSIC)
    game:gesture { kind = "click", target = find(game.scene, "key", "G").target }
    local gap = find(game.scene, "label", "Gap at row 5, column 3")
    game:gesture { kind = "click", target = gap.target }
    assert.are.equal("BAAC/BAAC/DEEF/D.HF/I.GJ", game.state.layout)
  end)

  it("follows a drag of about one cell", function()
    local slides = {
      { "BAAC/BAAC/D..F/DGHF/IEEJ", 0, 1, "B..C/BAAC/DAAF/DGHF/IEEJ" },
      { "B..C/BAAC/DAAF/DGHF/IEEJ", 0, -1, "BAAC/BAAC/D..F/DGHF/IEEJ" },
      { "BAA./BAA./DEEF/DGHF/ICCJ", 1, 0, "B.AA/B.AA/DEEF/DGHF/ICCJ" },
      { "B.AA/B.AA/DEEF/DGHF/ICCJ", -1, 0, "BAA./BAA./DEEF/DGHF/ICCJ" },
    }
    for _, slide in ipairs(slides) do
      for _, cells in ipairs { 0.6, 1, 1.8 } do
        local game = open(slide[1])
        drag(game, "A", cells * slide[2], cells * slide[3])
        assert.are.equal(slide[4], game.state.layout)
      end
    end
  end)

  it("stops at the wall that it is dragged into", function()
    local game = open("BAAC/BAAC/DEEF/DGHF/.IJ.")
    drag(game, "I", -1.7, 0)
    assert.are.equal("BAAC/BAAC/DEEF/DGHF/I.J.", game.state.layout)
  end)

  it("goes two cells, or round a corner, if it is dragged so", function()
    for _, slide in ipairs { { 2, 0, "AA../AA../..BB" }, { 2, -1, "AA../AABB/...." } } do
      local game = open("AA../AA../BB../..../...C")
      drag(game, "B", slide[1], slide[2])
      assert.are.equal(slide[3] .. "/..../...C", game.state.layout)
    end
  end)

  it("is only selected if it is put back", function()
    local game = open("BAAC/BAAC/D..F/DGHF/IEEJ")
    assert.is_true((drag(game, "A", 0, 0.4)))
    assert.are.same({ "A", 0 }, { game.selected, game.moves })
  end)

  it("is refused on top of another", function()
    local _, why = drag(open(CLASSIC), "G", 1, 0)
    assert.matches("the way is blocked", why)
  end)

  it("wins when it is the big one and is dragged out", function()
    local game = open("BCDE/BCDE/FAAG/FAAG/H..I")
    drag(game, "A", 0, 2.2)
    assert.is_true(game.outcome.won)
  end)
end)
