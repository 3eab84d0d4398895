-- `shelby test` runs these in the real sandbox, on the real engine.

describe("the library", function()
  it("scores a point for each book", function()
    local game = harness.game("PACK_ID", { rolls = { false, false } })
    game:send("y")
    game:send("y")
    game:send("n")
    assert.is_true(game.outcome.won)
    assert.are.equal(2, game.outcome.score)
  end)

  it("ends when the librarian notices", function()
    local game = harness.game("PACK_ID", { rolls = { true } })
    game:send("y")
    assert.is_false(game.outcome.won)
    assert.matches("coughs", game.text)
  end)
end)
