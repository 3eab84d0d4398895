-- Plays every puzzle in data/puzzles.quiz.csv, and tries the slips that its editors may make.

local puzzle_file = require("lib.puzzle_file")

for _, puzzle in ipairs(puzzle_file.read()) do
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

describe("the puzzle file", function()
  local function with(changes)
    local row = { topic = "riddles", id = "kettle", question = "What sings?", answer = "kettle" }
    for name, value in pairs(changes) do
      row[name] = value or nil
    end
    return { row }
  end

  it("parts answers at their bars", function()
    assert.are.same({ "pot", "pan" }, puzzle_file.read(with { answer = "pot | pan" })[1].answers)
  end)

  local slips = {
    { with { question = false }, 'puzzle 1 ("kettle"): `question` is empty' },
    { with { id = false }, "`id` is empty" },
    { with { answers = "pot" }, "`answers` should be topic, id, question, answer" },
    { with { answer = false }, "`answer` is empty" },
    { with { answer = "a|b", wrong = "c" }, "just one answer" },
    { with { wrong = "Kettle" }, "both the answer and a wrong one" },
    { with { topic = "ridles" }, "the topics are" },
    { with { topic = false }, "the topics are" },
  }
  for _, slip in ipairs(slips) do
    it("explains a slip: " .. slip[2], function()
      local ok, message = pcall(puzzle_file.read, slip[1])
      assert.is_false(ok)
      assert.matches(slip[2], message, 1, true)
    end)
  end
end)
