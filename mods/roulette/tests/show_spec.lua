-- The full show, as a first-time and a returning player meet it.

local actor = require("tests.actor")
local guide = require("lib.guide")

local say, BANG, CLICK = actor.say, actor.BANG, actor.CLICK

local function shows(game, text)
  assert.matches(text, game.last, 1, true)
end

describe("a first-time player", function()
  it("is told the premise and the stakes under the title", function()
    local game = harness.game("roulette")
    shows(game, "A PANTOMIME OF SPIES")
    shows(game, "If it goes BANG, the bucket tips. Nobody gets hurt")
    shows(game, "test your fate")
  end)

  it("chooses a role, and gets that role's tale", function()
    shows(say(actor.begin(), "v"), "best-dressed spy")
    shows(say(actor.begin(), "a"), "most feared character assassin")
  end)

  it("reads the rules, then goes back to the roles", function()
    local game = say(actor.begin(), "r")
    shows(game, guide.rules)
    shows(game, "Play now?")
    shows(say(game, "y"), "Which part is yours?")
  end)

  it("reads the rules, then leaves with a goodbye and no score", function()
    local game = say(actor.begin(), "r", "n")
    shows(game, "We'll keep your seat warm")
    assert.are.same({ won = false }, game.outcome)
  end)

  for bullets, level in ipairs { "easy", "medium", "hard" } do
    it("loads " .. bullets .. " of six chambers on " .. level, function()
      for _, typed in ipairs { tostring(bullets), level } do
        local screen = say(actor.cast(actor.begin(), "v"), typed).last
        assert.are.equal(bullets, select(2, screen:gsub("%(@%)", "")))
        assert.are.equal(6 - bullets, select(2, screen:gsub("%( %)", "")))
      end
    end)
  end

  it("sees the revolver, the spin and the flag in pictures", function()
    local game = actor.cast(actor.begin(BANG), "v")
    shows(game, "|=====|")
    shows(say(game, "1", "s"), "((?))")
    shows(say(game, ""), "| BANG! |")
    shows(game, ">(@)<")
  end)

  it("sees another picture for an empty chamber", function()
    local game = say(actor.cast(actor.begin(CLICK), "v"), "1", "s", "")
    shows(game, "Phew!")
    shows(game, ">( )<")
  end)

  for _, case in ipairs {
    { role = "v", chamber = CLICK, won = true, says = "stays clean. The assassin loses." },
    { role = "v", chamber = BANG, won = false, says = "covered in custard. The assassin wins." },
    { role = "a", chamber = CLICK, won = false, says = "stays clean. The assassin loses." },
    { role = "a", chamber = BANG, won = true, says = "covered in custard. The assassin wins." },
  } do
    it(("learns the result as %s at chamber %d"):format(case.role, case.chamber), function()
      local game = say(actor.cast(actor.begin(case.chamber), case.role), "2", "s", "")
      shows(game, case.says)
      assert.are.equal(case.won, say(game, "", "n").outcome.won)
    end)
  end

  it("is asked to play again, and gets a goodbye on declining", function()
    local game = actor.round(actor.begin(CLICK), "v", 1)
    shows(game, "Play again?")
    shows(say(game, "n"), "enough custard for one night")
    assert.are.same({ won = true, score = 12, text = "Pulls won: 1 of 1." }, game.outcome)
  end)
end)

describe("a returning player", function()
  it("plays again in the other role", function()
    local game = say(actor.round(actor.begin(CLICK, BANG), "v", 1), "y")
    shows(game, "Which part is yours?")
    shows(actor.round(game, "a", 1), "Pulls won: 2")
  end)

  it("plays again at another difficulty", function()
    local game = say(actor.round(actor.begin(CLICK), "v", 1), "y")
    shows(say(actor.cast(game, "v"), "3"), "Three cork bullets")
  end)

  it("finds a different ending for every role, job, gambit and result", function()
    local seen = {}
    for _, role in ipairs { "v", "a" } do
      for choices = 0, 8 do
        for _, chamber in ipairs { BANG, CLICK } do
          local job, gambit = math.floor(choices / 3) + 1, choices % 3 + 1
          local ending = actor.round(actor.begin(chamber), role, 1, job, gambit).last
          ending = ending:match("^(.*)Pulls won")
          assert.is_nil(seen[ending])
          seen[ending] = true
        end
      end
    end
  end)

  it("is asked again after every round", function()
    local game = say(actor.round(actor.begin(BANG, BANG), "v", 1), "y")
    shows(actor.round(game, "v", 1), "Play again?")
    assert.is_false(say(game, "n").outcome.won)
  end)
end)

describe("the score", function()
  it("pays more for longer odds", function()
    for bullets, points in ipairs { { 12, 60 }, { 15, 30 }, { 20, 20 } } do
      shows(actor.round(actor.begin(CLICK), "v", bullets), "Score: " .. points[1] .. "\n")
      shows(actor.round(actor.begin(BANG), "a", bullets), "Score: " .. points[2] .. "\n")
    end
  end)

  it("adds up over rounds, and is halved by a loss", function()
    local game = say(actor.round(actor.begin(CLICK, BANG, BANG), "v", 2), "y")
    shows(actor.round(game, "a", 1), "Score: 75")
    shows(actor.round(say(game, "y"), "v", 1), "Pulls won: 2   Lost: 1   Score: 37")
    assert.are.equal(37, say(game, "n").outcome.score)
  end)

  it("is kept by a player who leaves by way of the rules", function()
    local game = say(actor.round(actor.begin(CLICK), "v", 3), "y", "r", "n")
    assert.are.equal(20, game.outcome.score)
  end)
end)

describe("the cast", function()
  it("has a victim named by the player, letter for letter", function()
    local game = say(actor.begin(BANG), "v", "Zoë 100% {partner}", "n", "1", "1", "1", "s", "")
    shows(game, "BANG! Zoë 100% {partner} is covered")
  end)

  it("keeps the victim's name for the next round", function()
    local game = say(actor.begin(BANG), "a", "1", "Bo", "1", "1", "s", "", "", "y", "v")
    shows(game, "Enter for Bo")
    shows(say(game, ""), "if you like, Bo")
  end)

  for index, name in ipairs { "Baroness", "Doctor", "Chairman" } do
    it("has the " .. name .. " hire the assassin, and have the last word", function()
      shows(say(actor.begin(), "a", tostring(index)), name)
      shows(actor.round(actor.begin(BANG), "a", 1, index), name)
    end)
  end

  for _, case in ipairs {
    { CLICK, CLICK, "Ann and Bo are both spotless", 40 },
    { CLICK, BANG, "Ann takes the glory. Bo takes a bath.", 10 },
    { BANG, CLICK, "Bo takes the glory. Ann takes a bath.", 20 },
    { BANG, BANG, "The assassin takes the glory.", 0 },
  } do
    it("gives two victims a pull each: " .. case[3], function()
      local game = say(actor.begin(case[1], case[2]), "v", "Ann", "y", "Bo", "1", "1", "3")
      shows(game, "Ann is under the bucket")
      shows(say(game, "s", "", ""), "Bo is under the bucket")
      shows(say(game, "s", "", ""), case[3])
      assert.are.equal(case[4], say(game, "n").outcome.score)
    end)
  end

  it("tells apart two victims of one name", function()
    local game = say(actor.begin(), "v", "Bo", "y", "Bo", "1", "1", "1", "s", "", "")
    shows(game, "Bo II is under the bucket")
  end)
end)
