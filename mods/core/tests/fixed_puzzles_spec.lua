-- Plays every puzzle in data/puzzles.yaml, rightly and wrongly.

local puzzles = pack.data("data/puzzles.yaml")

local function right_inputs(puzzle)
  return puzzle.answers or { puzzle.choices[puzzle.correct] }
end

local function wrong_input(puzzle)
  return puzzle.choices and puzzle.choices[puzzle.correct % #puzzle.choices + 1] or "no idea"
end

describe("the fixed puzzles", function()
  it("stake intelligence as often as money", function()
    assert.are.equal(#puzzles.intelligence, #puzzles.money)
  end)

  it("forgive case, spacing, an article and a closing stop", function()
    assert.is_true(harness.run("stamp", { inputs = { " A  Postage STAMP." } }).solved)
  end)
end)

for _, stat in ipairs { "intelligence", "money" } do
  for _, puzzle in ipairs(puzzles[stat]) do
    describe(puzzle.id, function()
      it("pays 2 to 4 " .. stat .. " for each right answer", function()
        for _, answer in ipairs(right_inputs(puzzle)) do
          local run = harness.run(puzzle.id, { inputs = { tostring(answer) } })
          assert.is_true(run.solved, tostring(answer))
          assert.is_near(23, run.player[stat], 1)
        end
      end)

      it("costs 5 to 9 " .. stat .. " for a wrong one", function()
        local run = harness.run(puzzle.id, { inputs = { wrong_input(puzzle) } })
        assert.is_false(run.solved)
        assert.is_near(13, run.player[stat], 2)
      end)
    end)
  end
end
