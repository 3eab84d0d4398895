-- Plays every puzzle in data/puzzles.yaml, and tries the slips that its editors may make.

local puzzle_file = require("lib.puzzle_file")
local spellings = require("lib.spellings")

for _, puzzle in ipairs(puzzle_file.read(pack.data(puzzle_file.PATH))) do
  describe(puzzle.id, function()
    it("pays for each right answer, and charges for a wrong one", function()
      local stat = next(puzzle.reward)
      for _, answer in ipairs(puzzle.answers or { puzzle.choices[1] }) do
        local run = harness.run(puzzle.id, { inputs = { answer } })
        assert.is_true(run.solved, answer)
        assert.is_near(23, run.player[stat], 1)
      end
      local run =
        harness.run(puzzle.id, { inputs = { puzzle.choices and puzzle.choices[2] or "?" } })
      assert.is_false(run.solved)
      assert.is_near(13, run.player[stat], 2)
    end)
  end)
end

describe("a number", function()
  it("may be answered in words", function()
    assert.are.same({ 0, "70", "zero", "seventy" }, spellings { 0, "70" })
    assert.are.same({ 63, "sixty-three", "sixty three" }, spellings { 63 })
    assert.are.same({ 404, "map" }, spellings { 404, "map" })
  end)
end)

describe("the puzzle file", function()
  local function with(changes)
    local entry = { id = "kettle", question = "What sings?", answers = { "kettle" } }
    for name, value in pairs(changes) do
      entry[name] = value or nil
    end
    return { riddles = { entry } }
  end

  it("takes one answer without its brackets", function()
    assert.are.same({ "kettle" }, puzzle_file.read(with { answers = "kettle" })[1].answers)
  end)

  local kettle = with({}).riddles[1]
  local slips = {
    { with { question = false }, 'puzzle 1 of riddles ("kettle"): `question` is missing' },
    { with { id = false }, "puzzle 1 of riddles: `id` is missing" },
    { with { id = "My Kettle" }, "only a-z, 0-9 and _" },
    { with { answer = "pot" }, "`answer` should be id, question, answers" },
    { with { answers = false }, "`answers` is missing or empty" },
    { with { answers = { { time = "noon" } } }, 'try "quotes"' },
    { with { answers = { "a", "b" }, decoys = { "c" } }, "just one answer" },
    { with { decoys = { "Kettle" } }, "both the answer and a decoy" },
    { { riddles = { kettle, kettle } }, 'puzzles 1 and 2 of riddles: both have the id "kettle"' },
    { { riddles = { "What sings?" } }, "it needs lines for" },
    { { riddles = kettle }, "begin each puzzle with a dash" },
    { { ridles = { kettle } }, "the topics are" },
    { { kettle }, "puzzles go under a topic" },
  }
  for _, slip in ipairs(slips) do
    it("explains a slip: " .. slip[2], function()
      local ok, message = pcall(puzzle_file.read, slip[1])
      assert.is_false(ok)
      assert.matches(slip[2], message, 1, true)
    end)
  end
end)
