-- Types each line in turn, and turns every page on the way.
local function play(game, lines)
  for _, line in ipairs(lines) do
    assert(game:send(line))
    while game.prompt and game.prompt.kind == "pause" do
      game:send("")
    end
  end
  return game
end

-- From the hut to the sliding puzzle, with the postbag and one point of trust.
local function to_the_board()
  local game = harness.game("night_ferry")
  play(game, { "The postbag", "Ask what is inside" })
  play(game, { "The man with the piano", "Rope it down properly" })
  play(game, { "The woman with the clipboard", "1", "The goose", "Give him your bun" })
  play(game, { "1", "Ask who she is nodding to", "Promise not to tell", "The piano" })
  return play(game, { "Slide the piano out from among the crates" })
end

-- In a spec, "/win" wins a board at once.
local function to_the_riddle()
  local game = play(to_the_board(), { "/win", "Tell her about the glasses", "Bark at the dog" })
  return play(game, { "Keep your eyes on the water" })
end

describe("the night ferry", function()
  it("delivers the parcel to an inspector who trusts you", function()
    local game = play(to_the_riddle(), { "The bakery", "Finish the round" })
    play(game, { "Stop the boat and open the postbag", "1", "Ask her to sign for it" })
    play(game, { "Just steer", "Ask the Admiral" })
    assert.are.equal("last_delivery", game.outcome.ending)
  end)

  it("goes on, ten minutes later, if you give up the sliding puzzle", function()
    local game = to_the_board()
    local before = game.player.late
    game:send("/quit")
    assert.are.equal(before + 10, game.player.late)
  end)

  it("has the song answered only if the piano is dry and the supper is still on", function()
    local function after_recital(dry, late)
      local situation = { storage = { piano_dry = dry }, player = { late = late } }
      return harness.run("recital", situation).next
    end
    assert.are.equal("singing", after_recital(true, 35))
    assert.are.equal("no_answer", after_recital(true, 40))
    assert.are.equal("sodden", after_recital(false, 35))
  end)

  it("gives one more try at the riddle, and no more", function()
    local game = play(to_the_riddle(), { "forge", "Stop the engine and think again", "mill" })
    assert.matches("It was probably a dream", game.text)
    assert.is_nil(game.storage.found_home)
  end)
end)
