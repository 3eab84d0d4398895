-- What the end of a game earns.

local lay_out = require("tests.lay_out")

local function finish(first_pile, discards, move)
  local game =
    lay_out { first_pile, "AS 5H", "AD", "AC", deck = "", discards = ("2S "):rep(discards) }
  game:send(move or "discard 2")
  assert.is_not_nil(game.outcome)
  return game
end

describe("the end of a game", function()
  it("earns by the win and by the cards discarded", function()
    assert.are.same({ "win" }, finish("AH", 19).achievements)
    assert.are.same({}, finish("9C AH", 42).achievements)
    assert.are.same({ "near" }, finish("9C AH", 43).achievements)
    assert.are.same({ "full", "near", "win" }, finish("AH", 47).achievements)
  end)

  it("counts the discards of all games", function()
    assert.are.same({ discards = 20 }, finish("AH", 19).profile)
    assert.are.same({ "near", "patience" }, finish("9C AH", 999).achievements)
  end)

  it("earns nothing after a hint", function()
    assert.are.same({}, finish("AH", 19, "next").achievements)
  end)
end)
