-- The bet in the hall.

local hint = require("lib.hint")

-- With no other pack loaded, the first step can meet nobody else.
local function step(seed, money)
  local game = harness.game("hall", { seed = seed, player = { money = money } })
  game:send("1")
  return game
end

-- Plays well without asking for hints. Gives the money afterwards, and the cards discarded.
local function play(game)
  while game.prompt.kind == "board" do
    assert.is_true(game:send((hint.suggest(game.state.piles))))
  end
  return game.player.money, tonumber(game.last:match("(%d+) of 20"))
end

local function bet(seed)
  local game = step(seed, 20)
  game:send("Deal me in")
  return game
end

describe("the card sharp", function()
  it("states the terms, and lets you walk on for nothing", function()
    local run = harness.run("card_sharp", { inputs = { "Walk on" } })
    assert.matches("Discard 16 of the 20 and I pay %$4.*you pay me %$3", run.text)
    assert.are.equal(20, run.player.money)
  end)

  it("pays $4 for 16 discards", function()
    assert.are.same({ 24, 16 }, { play(bet(22)) })
  end)

  it("takes $3 for 15", function()
    assert.are.same({ 17, 15 }, { play(bet(3)) })
  end)

  it("pays $10 for a win", function()
    assert.are.same({ 30, 20 }, { play(bet(2)) })
  end)

  it("takes $3 even for a win, after a hint", function()
    local game = bet(2)
    game:send("hint")
    assert.are.same({ 17, 20 }, { play(game) })
  end)

  it("takes $3 from a player who gives up, and the walk goes on", function()
    local game = bet(2)
    game:send("/quit")
    assert.are.equal(17, game.player.money)
    assert.are.equal("hall", game.prompt.kind)
  end)

  it("leaves alone a player whom the bet could ruin", function()
    assert.are.equal("hall", step(1, 3).prompt.kind)
    assert.are.equal("choose", step(1, 3.01).prompt.kind)
  end)
end)
