-- The variants, and the promise that they need no guess.

local dealer = require("lib.dealer")
local grid = require("lib.grid")
local hint = require("lib.hint")
local proof = require("lib.proof")
local rules = require("lib.rules")
local variants = require("lib.variants")

local function count_mines(ground)
  return select(2, table.concat(ground):gsub("%*", ""))
end

-- Deals, and follows the hints to the end. They see only what a player would.
local function assert_solvable(variant, first, passes)
  local field = rules.setup(variant)
  field.ground = dealer.deal(variant, first, passes)
  local ground = table.concat(field.ground, "\n")
  assert.are.equal(variant.mines, count_mines(field.ground))
  assert.are.equal("0", grid.get(field.ground, first))
  rules.open(field, first)
  while not rules.won(field) do
    local move = hint.give(field.seen, field.mines)
    assert(move, "stuck in\n" .. ground)
    local row, column = move:match("(%d+) (%d+)")
    rules.open(field, grid.cell(tonumber(row), tonumber(column)))
    assert(not field.blast, "misled in\n" .. ground)
  end
end

-- Solves the finished field afresh, with no repairs. On a large one that is far quicker than hints,
-- which start from nothing on every move.
local function assert_provable(variant, first)
  local ground, unknown = dealer.deal(variant, first), {}
  for row = 1, variant.height do
    for cell = grid.cell(row, 1), grid.cell(row, variant.width) do
      unknown[cell] = cell ~= first
    end
  end
  local known = proof.new(unknown)
  local safe_left = variant.width * variant.height - variant.mines - 1
  known:read(first, 0)
  for step in known.step, known do
    for _, cell in ipairs(step.safe) do
      known:read(cell, tonumber(grid.get(ground, cell)) - grid.count(known.mines, cell))
    end
    safe_left = safe_left - #step.safe
  end
  assert.are.equal(variant.mines, count_mines(ground))
  assert(safe_left == 0 or known.found == variant.mines, "stuck in\n" .. table.concat(ground, "\n"))
end

local function anywhere(variant)
  return grid.cell(rng.int(1, variant.height), rng.int(1, variant.width))
end

local function densest(width, height)
  return variants.custom(("%dx%d/%d"):format(width, height, variants.most_mines(width, height)))
end

describe("the variants", function()
  for _, case in ipairs {
    { "beginner", 9, 9, 10 },
    { "intermediate", 16, 16, 40 },
    { "expert", 30, 16, 99 },
    { "12x9/20", 12, 9, 20 },
  } do
    it(("make %s %dx%d with %d mines"):format(table.unpack(case)), function()
      local game = harness.game("minefield", { variant = case[1] })
      game:send("1 1")
      local ground = game.state.ground
      assert.are.same(case, { case[1], #ground[1], #ground, count_mines(ground) })
      assert.are.equal("0", ground[1]:sub(1, 1))
    end)
  end

  it("rank one custom field under one id, however it is typed", function()
    assert.are.equal("12x9/20", variants.custom("012 X 9 / 20").id)
  end)

  for _, case in ipairs {
    { "huge", "such as 12x9/20" },
    { "12x9", "such as 12x9/20" },
    { "4x9/5", "5 to 30 columns" },
    { "31x9/5", "5 to 30 columns" },
    { "9x17/5", "5 to 16 rows" },
    { "9x9/0", "1 to 20 mines" },
    { "9x9/21", "1 to 20 mines" },
    { "30x5/31", "1 to 30 mines" },
  } do
    it(("refuse %s, with the reason"):format(case[1]), function()
      local variant, why = variants.custom(case[1])
      assert.is_nil(variant)
      assert.matches(case[2], why)
    end)
  end
end)

describe("the dealer", function()
  for _, case in ipairs {
    { "5x5/5", 20, assert_solvable },
    { "6x6/9", 10, assert_solvable },
    { "9x9/10", 5, assert_solvable },
    { "9x9/20", 3, assert_solvable },
    { "5x16/20", 8, assert_provable },
    { "30x6/45", 4, assert_provable },
    { "16x16/40", 4, assert_provable },
    { "30x16/99", 2, assert_provable },
    { "30x16/120", 2, assert_provable },
  } do
    local name, deals, check = table.unpack(case)
    it(("needs no guess on %s, wherever one starts"):format(name), function()
      local variant = variants.custom(name)
      for _ = 1, deals do
        check(variant, anywhere(variant))
      end
    end)
  end

  it("repairs most expert fields in a single pass", function()
    local expert, first, repaired = variants.LISTED[4], grid.cell(8, 15), 0
    local bank = table.concat(dealer.deal(expert, first, 0))
    for _ = 1, 6 do
      repaired = repaired + (table.concat(dealer.deal(expert, first, 1)) ~= bank and 1 or 0)
    end
    assert.is_true(repaired >= 4)
  end)

  for height = 5, 16 do
    it(("has a last resort that is solvable with %d rows"):format(height), function()
      for _, width in ipairs { 5, 6 } do
        for _, row in ipairs { math.floor(height / 2), math.floor(height / 2) + 1 } do
          local variant = densest(width, height)
          for _ = 1, 2 do
            assert_solvable(variant, grid.cell(row, rng.int(1, width)), 0)
            variant.mines = variant.mines - 1
          end
        end
      end
    end)
  end
end)
