-- Playing by mouse, and by arrows, Enter and Space.

local lay_out = require("tests.lay_out")

local game

before_each(function()
  game = lay_out { "3C 5H", "JH", "", "4D AS", screen = { mouse = true, color = false } }
end)

local function click(target, button)
  return game:gesture { kind = "click", target = target, button = button }
end

local function drag(from, to)
  return game:gesture { kind = "drag", from = from, to = to }
end

local function press(keys)
  local done, why
  for key in keys:gmatch("%S+") do
    done, why = game:gesture { kind = "key", key = key }
  end
  return done, why
end

local function refused(reason, done, why)
  assert.is_false(done)
  assert.matches(reason, why, 1, true)
  assert.are.equal(0, game.moves)
end

describe("a click", function()
  it("on the deck deals four cards", function()
    click("deck")
    local piles = { { "3C", "5H", "2C" }, { "JH", "2D" }, { "2H" }, { "4D", "AS", "2S" } }
    assert.are.same(piles, game.state.piles)
  end)

  it("on an empty deck deals nothing", function()
    game = lay_out { "AH 5H", "AS 9H", "AD", "AC", deck = "" }
    refused("The deck is empty.", click("deck"))
  end)

  it("on a beaten card discards it", function()
    click("pile 1")
    assert.are.same({ "5H" }, game.state.discards)
  end)

  it("on anything else says why nothing happens", function()
    refused("no higher heart", click("pile 2"))
    refused("Only the top card", click("under 1"))
    refused("Pile 3 is empty", click("pile 3"))
    refused("out of the game", click("discards"))
  end)

  it("with the right button moves a card to an empty pile", function()
    click("pile 4", "right")
    assert.are.same({ "AS" }, game.state.piles[3])
  end)
end)

describe("a drag", function()
  it("moves a card to an empty pile", function()
    drag("pile 4", "pile 3")
    assert.are.same({ { "3C", "5H" }, { "JH" }, { "AS" }, { "4D" } }, game.state.piles)
  end)

  it("may end anywhere in that pile's column", function()
    drag("pile 4", "under 3")
    assert.are.same({ "AS" }, game.state.piles[3])
  end)

  it("is refused unless it takes a top card to an empty pile", function()
    refused("pile 2 isn't empty", drag("pile 4", "pile 2"))
    refused("Drop the card on an empty pile", drag("pile 4", nil))
    refused("Only the top card", drag("under 4", "pile 3"))
  end)

  it("that ends on its own pile puts the card back", function()
    assert.is_true(drag("pile 1", "under 1"))
    assert.are.equal(0, game.moves)
  end)

  it("discards onto the discards, and deals from the deck", function()
    drag("pile 1", "discards")
    assert.are.same({ "5H" }, game.state.discards)
    drag("deck", "pile 2")
    assert.are.same({}, game.state.deck)
  end)
end)

describe("the keys", function()
  it("move a cursor that shows without colour, and wraps round", function()
    assert.matches(">> Deck <<", game.view[1])
    press("right right")
    assert.matches(">> 2 <<", game.view[1])
    press("up left")
    assert.are.equal("pile 4", game.selected)
    press("right")
    assert.are.equal("deck", game.selected)
    assert.are.equal(0, game.moves)
  end)

  it("deal, discard and move", function()
    press("right enter")
    assert.are.same({ "5H" }, game.state.discards)
    press("left left space")
    assert.are.same({ "AS" }, game.state.piles[3])
    press("up enter")
    assert.are.same({}, game.state.deck)
  end)

  it("say so when there is no empty pile", function()
    game = lay_out { "3C 5H", "JH", "9S", "4D" }
    refused("there is none", press("right space"))
  end)

  it("leave letters and digits for typing", function()
    assert.is_true(press("d m 1"))
    assert.are.equal(0, game.moves)
    assert.is_nil(game.selected)
  end)
end)
