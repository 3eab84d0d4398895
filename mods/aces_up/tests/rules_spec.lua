-- The game as it is typed: dealing, discarding, moving, taking back and ending.

local lay_out = require("tests.lay_out")

local function refuses(game, move, reason)
  local before, moves = game.state, game.moves
  local done, why = game:send(move)
  assert.is_false(done)
  assert.matches(reason, why, 1, true)
  assert.are.same(before, game.state)
  assert.are.equal(moves, game.moves)
end

local function assert_fresh(state, size)
  local seen, count = {}, 0
  for _, list in ipairs { state.deck, table.unpack(state.piles) } do
    for _, card in ipairs(list) do
      assert.is_nil(seen[card])
      seen[card], count = true, count + 1
    end
  end
  assert.are.equal(size, count)
  for _, pile in ipairs(state.piles) do
    assert.are.equal(1, #pile)
  end
  assert.are.same({}, state.discards)
end

describe("a new game", function()
  it("has 52 different cards, four of them dealt", function()
    assert_fresh(harness.game("aces_up").state, 52)
  end)

  it("has 24 in the short variant", function()
    assert_fresh(harness.game("aces_up", { variant = "short" }).state, 24)
  end)

  it("is shuffled by the seed", function()
    local deck = harness.game("aces_up", { seed = 1 }).state.deck
    assert.are.same(deck, harness.game("aces_up", { seed = 1 }).state.deck)
    assert.are_not.same(deck, harness.game("aces_up", { seed = 2 }).state.deck)
  end)
end)

describe("deal", function()
  it("puts one card on each pile, empty or not", function()
    local game = lay_out { "5H", "", "9C 3D", "KS", deck = "7S 2S 2H 2D 2C" }
    game:send("deal")
    local piles = { { "5H", "2C" }, { "2D" }, { "9C", "3D", "2H" }, { "KS", "2S" } }
    assert.are.same(piles, game.state.piles)
    assert.are.same({ "7S" }, game.state.deck)
  end)

  it("deals nothing from an empty deck", function()
    refuses(lay_out { "AH 5H", "AS 9H", "AD", "AC", deck = "" }, "deal", "The deck is empty.")
  end)
end)

describe("discard", function()
  it("removes a card when a higher one of its suit is on top elsewhere", function()
    local game = lay_out { "3C 10H", "JH", "2S", "4D" }
    assert.is_true(game:send("discard 1"))
    assert.are.same({ "3C" }, game.state.piles[1])
    assert.are.same({ "10H" }, game.state.discards)
  end)

  it("counts aces high", function()
    local game = lay_out { "AH", "KH", "2S", "4D" }
    refuses(game, "discard 1", "an ace is never discarded")
    assert.is_true(game:send("discard 2"))
  end)

  it("refuses the higher card of the two", function()
    refuses(lay_out { "10H", "9H", "2S", "4D" }, "discard 1", "The 10 of hearts stays")
  end)

  it("takes no account of other suits, or of covered cards", function()
    refuses(lay_out { "QH 5H", "KH 9D", "KS", "KC" }, "discard 1", "no higher heart")
  end)

  it("refuses an empty pile", function()
    refuses(lay_out { "", "9H", "2S", "4D" }, "discard 1", "Pile 1 is empty.")
  end)
end)

describe("move", function()
  it("takes a top card to an empty pile", function()
    local game = lay_out { "3C AH", "JH", "", "4D" }
    assert.is_true(game:send("move 1 3"))
    assert.are.same({ { "3C" }, { "JH" }, { "AH" }, { "4D" } }, game.state.piles)
  end)

  it("refuses a pile that has cards, the card's own included", function()
    local game = lay_out { "3C AH", "JH", "", "4D" }
    refuses(game, "move 1 2", "pile 2 isn't empty")
    refuses(game, "move 1 1", "pile 1 isn't empty")
  end)

  it("refuses to move from an empty pile", function()
    refuses(lay_out { "3C", "", "", "4D" }, "move 2 3", "Pile 2 is empty.")
  end)
end)

describe("typing", function()
  it("forgives case, spacing and a 'to'", function()
    local game = lay_out { "3C AH", "JH", "", "4D" }
    assert.is_true(game:send("  MOVE  1 to 3 "))
    assert.are.same({ "AH" }, game.state.piles[3])
  end)

  it("explains anything that isn't a move", function()
    local game = lay_out { "3C AH", "JH", "", "4D" }
    for _, text in ipairs { "shuffle", "7", "discard", "move 1", "deal 4", "♠" } do
      refuses(game, text, '"move 1 3"')
    end
    for _, text in ipairs { "discard 0", "discard 5", "discard 1.5", "move 1 x", "move -1 3" } do
      refuses(game, text, "numbered 1 to 4")
    end
  end)

  it("offers every legal move", function()
    local moves = { "deal", "move 1 3", "discard 2", "move 2 3", "move 4 3" }
    assert.are.same(moves, lay_out({ "3C AH", "JH", "", "4D" }).prompt.options)
  end)
end)

describe("undo", function()
  it("reverses a move, a discard and a deal, one at a time", function()
    local game, earlier = lay_out { "3C AH", "JH", "", "4D", deck = "5S 5H 5D 5C 2S 2H 2D 2C" }, {}
    for turn, move in ipairs { "move 1 3", "discard 2", "deal" } do
      earlier[turn] = game.state
      assert.is_true(game:send(move))
    end
    for turn = 3, 1, -1 do
      game:send("undo")
      assert.are.same(earlier[turn], game.state)
    end
  end)

  it("does nothing when there is no move to reverse", function()
    refuses(harness.game("aces_up"), "undo", "nothing to undo")
  end)
end)

describe("restart", function()
  it("clears the piles, shuffles all 52 cards anew and deals four", function()
    local game = harness.game("aces_up", { seed = 3 })
    local first = game.state
    assert.is_true(game:send("discard 4"))
    game:send("deal")
    game:send("restart")
    assert_fresh(game.state, 52)
    assert.are_not.same(first.deck, game.state.deck)
    assert.are.equal(0, game.moves)
  end)
end)

describe("the end", function()
  it("comes at once, with no score, for a player who quits", function()
    local game = harness.game("aces_up")
    game:send("quit")
    assert.is_false(game.outcome.won)
    assert.is_nil(game.outcome.score)
  end)

  it("is a win when only the aces are left", function()
    local game = lay_out { "AH", "AS 5H", "AD", "AC", deck = "", discards = "2S 3S" }
    assert.is_nil(game.outcome)
    game:send("discard 2")
    assert.is_true(game.outcome.won)
    assert.are.equal(3, game.outcome.score)
  end)

  it("is a loss at a dead end, which still scores its discards", function()
    local game = lay_out { "9C AH", "AS 5H", "AD", "AC", deck = "", discards = "2S" }
    game:send("discard 2")
    assert.is_false(game.outcome.won)
    assert.are.equal(2, game.outcome.score)
    assert.matches("dead end.*1 card short", game.outcome.text)
  end)

  it("waits while an empty pile can still be used", function()
    local game = lay_out { "AS 9C AH", "5H", "AD", "AC", deck = "" }
    game:send("discard 2")
    assert.is_nil(game.outcome)
    game:send("move 1 2")
    game:send("discard 1")
    assert.is_true(game.outcome.won)
  end)

  it("waits while the deck has cards, even with four aces showing", function()
    assert.is_nil(lay_out({ "AH", "AS", "AD", "AC" }).outcome)
  end)
end)
