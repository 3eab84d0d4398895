-- Hints: sound, explained, and drawn from what the player sees.

local fields = require("tests.fields")
local hint = require("lib.hint")

local function assert_hint(seen, mines, move, why)
  assert.are.same({ move, why }, { hint.give(seen, mines) })
end

describe("a hint", function()
  it("begins in the middle", function()
    assert_hint({ "###", "###", "###" }, 2, "2 2", "The first cell is always safe.")
  end)

  it("names a number that has its mine, and says why that is one", function()
    local why = "The 1 at 1,3 has its mine (1,2), so the rest round it is safe."
    assert_hint(
      { "1#1##" },
      2,
      "1 4",
      why .. " 1,2 is a mine: the 1 at 1,1 touches just 1 hidden cell."
    )
    assert_hint({ "1F1##" }, 2, "1 4", why)
  end)

  it("compares two numbers", function()
    local why =
      "The 1 at 1,1 needs 1 mine in the cells it shares with the 1 at 1,2, which needs no more."
    assert_hint({ "11#", "###" }, 1, "1 3", why)
  end)

  it("explains a mine that takes two numbers to find", function()
    local move, why = hint.give({ "121", "###" }, 2)
    assert.are.equal("2 2", move)
    assert.matches("is a mine: the 2 at 1,2 can get only 1 more from the cells it shares", why)
  end)

  it("counts the mines when no number reaches a cell", function()
    assert_hint({ "1##" }, 1, "1 3", "The numbers place every mine elsewhere, so the rest is safe.")
  end)

  it("tries every layout of a small field", function()
    local why = "No way to lay the mines that fits all the numbers puts one there."
    assert_hint({ "#1###1#" }, 2, "1 4", why)
    assert_hint({ "#1#1#" }, 1, "1 1", why)
  end)

  it("never guesses", function()
    assert_hint({ "1#", "##" }, 1, nil, "No cell can be proved safe, so you must guess.")
    local why = "No number, alone or with another, proves a cell safe."
    assert_hint({ "#1" .. ("#"):rep(28) }, 5, nil, why)
  end)

  it("trusts no flag, and takes a wrong one off", function()
    assert.is_nil((hint.give({ "1F", "##" }, 1)))
    assert.are.equal("unflag 1 4", (hint.give({ "1#1F#" }, 2)))
  end)

  it("is the same on two fields that look the same", function()
    local said = {}
    local other = { "...**", ".....", "...*.", "*....", "..*.." }
    for index, ground in ipairs { fields.CLASSIC, other } do
      local game = harness.game("minefield", { state = fields.laid(ground) })
      game:send("1 1")
      game:send("hint")
      said[index] = game.last
    end
    assert.matches("Hint: %d %d%. The", said[1])
    assert.are.equal(said[1], said[2])
  end)
end)

describe("next", function()
  it("never opens a mine on a classic field", function()
    local wins = 0
    for seed = 1, 40 do
      local game = harness.game("minefield", { seed = seed })
      repeat
        local played = game:send("next")
      until game.outcome or not played
      assert.is_nil(game.state.blast)
      wins = wins + (game.outcome and 1 or 0)
    end
    assert.is_true(wins > 0)
  end)

  for _, variant in ipairs { "beginner", "intermediate", "expert" } do
    it(("wins %s, unranked, whatever flags are in the way"):format(variant), function()
      local game = harness.game("minefield", { variant = variant, seed = 11 })
      for column = 1, 9 do
        game:send("flag 1 " .. column)
        game:send("flag 5 " .. column)
      end
      while not game.outcome do
        assert(game:send("next"))
      end
      assert.is_true(game.outcome.won)
      assert.matches("not ranked", game.last)
    end)
  end

  it("still wins after the player has opened cells by luck", function()
    for seed = 1, 8 do
      local game = harness.game("minefield", { variant = "8x8/16", seed = seed })
      game:send("1 1")
      for row, marks in ipairs(game.state.ground) do
        game:send(row .. " " .. (marks:find("[1-8]", row) or 0))
      end
      while not game.outcome do
        assert(game:send("next"))
      end
      assert.is_true(game.outcome.won)
    end
  end)
end)
