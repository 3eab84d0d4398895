-- Typed play: moving, the counter, undo, restart and winning.

local music = require("lib.music")
local text = require("lib.text")

local CLASSIC = "BAAC/BAAC/DEEF/DGHF/I..J"

local function play(variant, ...)
  local game = harness.game("klotski", { variant = variant })
  for _, line in ipairs { ... } do
    assert.is_true((game:send(line)))
  end
  return game
end

local function refusal(game, line)
  local layout, moves = game.state.layout, game.moves
  local done, why = game:send(line)
  assert.is_false(done)
  assert.are.same({ layout, moves }, { game.state.layout, game.moves })
  return why
end

describe("moving a block", function()
  it("slides it into a gap", function()
    assert.are.equal("BAAC/BAAC/DEEF/D.HF/IG.J", play(CLASSIC, "g down").state.layout)
  end)

  it("takes words or letters, in any case", function()
    for _, line in ipairs { "h dl", "H DL", "h down left", "h d l", "hdl", "h down, left" } do
      assert.are.equal("BAAC/BAAC/DEEF/DG.F/IH.J", play(CLASSIC, line).state.layout)
    end
  end)

  it("says what blocks it", function()
    local game = play(CLASSIC)
    assert.are.equal("A can't go down: it is blocked by E.", refusal(game, "a down"))
    assert.are.equal("I can't go left: it is blocked by the wall.", refusal(game, "i left"))
  end)

  it("leaves a surrounded block where it is", function()
    local game = play(CLASSIC)
    for _, way in ipairs { "up", "down", "left", "right" } do
      assert.matches("blocked", refusal(game, "e " .. way))
    end
  end)

  it("refuses all of a slide that is blocked part way", function()
    assert.matches("left on step 2: it is blocked by I", refusal(play(CLASSIC), "g dl"))
  end)

  it("lets no small block out by the exit", function()
    assert.matches("blocked by the wall", refusal(play(CLASSIC), "g dd"))
  end)

  it("refuses what is no move", function()
    local game = play(CLASSIC)
    assert.matches("no block Z", refusal(game, "z up"))
    assert.matches("leaves G where it is", refusal(game, "g du"))
    for _, line in ipairs { "g", "down", "g sideways", "7 up", "é d", "g %" } do
      assert.matches("Type a block", refusal(game, line))
    end
  end)

  it("offers every legal move", function()
    assert.are.same(
      { "g down", "g dr", "h down", "h dl", "i right", "i rr", "j left", "j ll" },
      play(CLASSIC).prompt.options
    )
  end)
end)

describe("the move counter", function()
  it("counts each block that is moved", function()
    assert.are.equal(0, play(CLASSIC).moves)
    assert.are.equal(3, play(CLASSIC, "g down", "h down", "g up").moves)
  end)

  it("counts slides of one block in a row as one", function()
    assert.are.equal(1, play(CLASSIC, "g down", "g right").moves)
  end)

  it("never goes below zero", function()
    local game = play(CLASSIC, "g down", "undo")
    assert.matches("nothing to undo", refusal(game, "undo"))
    assert.are.equal(0, game.moves)
  end)
end)

describe("undo", function()
  it("takes back a whole move, and redo makes it again", function()
    local game = play(CLASSIC, "g down", "g right", "undo")
    assert.are.same({ CLASSIC, 0 }, { game.state.layout, game.moves })
    game:send("redo")
    assert.are.same({ "BAAC/BAAC/DEEF/D.HF/I.GJ", 1 }, { game.state.layout, game.moves })
  end)

  it("goes all the way back to the start", function()
    local game = play(CLASSIC, "g down", "h down", "e down", "undo", "undo", "undo")
    assert.are.same({ CLASSIC, 0 }, { game.state.layout, game.moves })
  end)

  it("makes the undone block cost a move again", function()
    assert.are.equal(2, play(CLASSIC, "g down", "h down", "undo", "h down").moves)
  end)
end)

describe("restart", function()
  it("begins the same level again, even a random one", function()
    local game = play(nil)
    local start = game.state
    game:send(game.prompt.options[1])
    assert.are_not.same(start, game.state)
    game:send("restart")
    assert.are.same({ start, 0 }, { game.state, game.moves })
  end)
end)

describe("the end", function()
  it("is a win scored in moves when the big block reaches the exit", function()
    local game = play("1", "h left", "i right", "a down")
    assert.are.same({ true, 3 }, { game.outcome.won, game.outcome.score })
    assert.matches("can't be done in fewer", game.outcome.text)
  end)

  it("gives the optimum to a player who missed it", function()
    local game =
      play("1", "i right", "h right", "h ll", "i left", "h right", "i right", "h left", "a down")
    assert.matches("out in 7 moves. It can be done in 3.", game.outcome.text, 1, true)
  end)

  it("comes as the big block touches the exit, wherever it was sent", function()
    assert.matches("out in 1 move%.", play("..../..../..../AA../AA..", "a rr").outcome.text)
  end)

  it("is a loss, with no score, one move past a limit", function()
    local game = play("1 in 3", "h left", "i right", "h right")
    assert.is_nil(game.outcome)
    game:send("i left")
    assert.is_false(game.outcome.won)
    assert.is_nil(game.outcome.score)
  end)

  it("comes at once to a player who quits", function()
    local outcome = play(CLASSIC, "g down", "quit").outcome
    assert.are.same({ false, "quit" }, { outcome.won, outcome.cause })
  end)
end)

describe("help", function()
  it("gives the rules on request", function()
    assert.matches("count as one move", play(CLASSIC, "rules").last)
  end)

  it("has a tutorial that covers the goal, moving, counting and undo", function()
    local pages = text.tutorial
    for page, subject in ipairs { "exit", "g down", "one move", "undo" } do
      assert.matches(subject, type(pages[page]) == "table" and pages[page].text or pages[page])
    end
  end)
end)

describe("the tune", function()
  it("has voices of one length, so that it loops", function()
    for _, voice in ipairs(music.tune) do
      local beats = 0
      for note in voice.notes:gmatch("%S+") do
        beats = beats + tonumber(note:match(":(.+)") or "1")
      end
      assert.are.equal(32, beats)
    end
  end)
end)
