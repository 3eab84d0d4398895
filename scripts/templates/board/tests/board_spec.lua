-- `shelby test` runs these in the real sandbox, on the real engine.

local function three_lit()
  local state = { lit = { true, true, true, false }, pressed = { false, true, false, false } }
  return harness.game("PACK_ID", { state = state })
end

describe("the lamps", function()
  it("switch with their neighbours", function()
    local game = three_lit()
    game:send("4")
    assert.are.same({ true, true, false, true }, game.state.lit)
  end)

  it("refuse a lamp that is not there", function()
    local game = three_lit()
    assert.is_false((game:send("5")))
    assert.are.equal(0, game.moves)
  end)

  it("can be clicked, and score the moves taken", function()
    local game = three_lit()
    game:gesture { kind = "click", target = "2" }
    assert.are.equal(1, game.outcome.score)
  end)

  it("go out for whoever follows the hints", function()
    local game = harness.game("PACK_ID", { variant = "long", seed = 1 })
    while not game.outcome do
      game:send("next")
    end
    assert.is_true(game.outcome.won)
  end)
end)
