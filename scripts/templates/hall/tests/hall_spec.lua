-- `shelby test` runs these in the real sandbox, on the real engine.

describe("the game", function()
  it("burns fuel on each jump", function()
    local game = harness.game("PACK_ID", { player = { fuel = 9 } })
    game:send("move")
    assert.matches("You lose 2 fuel (now 7)", game.last, 1, true)
  end)

  it("scores fuel times hull", function()
    local game = harness.game("PACK_ID", { player = { fuel = 3, hull = 7, position = 10 } })
    assert.are.equal(21, game.outcome.score)
  end)

  it("is lost when the fuel runs out", function()
    local game = harness.game("PACK_ID", { player = { fuel = 2 } })
    game:send("move")
    assert.are.equal("PACK_ID:fuel", game.outcome.cause)
  end)
end)

describe("the encounters", function()
  it("dent the hull with meteors", function()
    assert.are.equal(8, harness.run("meteors", { rolls = { 2 } }).player.hull)
  end)

  it("never mend the hull past its maximum", function()
    local run = harness.run("wreck", { player = { hull = 9 }, inputs = { "Strip its plates" } })
    assert.are.equal(10, run.player.hull)
  end)
end)
