-- The game by ear: the position in words, and what each move changes.

local levels = require("lib.levels")
local listener = require("tests.listener")

local function open(variant)
  return harness.game("klotski", { variant = variant, screen = { spoken = true } })
end

local function hear(game, ...)
  for _, line in ipairs { ... } do
    assert.is_true((game:send(line)))
  end
  return game.last
end

local function says(words, part)
  assert.matches(part, words, 1, true)
end

describe("a player who only listens", function()
  it("wins a level of 32 moves, with a true picture after each slide", function()
    local game = open("13")
    local mind = listener.learn(game.last)
    local plan = listener.plan(mind)
    assert.is_true(#plan >= 32)
    for number, step in ipairs(plan) do
      listener.follow(mind, hear(game, step.move))
      assert.are.equal(step.picture, mind.picture)
      if number < #plan then
        assert.are.equal(mind.picture, listener.learn(hear(game, "/look")).picture)
      end
    end
    says(game.last, "The big block is out")
  end)

  it("keeps up with slides round corners, undo and redo", function()
    local game = open("29")
    local mind = listener.learn(game.last)
    for _, line in ipairs { "g dr", "i right", "d down", "undo", "undo", "redo", "i up", "undo" } do
      listener.follow(mind, hear(game, line))
      assert.are.equal(listener.learn(hear(game, "/look")).picture, mind.picture)
    end
  end)

  it("hears every level as it is", function()
    for _, level in ipairs(levels.all()) do
      local words = open(level.id).last
      local mind = listener.learn(words)
      assert.are.equal(level.layout:gsub("/", ""), mind.picture)
      listener.follow(mind, words)
      says(words, ("%s.\nFewest possible moves: %d."):format(level.name, level.optimum))
    end
  end)
end)

describe("the whole position", function()
  it("has the shapes, the gaps and how to type", function()
    local words = open("29").last
    says(words, "Tall, 1 wide and 2 high: B, C, D and F.\nWide, 2 wide and 1 high: E.")
    says(words, "Gaps: row 5, columns 2 and 3.")
    says(words, '"g down"')
  end)

  it("has the limit and the free slide, as the picture does", function()
    local words = hear(open("1 in 8"), "h left", "/look")
    says(words, "Moves allowed: 8.")
    says(words, "H slides on for free.")
  end)

  it("covers a player's own layout, with any shape and any number of gaps", function()
    local words = open("AABB/AABB/CCC./..../D..E").last
    says(words, "Your layout.\nBring")
    says(words, "Large, 2 wide and 2 high: B.\nLarge, 3 wide and 1 high: C.")
    says(words, "Gaps: row 3, column 4; row 4, columns 1, 2, 3 and 4; row 5, columns 2 and 3.")
  end)

  it("gives one row on request", function()
    local words = hear(open("29"), "/look row 3")
    says(words, "Row 3: D, E, E, F.")
    assert.is_nil(words:find("Row 4"))
  end)
end)

describe("a change", function()
  it("is the block's way and place, and the gaps", function()
    local words = hear(open("29"), "h dl")
    says(words, "H moved 1 down and 1 left, to row 5, column 2. Gaps: row 4, column 3; row 5,")
    assert.is_nil(words:find("Row 1") or words:find("free"))
  end)

  it("says which block slides on for free after an undo", function()
    says(hear(open("29"), "g down", "h down", "undo"), "G slides on for free.")
  end)

  it("is the new rows when many blocks have moved", function()
    local words = hear(open("29"), "g down", "h down", "e down", "restart")
    says(words, "Row 3: D, E, E, F.")
    assert.is_nil(words:find("moved"))
  end)
end)
