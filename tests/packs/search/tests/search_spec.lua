-- What `search.sliding_blocks` takes and gives. The algorithm's own tests are in Rust.

describe("search.sliding_blocks", function()
  it("takes rows as a list or as one text, and the goal as a picture or a corner", function()
    for _, grid in ipairs { "A#/..", { "A#", ".." } } do
      for _, goal in ipairs {
        "../.A",
        { ".#", ".A" },
        { block = "A", row = 2, col = 2 },
        { block = "A", row = 2, column = 2 },
      } do
        local slides = search.sliding_blocks { grid = grid, goal = goal }
        assert.are.same({ { block = "A", path = "dr" } }, slides)
      end
    end
  end)

  it("counts steps on request", function()
    local step = { block = "A", path = "r" }
    assert.are.same(
      { step, step },
      search.sliding_blocks { grid = "A..", goal = "..A", metric = "step" }
    )
  end)

  it("gives an empty list when solved, and nil and why when unsolvable", function()
    assert.are.same({}, search.sliding_blocks { grid = "A.", goal = "A." })
    assert.are.same({ nil, "unsolvable" }, { search.sliding_blocks { grid = "AB.", goal = "..A" } })
  end)

  it("gives up on too many positions, and the script goes on", function()
    -- Sixty-two blocks, each with thousands of places to go.
    local names, rows = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789", {}
    for row = 1, #names do
      rows[row] = ("."):rep(#names)
    end
    local goal = table.concat(rows, "/", 2) .. "/" .. names
    rows[1] = names
    local slides, why = search.sliding_blocks { grid = rows, goal = goal }
    assert.are.same({ nil, "too many positions" }, { slides, why })
  end)

  for why, puzzle in pairs {
    ["`grid` must be a list of rows"] = { goal = "A" },
    ["`goal` must be a picture"] = { grid = "A" },
    ["row 2 of the grid is 1 wide"] = { grid = "A./.", goal = "A" },
    ["`metric` must be"] = { grid = "A", goal = "A", metric = "moves" },
    ["`last` must be one character"] = { grid = "A", goal = "A", last = "AB" },
    ['no field "gaol"'] = { grid = "A", gaol = "A" },
    ["either `col` or `column`"] = { grid = "A", goal = { block = "A", row = 1 } },
    ["`row` must be a whole number"] = { grid = "A", goal = { block = "A", row = 1.5, col = 1 } },
  } do
    it("raises: " .. why, function()
      assert.error_matches(function()
        search.sliding_blocks(puzzle)
      end, why)
    end)
  end
end)

describe("the example in docs/api.md", function()
  it("gives what the page says", function()
    assert.are.same(
      { { block = "B", path = "r" }, { block = "A", path = "rdr" } },
      search.sliding_blocks { grid = { "AB.", "#.." }, goal = { block = "A", row = 2, col = 3 } }
    )
  end)
end)
