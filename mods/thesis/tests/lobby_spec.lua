-- What the lobby shows of a level.

local levels = require("lib.levels")

describe("a level's preview", function()
  it("has a sentence for each rule in force, within 24 columns", function()
    for _, variant in ipairs(levels.variants()) do
      local lines = levels.preview(variant)
      assert.are.equal(variant.level - 1, #lines)
      for _, line in ipairs(lines) do
        assert.is_true(#line <= 24, line)
        assert.matches("^%u.*%.$", line)
      end
    end
  end)
end)
