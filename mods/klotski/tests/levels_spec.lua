-- The forty levels, layouts of the player's own, and hints.

local levels = require("lib.levels").all()
local rules = require("lib.rules")

local CLASSIC = "BAAC/BAAC/DEEF/DGHF/I..J"

local function fewest(layout)
  return #assert(search.sliding_blocks { grid = layout, goal = rules.EXIT })
end

local function finish(game)
  while not game.outcome do
    assert.is_true((game:send("next")))
  end
  return game
end

-- A layout without its letters, so that renaming or reflecting the blocks makes no new level.
local function outline(layout)
  local plain, reflected = {}, {}
  for index, block in ipairs(rules.tray(layout).blocks) do
    local rest = block.row .. block.width .. block.height
    plain[index], reflected[index] = block.column .. rest, (6 - block.column - block.width) .. rest
  end
  table.sort(plain)
  table.sort(reflected)
  local one, other = table.concat(plain, " "), table.concat(reflected, " ")
  return one < other and one or other
end

describe("the levels", function()
  it("are forty, well formed, distinct, and each longer than the last", function()
    assert.are.equal(40, #levels)
    local seen = {}
    for number, level in ipairs(levels) do
      assert.is_nil(rules.flaw(level.layout))
      assert.is_nil(seen[outline(level.layout)])
      assert.is_true(number == 1 or level.optimum > levels[number - 1].optimum)
      seen[outline(level.layout)] = true
    end
  end)

  for number, level in ipairs(levels) do
    it("list the true optimum of level " .. number, function()
      local state = harness.game("klotski", { variant = tostring(number) }).state
      assert.are.equal(level.layout, state.layout)
      assert.are.equal(state.optimum, fewest(state.layout))
      assert.matches("(" .. state.optimum .. " moves)", level.title, 1, true)
    end)
  end

  it("are drawn at random for a new game", function()
    local seen, count = {}, 0
    for seed = 1, 30 do
      local heading = harness.game("klotski", { seed = seed }).state.heading
      count, seen[heading] = count + (seen[heading] and 0 or 1), true
    end
    assert.is_true(count >= 15)
  end)
end)

describe("a typed layout", function()
  it("is played in either case, with blocks of any rectangle", function()
    local game = harness.game("klotski", { variant = "aabb/aabb/ccc./d.../d..e" })
    assert.are.equal("AABB/AABB/CCC./D.../D..E", game.state.layout)
    assert.is_true((game:send("c right")))
  end)

  for layout, why in pairs {
    ["41"] = "5 rows",
    ["BAAC/BAAC/DEEF/DGHF"] = "5 rows",
    ["BAAC/BAAC/DEEF/DGHF/I..J/"] = "5 rows",
    ["BAAC/BAAC/DEEF/DGHF/I.J"] = "row 5 must have 4 cells, but has 3",
    ["BAAC/BAAC/DE%F/DGHF/I..J"] = "row 3 may hold only letters",
    ["BAAC/BAAC/DEEF/DGEF/I..J"] = "block E must be one solid rectangle",
    ["BAAC/BAAC/DEEF/DGHF/I..I"] = "block I must be one solid rectangle",
    ["BAAC/BAAC/DGEF/DEEF/I..J"] = "block E must be one solid rectangle",
    ["BXXC/BXXC/DEEF/DGHF/I..J"] = "must be A",
    ["BAAC/B..C/DEEF/DGHF/I..J"] = "2 by 2",
    ["BAAC/BAAC/DEEF/DGHF/IKKJ"] = "no gap",
    ["..../..../..../.AA./.AA."] = "at the exit already",
    ["1 in 2"] = "at least 3 moves",
  } do
    it("is refused with the reason: " .. layout, function()
      assert.error_matches(function()
        harness.game("klotski", { variant = layout })
      end, why)
    end)
  end
end)

describe("the hint", function()
  it("shows a move and the distance, and moves nothing", function()
    local game = harness.game("klotski", { variant = CLASSIC })
    game:send("hint")
    assert.matches("Hint: %a %a+%. The shortest way out is 81 moves", game.last)
    assert.are.same({ CLASSIC, 0 }, { game.state.layout, game.moves })
  end)

  it("says when a position is unsolvable", function()
    local game = harness.game("klotski", { variant = "BAAC/BAAC/DEFG/DEHG/I..J" })
    local done, why = game:send("next")
    assert.is_false(done)
    assert.matches("unsolvable", why)
  end)
end)

describe("repeating next", function()
  it("wins the classic in 81 moves, unranked", function()
    local game = finish(harness.game("klotski", { variant = CLASSIC }))
    assert.are.same({ true, 81 }, { game.outcome.won, game.outcome.score })
    assert.matches("not ranked", game.last)
  end)

  it("finishes a half-made move at no cost", function()
    local game = harness.game("klotski", { variant = "1" })
    game:send("i right")
    game:send("h right")
    game:send("hint")
    assert.matches("h left, left. Sliding the same block on costs nothing", game.last)
    assert.are.equal(3, finish(game).moves)
  end)

  it("wins in the fewest moves from wherever the player has wandered", function()
    for _ = 1, 12 do
      local game = harness.game("klotski", { variant = "5" })
      for _ = 1, rng.int(1, 9) do
        game:send(rng.pick(game.prompt.options))
      end
      -- The best that can be done, found by trying every free slide of the last block.
      local layout, last = game.state.layout, game.state.last
      local tray, best = rules.tray(layout), fewest(layout)
      for _, stop in ipairs(rules.stops(tray, tray.named[last])) do
        best = math.min(best, fewest(rules.slide(layout, last, stop.path)))
      end
      local expected = game.moves + best
      assert.are.equal(expected, finish(game).moves)
    end
  end)
end)
