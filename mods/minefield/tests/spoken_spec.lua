-- The game in words.

local change = require("lib.words.change")
local fields = require("tests.fields")
local listener = require("tests.listener")
local position = require("lib.words.position")

local function spoken(options, ...)
  options.screen = { spoken = true }
  local game = harness.game("minefield", options)
  for _, line in ipairs { ... } do
    assert(game:send(line))
  end
  return game
end

local function classic(...)
  return spoken({ state = fields.laid(fields.CLASSIC) }, ...)
end

local function assert_says(game, words)
  assert.matches(words, game.last, 1, true)
end

---The last reply, without the prompt that follows it.
local function reply(game)
  return game.last:match("^(.*)\nRow %(")
end

local function play_by_ear(variant, seed)
  local game = spoken { variant = variant, seed = seed }
  return listener.play(game.last, function(line)
    assert(game:send(line))
    return game.last
  end)
end

describe("a player who only listens", function()
  it("wins the classic field", function()
    -- Most classic fields need a guess, and this seed's doesn't.
    assert.matches("You win", play_by_ear("classic", 12))
  end)

  for _, variant in ipairs { "beginner", "intermediate", "expert", "12x9/20" } do
    it(("wins %s by deduction"):format(variant), function()
      assert.matches("You win", play_by_ear(variant, 1))
    end)
  end
end)

describe("the position", function()
  it("is short at the start, and says how to move", function()
    local game = spoken { variant = "expert" }
    assert_says(game, "16 rows, 30 columns and 99 mines.")
    assert_says(game, "Every cell is hidden.")
    assert_says(game, "type its row and column")
  end)

  it("has the counts, and a line for each row", function()
    assert_says(
      classic("1 1", "flag 3 4", "chord 3 3", "/look"),
      table.concat({
        "1 flag planted, and 7 safe cells left to open.",
        "The score is 130.",
        "Row 1: columns 1 and 2 blank; 3 shows 1; 4 and 5 hidden.",
        "Row 2: columns 1 and 2 blank; 3 and 4 each show 2; 5 hidden.",
        "Row 3: columns 1 to 3 each show 1; 4 flagged; 5 hidden.",
        "Row 4: column 1 hidden; 2 to 4 each show 2; 5 hidden.",
        "Row 5: all hidden.",
      }, "\n")
    )
  end)

  it("breaks a long run of numbers after five", function()
    local field = fields.laid { "......", "*.**..", "......" }
    field.seen[1], field.opened = field.ground[1]:sub(1, 5) .. "1", 6
    assert.matches("Row 1: columns 1 to 5 show 1, 2, 2, 2, 1; 6 shows 1.", position.tell(field))
  end)

  it("gives one row, or all the cells tried, to /look", function()
    local game = classic("2 4", "4 4", "1 1", "/look tried")
    assert.are.equal("Tried, by row and column: 2 4; 4 4; 1 1.", reply(game))
    game:send("/look row 3")
    assert.are.equal("Row 3: columns 1 to 3 each show 1; 4 and 5 hidden.", reply(game))
  end)

  it("names a row that waits for its column", function()
    assert_says(classic("4", "/look"), "Row 4 is chosen")
  end)

  it("is the same wherever the hidden mines lie", function()
    local other = { "...*.", ".....", "...*.", "*....", "..**." }
    local game = spoken({ state = fields.laid(other) }, "1 1", "flag 5 2", "/look")
    assert.are.equal(classic("1 1", "flag 5 2", "/look").last, game.last)
  end)

  it("shows the mines and the wrong flags once the game is lost", function()
    local words = position.tell(classic("1 1", "flag 2 4", "chord 3 3").state)
    assert.matches("Row 1: [^\n]*4 mined.*Row 2: [^\n]*4 wrongly flagged", words)
    assert.matches("Row 3: [^\n]*4 exploded", words)
  end)
end)

describe("a change", function()
  it("gives the number of one cell", function()
    assert.are.equal("Row 2: column 4 shows 2.", reply(classic("2 4")))
  end)

  it("gives each cell of a small opening", function()
    assert_says(
      classic("1 1", "flag 3 4", "chord 3 3"),
      "Opened 4 cells. Row 2: column 4 shows 2. Row 4: columns 2 to 4 each show 2."
    )
  end)

  it("gives the size of a large opening, and the rows to look at", function()
    local state = fields.laid { "*.*..", "*****", ".....", ".....", ".....", "....." }
    assert_says(
      spoken({ state = state }, "6 1"),
      "Opened 20 cells, leaving 3. Look at rows 3 to 6."
    )
  end)

  it("tells of flags planted, taken off and swept away", function()
    assert_says(classic("flag 2 4"), "Flagged row 2 column 4.")
    assert_says(classic("flag 2 4", "flag 2 4"), "Unflagged row 2 column 4.")
    assert_says(classic("flag 2 2", "1 1"), "That swept away 1 flag.")
  end)

  it("tells where the mines were after a loss", function()
    assert_says(
      classic("1 1", "flag 2 4", "3 4"),
      "A mine exploded at row 3 column 4. The rest lay under row 1 column 4, row 4 column 1, "
        .. "row 5 column 2, row 5 column 5. You wrongly flagged row 2 column 4."
    )
  end)

  it("only counts the mines of a large field", function()
    local state = fields.laid { "*****", "*****", "*....", ".....", "....." }
    assert_says(spoken({ state = state }, "1 1"), "The rest lay under 10 cells.")
  end)

  it("is nothing when a row is chosen", function()
    assert.are.equal("", change.tell(classic("4").state, classic().state))
  end)

  it("gives way to the new position after a restart, or on a field of another size", function()
    assert_says(classic("1 1", "restart"), "Every cell is hidden.")
    assert.is_nil(change.tell(spoken({ variant = "beginner" }).state, classic().state))
  end)
end)
