-- What the curtain brings.

local actor = require("tests.actor")

local function one_round(variant, chamber)
  local game = harness.game("roulette", { variant = variant, rolls = { chamber } })
  return actor.say(game, "1", "s", "", "").achievements
end

describe("the curtain", function()
  it("honours a win, and more so on hard", function()
    assert.are.same({}, one_round("hard", actor.BANG))
    assert.are.same({ "spotless" }, one_round("easy", actor.CLICK))
    assert.are.same({ "nerve", "spotless" }, one_round("hard", actor.CLICK))
  end)

  it("honours a show of 200 points", function()
    local function show(rounds)
      local game = actor.begin(actor.BANG, actor.BANG, actor.BANG, actor.BANG)
      for round = 1, rounds do
        actor.say(actor.round(game, "a", 1), round < rounds and "y" or "n")
      end
      return game.achievements
    end
    assert.are.same({ "spotless" }, show(3))
    assert.are.same({ "spotless", "star" }, show(4))
  end)
end)
