-- How the show looks and sounds.

local actor = require("tests.actor")
local sounds = require("lib.sounds")

local WIDTH, HEIGHT = 80, 24
local LONG_NAME = ("W"):rep(24)

-- How many rows a text takes once it is wrapped.
local function rows(text)
  local count = 0
  for line in text:gmatch("(.-)\n") do
    local used = 0
    count = count + 1
    for gap, word in line:gmatch("( *)(%S+)") do
      used = used + #gap + #word
      if used > WIDTH then
        count, used = count + 1, #word
      end
    end
  end
  return count
end

-- Every turn begins by clearing the screen, so a turn is a screen.
local function fits(game)
  local screen = game.last
  assert.is_nil(screen:find("[^\n -~]"))
  assert.is_nil(screen:find("{%a+}"))
  -- Under it go the line to type on and one refusal, or at the end the rank and the lobby.
  local below = game.outcome and 9 or 3
  assert.is_true(rows(screen) + below <= HEIGHT, screen)
end

local function walk(options, lines)
  local game = harness.game("roulette", options)
  fits(game)
  for _, line in ipairs(lines) do
    fits(actor.say(game, line))
  end
  assert.is_table(game.outcome)
end

describe("every screen is ASCII and fits 80x24 with its prompt", function()
  local function each_branch(play)
    for _, chamber in ipairs { actor.BANG, actor.CLICK } do
      for job = 1, 3 do
        for gambit = 1, 3 do
          play({ rolls = { chamber, chamber } }, tostring(job), tostring(gambit))
        end
      end
    end
  end

  it("for two victims with long names", function()
    each_branch(function(options, job, gambit)
      local name = LONG_NAME
      walk(options, { "", "v", name, "y", name, job, gambit, "3", "s", "", "", "s", "", "", "n" })
    end)
  end)

  it("for the assassin", function()
    each_branch(function(options, job, gambit)
      walk(options, { "", "a", job, LONG_NAME, gambit, "3", "s", "", "", "n" })
    end)
  end)

  it("in a single round", function()
    each_branch(function(options, _, gambit)
      options.variant = "hard"
      walk(options, { gambit, "s", "", "" })
    end)
  end)

  it("in the encore", function()
    local lines = { "", "s", "", "p", "p", "p", "p", "", "", "s", "", "b", "", "s", "", "" }
    walk({ variant = "encore", rolls = { 2, 2, actor.BANG } }, lines)
  end)

  it("at the rules", function()
    walk({}, { "", "r", "n" })
  end)
end)

describe("the pictures", function()
  local art = pack.data("data/art.yaml")

  it("are coloured, and never too wide", function()
    for name, bands in pairs(art) do
      for _, band in ipairs(bands) do
        assert.is_string(band.fg, name)
        assert.is_nil(band.text:find(("[^\n]"):rep(WIDTH)), name)
      end
    end
  end)

  it("open in red and yellow", function()
    assert.are.same({ "red", "yellow" }, { art.title[1].fg, art.title[3].fg })
  end)
end)

describe("the tune", function()
  it("has voices of one length, so that they loop together", function()
    for _, voice in ipairs(sounds.tune) do
      local beats = 0
      for note in voice.notes:gmatch("%S+") do
        beats = beats + tonumber(note:match(":(.+)") or "1")
      end
      assert.are.equal(32, beats)
    end
  end)
end)
