-- The classic game, as a player at the keyboard meets it.

local fields = require("tests.fields")

local function classic(...)
  local game = harness.game("minefield", { state = fields.laid(fields.CLASSIC) })
  for _, move in ipairs { ... } do
    assert(game:send(move))
  end
  return game
end

local function picture(game)
  return table.concat(game.view, "\n")
end

local function assert_refused(game, text, reason)
  local state, moves, prompt = game.state, game.moves, game.prompt.text
  local accepted, why = game:send(text)
  assert.is_false(accepted)
  assert.matches(reason, why)
  assert.are.same({ state, moves, prompt }, { game.state, game.moves, game.prompt.text })
end

-- All that the corner's flood leaves.
local REST = { "1 5", "2 4", "2 5", "3 5", "4 2", "4 3", "4 4", "4 5", "5 1", "5 3", "5 4" }

describe("a new game", function()
  it("is five by five, and says that it has five mines", function()
    local game = harness.game("minefield")
    assert.are.same({ "#####", "#####", "#####", "#####", "#####" }, game.state.seen)
    assert.matches("Mines +5", picture(game))
  end)

  it("says how to give coordinates, and has rules that say what they score", function()
    local game = harness.game("minefield")
    assert.matches("Row, then column", picture(game))
    game:send("rules")
    assert.matches("a row and then a column.*scores 10 points", game.last)
  end)

  it("lays five mines, never under the first cell", function()
    for seed = 0, 49 do
      local game = harness.game("minefield", { seed = seed })
      game:send(("%d %d"):format(seed % 5 + 1, math.floor(seed / 5) % 5 + 1))
      assert.is_nil(game.state.blast)
      assert.are.equal(5, select(2, table.concat(game.state.ground):gsub("%*", "")))
    end
  end)

  it("can be started over as often as one likes, on a new field", function()
    local game, dealt = harness.game("minefield"), {}
    for _ = 1, 5 do
      game:send("3 3")
      local ground = table.concat(game.state.ground)
      assert.is_nil(dealt[ground])
      dealt[ground] = true
      game:send("restart")
      assert.are.same({ 0, 0 }, { game.moves, game.state.opened })
    end
  end)

  it("can be left, with no score", function()
    local game = classic("1 1", "quit")
    assert.are.same({ won = false, cause = "quit" }, game.outcome)
  end)
end)

describe("coordinates", function()
  for number = 1, 5 do
    it(("take %d as a row and as a column"):format(number), function()
      local game = classic(tostring(number))
      assert.matches("Column.*row " .. number, game.prompt.text)
      assert.are.equal(0, game.moves)
      assert.is_true(game:send(tostring(number)))
      assert.are.equal(("%d,%d "):format(number, number), game.state.tried)
      assert.are.equal(1, game.moves)
    end)
  end

  for _, case in ipairs {
    { "0", "out of range.*1 to 5" },
    { "6", "out of range.*1 to 5" },
    { "99999999999999999999", "out of range" },
    { "A", "not a whole number" },
    { "A1", "not a whole number" },
    { "0.1", "not a whole number" },
    { "-1", "not a whole number" },
    { "0x3", "not a whole number" },
    { "two words", "not a whole number" },
    { "", "Type a move" },
    { "1 2 3", "row and a column" },
    { "flag 3", "row and a column" },
    { "2 6", "A column is a number from 1 to 5" },
  } do
    it(("refuse %q for a row and for a column, and ask again"):format(case[1]), function()
      assert_refused(classic(), case[1], case[2])
      assert_refused(classic("2"), case[1], case[2])
    end)
  end

  it("may come together, with a space or a comma", function()
    for _, text in ipairs { "2 4", "2,4", " 2 ,  4 ", "OPEN 2 4" } do
      assert.are.equal("###2#", classic(text).state.seen[2])
    end
  end)

  it("let a row be taken back, or overruled by a whole move", function()
    assert.matches("^Row", classic("3", "back").prompt.text)
    local game = classic("3", "2 4")
    assert.are.equal("2,4 ", game.state.tried)
    assert.matches("^Row", game.prompt.text)
  end)

  it("score nothing a second time", function()
    assert_refused(classic("2 4"), "2 4", "already given 2,4")
    assert_refused(classic("2 4", "2"), "4", "already given 2,4")
  end)

  it("score nothing for a cell that opened by itself", function()
    assert_refused(classic("1 1"), "2 2", "2,2 is already revealed")
  end)

  it("refuse a row with nothing left in it", function()
    assert_refused(classic("1 1", "2 4", "2 5"), "2", "nothing left to open in row 2")
  end)
end)

describe("the field", function()
  it("shows an opened cell in its place, with the number of mines round it", function()
    assert.matches("\n 2 │ ■ │ ■ │ ■ │ 2 │ ■ │", picture(classic("2 4")))
  end)

  it("opens everything round a cell that touches no mine", function()
    assert.are.same({ "001##", "002##", "111##", "#####", "#####" }, classic("1 1").state.seen)
  end)

  it("lists the coordinates given, and keeps score at ten a cell", function()
    local game = classic("2 4", "4 4")
    assert.matches("Score +20.*Tried.*2,4 4,4", picture(game))
    game:send("1 1")
    assert.matches("Score +110.*2,4 4,4 1,1", picture(game))
  end)

  it("has no undo", function()
    assert_refused(classic("2 4"), "undo", "no undo")
  end)
end)

describe("the end", function()
  it("by a mine says so, shows every mine and keeps the score", function()
    local game = classic("1 1", "flag 4 1", "3 4")
    assert.is_false(game.outcome.won)
    assert.are.equal(90, game.outcome.score)
    assert.matches("stepped on a mine at 3,4.*Score: 90\n", game.last)
    assert.are.equal(4, select(2, picture(game):gsub("%*", "")))
    assert.matches("\n 3 [^\n]*@", picture(game))
  end)

  it("by opening every safe cell is a win, with a bonus", function()
    local game = classic("1 1", table.unpack(REST))
    assert.is_true(game.outcome.won)
    assert.are.equal(200 + 50 + 5 * (20 - 12), game.outcome.score)
    assert.matches("You win.*Score: 290\n", game.last)
    assert.are.equal(5, select(2, picture(game):gsub("⚑", "")))
  end)

  it("pays less for a slower win, and charges nothing for flags", function()
    assert.are.equal(285, classic("3 3", "1 1", table.unpack(REST)).outcome.score)
    assert.are.equal(290, classic("flag 1 4", "1 1", table.unpack(REST)).outcome.score)
  end)
end)

describe("a flag", function()
  it("guards its cell until it is taken off", function()
    local game = classic("flag 2 4")
    assert.matches("Flags +1", picture(game))
    assert_refused(game, "2 4", "There is a flag on 2,4")
    game:send("F 2 4")
    assert.matches("Flags +0", picture(game))
    assert_refused(game, "unflag 2 4", "no flag")
    assert.is_true(game:send("2 4"))
  end)

  it("can't go on an open cell", function()
    assert_refused(classic("2 4"), "flag 2 4", "already revealed")
  end)

  it("is swept away by a flood", function()
    local state = classic("flag 2 2", "1 1").state
    assert.are.same({ 0, 9 }, { state.flags, state.opened })
  end)
end)

describe("a chord", function()
  it("opens the rest round a number that has its flags, in one move", function()
    local game = classic("1 1", "flag 3 4", "chord 3 3")
    assert.are.same({ "001##", "0022#", "111F#", "#222#", "#####" }, game.state.seen)
    assert.are.equal(2, game.moves)
  end)

  it("is refused with too few flags or too many, on a hidden cell, or for nothing", function()
    assert_refused(classic("1 1"), "chord 3 3", "needs 1 flag round it. It has 0")
    assert_refused(classic("1 1", "flag 3 4", "flag 2 4"), "chord 3 3", "It has 2")
    assert_refused(classic("1 1"), "chord 5 5", "still hidden")
    assert_refused(classic("1 1"), "chord 1 1", "nothing left")
  end)

  it("round a wrong flag sets off the mine, and the flag is crossed out", function()
    local game = classic("1 1", "flag 2 4", "chord 3 3")
    assert.matches("mine at 3,4", game.outcome.text)
    assert.matches("\n 2 [^\n]*X", picture(game))
  end)
end)

describe("the listed moves", function()
  it("are just those that the game takes", function()
    local opening, listed = { "1 1", "flag 3 4" }, {}
    for _, move in ipairs(classic(table.unpack(opening)).prompt.options) do
      listed[move] = true
    end
    -- Flagging a flag is another way to write unflag.
    listed["flag 3 4"] = true
    for _, verb in ipairs { "", "flag ", "unflag ", "chord " } do
      for index = 0, 24 do
        local move = ("%s%d %d"):format(verb, math.floor(index / 5) + 1, index % 5 + 1)
        assert.are.equal(listed[move] or false, (classic(table.unpack(opening)):send(move)), move)
      end
    end
  end)

  it("include the rows left, and then the columns left in one", function()
    local game = classic("1 1", "2 4", "2 5")
    assert.matches(";1;3;4;5$", table.concat(game.prompt.options, ";"))
    game:send("1")
    assert.matches("^4;5;back;1 4;", table.concat(game.prompt.options, ";"))
  end)
end)
