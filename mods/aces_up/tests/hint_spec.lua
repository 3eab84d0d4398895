-- The hint, and the plain strategy that it is measured against.

local lay_out = require("tests.lay_out")
local reference = require("tests.bots.reference")

local function hint(layout)
  local game = lay_out(layout)
  game:send("hint")
  return game.last:match("Hint: [^\n]*")
end

describe("the hint", function()
  it("puts the cursor on its card", function()
    local game = lay_out { "3C QH", "5H", "", "4D", screen = { mouse = true } }
    game:send("hint")
    assert.are.equal("pile 2", game.selected)
  end)

  it("discards first, and names the card that allows it", function()
    local expected = "Hint: discard 2. The queen of hearts beats the 5 of hearts."
    assert.are.equal(expected, hint { "3C QH", "5H", "", "4D" })
  end)

  it("fills a gap with the move that frees the most", function()
    local expected = "Hint: move 2 4. That uncovers the 4 of diamonds."
    assert.are.equal(expected, hint { "3H 9S", "3D 4D 8C", "KD", "" })
  end)

  it("otherwise takes an ace to the gap", function()
    local expected = "Hint: move 2 4. That takes an ace off the 3 of hearts."
    assert.are.equal(expected, hint { "4H 9S", "3H AC", "KD", "" })
  end)

  it("deals rather than shift a lone card", function()
    assert.matches("Hint: deal", hint { "9S", "AC", "KD", "" })
  end)

  it("is the same whatever the deck holds", function()
    local piles = { { "4H", "9S" }, { "3H", "8C" }, { "KD" }, {} }
    local hints = {}
    for seed = 1, 10 do
      local state = harness.game("aces_up", { seed = seed }).state
      state.piles = piles
      local game = harness.game("aces_up", { state = state })
      game:send("hint")
      hints[seed] = game.last:match("Hint: move[^\n]*")
      assert.are.equal(assert(hints[1]), hints[seed])
    end
  end)

  it("plays a whole game by legal moves", function()
    local game = harness.game("aces_up", { seed = 1 })
    while not game.outcome do
      assert.is_true(game:send("next"))
    end
    assert.are.equal(#game.state.discards, game.outcome.score)
  end)
end)

describe("the reference bot", function()
  local function choice(layout)
    local game = lay_out(layout)
    return reference(game.prompt, { view = game.view })
  end

  it("discards while it can", function()
    assert.are.equal("discard 2", choice { "3C QH", "5H", "", "4D" })
  end)

  it("fills the leftmost gap from the leftmost pile of two or more", function()
    assert.are.equal("move 3 2", choice { "10S", "", "3H 10C", "4H KD", discards = "2S" })
    assert.are.equal("move 4 1", choice { "", "QS", "", "4H AD" })
  end)

  it("deals when only lone cards could move", function()
    assert.are.equal("deal", choice { "KS", "", "10C", "AD", discards = "2S" })
  end)
end)
