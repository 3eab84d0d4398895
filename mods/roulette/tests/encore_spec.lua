-- The encore: one spin in each act, then pull again or bank.

local actor = require("tests.actor")

local say = actor.say

local function shows(game, text)
  assert.matches(text, game.last, 1, true)
end

-- The bullet is in chamber 1, so a spin that stops here gives so many clicks before it.
local function after(clicks)
  return (6 - clicks) % 6 + 1
end

local function begin(...)
  return say(harness.game("roulette", { variant = "encore", rolls = { ... } }), "")
end

local function pull(game, times)
  say(game, "s", "")
  for _ = 2, times do
    say(game, "p")
  end
  return game
end

local function bank(game, clicks)
  return say(pull(game, clicks), clicks < 5 and "b" or "", "")
end

describe("an act of the encore", function()
  for clicks = 0, 5 do
    local pulls = math.min(clicks + 1, 5)
    it(
      ("gives %d clicks from chamber %d, with no second spin"):format(clicks, after(clicks)),
      function()
        local game = pull(begin(after(clicks)), pulls)
        assert.are.equal(clicks, select(2, game.text:gsub("CLICK%. ", "")))
        assert.are.equal(clicks < 5, game.last:find("BANG! The pot", 1, true) ~= nil)
      end
    )
  end

  it("shows worse odds and a bigger pot after each click", function()
    local game = pull(begin(after(5)), 1)
    for clicks, pots in ipairs { { 10, 30 }, { 30, 60 }, { 60, 100 }, { 100, 150 } } do
      shows(game, ("for a pot of %d, with 1 chance in %d of a BANG"):format(pots[2], 6 - clicks))
      shows(game, ("Bank %d points"):format(pots[1]))
      say(game, "p")
    end
  end)

  it("never shows where the bullet is before it fires", function()
    local near, far = pull(begin(after(2)), 2), pull(begin(after(5)), 2)
    assert.are.equal(near.text, far.text)
    shows(near, " ( ) >( )< (?)  (?)  (?)  (?)")
    shows(say(near, "p"), " ( )  ( ) >(@)< ( )  ( )  ( )")
  end)

  it("banks for the player when only the bullet is left", function()
    local game = pull(begin(after(5)), 5)
    shows(game, "The manager stops the act.")
    shows(say(game, ""), "You bank 150, which makes 150.")
  end)

  it("takes neither Enter nor a spin for a choice", function()
    local game = pull(begin(after(5)), 1)
    assert.is_false((game:send("")))
    assert.is_false((game:send("s")))
  end)

  it("warns what a BANG would leave, and then leaves that", function()
    local game = pull(bank(begin(after(5), after(2)), 3), 2)
    shows(game, "The pot is 30 and the bank is 60. A BANG would leave you 30.")
    shows(say(game, "p"), "The bank is 30.")
  end)
end)

describe("the encore", function()
  it("scores the pots of three acts", function()
    local game = bank(bank(bank(begin(after(5), after(5), after(5)), 1), 4), 5)
    shows(game, "Immaculate")
    assert.are.same({ won = true, score = 260, text = "Clean acts: 3 of 3." }, game.outcome)
    assert.are.same({ "spotless", "star" }, game.achievements)
  end)

  it("is won with two clean acts", function()
    local game = bank(bank(begin(after(5), after(5), after(0)), 2), 3)
    say(pull(game, 1), "")
    assert.are.same({ won = true, score = 45, text = "Clean acts: 2 of 3." }, game.outcome)
  end)

  it("is lost with one, but keeps its score, rounded down", function()
    local game = bank(begin(after(5), after(0), after(0)), 1)
    say(game, "s", "", "", "s", "", "")
    assert.are.same({ won = false, score = 2, text = "Clean acts: 1 of 3." }, game.outcome)
  end)

  it("has a review for three splats", function()
    local game = begin(after(0), after(0), after(0))
    shows(say(game, "s", "", "", "s", "", "", "s", "", ""), "cookery page")
  end)

  it("is in the lobby's rules, but not in those that the full show says", function()
    assert.matches("The encore has three acts", say(begin(), "/rules").last)
    assert.is_nil(say(actor.begin(), "r").last:find("encore"))
  end)
end)
