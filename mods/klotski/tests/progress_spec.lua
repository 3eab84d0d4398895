-- Solved levels, and the achievements.

local levels = require("lib.levels").all()
local notation = require("lib.notation")
local rules = require("lib.rules")

local function solve(level, profile)
  local game = harness.game("klotski", { variant = tostring(level), profile = profile })
  for _, slide in ipairs(search.sliding_blocks { grid = game.state.layout, goal = rules.EXIT }) do
    assert.is_true((game:send(notation.write(slide.block, slide.path))))
  end
  return game
end

local function solved(count)
  local profile = {}
  for level = 2, count + 1 do
    profile["level " .. level] = 999
  end
  return profile
end

describe("solving a level", function()
  it("keeps the fewest moves", function()
    assert.are.same({ ["level 1"] = 3 }, solve(1, { ["level 1"] = 9 }).profile)
  end)

  it("counts for nothing with a hint, or on a layout of one's own", function()
    local game = harness.game("klotski", { variant = "1" })
    for _ = 1, 3 do
      game:send("next")
    end
    assert.is_true(game.outcome.won)
    assert.are.same({ {}, {} }, { game.profile, game.achievements })
    assert.are.same({}, solve(levels[1].layout).profile)
  end)

  it("earns achievements by the number solved, and for a long level played perfectly", function()
    assert.are.same({ "out" }, solve(1, solved(8)).achievements)
    assert.are.same({ "out", "ten" }, solve(1, solved(9)).achievements)
    assert.are.same({ "all", "out", "ten" }, solve(1, solved(#levels - 1)).achievements)
    assert.are.same({ "out", "perfect" }, solve(12).achievements)
  end)
end)
