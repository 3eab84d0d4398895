-- The small pictures: a level's preview, the tutorial's trays and the banner.

local levels = require("lib.levels")
local miniature = require("lib.miniature")
local rules = require("lib.rules")
local text = require("lib.text")
local tutorial = require("lib.tutorial")

local function drawn(lines, width, height)
  local rows = {}
  for index, line in ipairs(lines) do
    rows[index] = ""
    for _, span in ipairs(line) do
      rows[index] = rows[index] .. span.text
    end
    assert.is_true(utf8.len(rows[index]) <= width)
  end
  assert.is_true(#rows <= height)
  return table.concat(rows, "\n")
end

for _, color in ipairs { true, false } do
  for _, unicode in ipairs { true, false } do
    local screen = { width = 40, height = 19, color = color, unicode = unicode }
    describe(("with color %s and unicode %s"):format(tostring(color), tostring(unicode)), function()
      it("a preview has every block and the exit, within 24 by 12", function()
        for _, level in ipairs(levels.all()) do
          local picture, exits = drawn(miniature.of(level.layout, screen), 24, 12):gsub("EXIT", "")
          assert.are.equal(1, exits)
          assert.is_true(unicode or not picture:find("[\128-\255]"))
          for name in level.layout:gmatch("%u") do
            assert.matches(name, picture)
          end
        end
      end)

      it("the tutorial's pictures fit the 36 columns that a lobby has of 40", function()
        for page = 1, 2 do
          assert.matches("EXIT.*EXIT", drawn(tutorial[page].picture(screen), 36, 12))
        end
      end)
    end)
  end
end

describe("the tutorial", function()
  it("pictures the move that it explains", function()
    local screen, start = { unicode = true }, levels.all()[9].layout
    assert.matches('"g dl"', tutorial[2].text)
    local expected = miniature.pair(start, rules.slide(start, "G", "dl"), screen)
    assert.are.same(expected, tutorial[2].picture(screen))
  end)

  it("has every page of the text", function()
    assert.are.equal(#text.tutorial, #tutorial)
  end)
end)

describe("the banner", function()
  it("is ASCII, within 36 by 5", function()
    assert.is_true(#text.banner <= 5)
    for _, line in ipairs(text.banner) do
      assert.is_true(#line <= 36 and not line:find("[^ -~]"))
    end
  end)
end)
