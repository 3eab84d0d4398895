-- The tutorial's pages and their pictures.

local tutorial = require("lib.tutorial")

local function rows(page, screen)
  local found = {}
  for row, spans in ipairs(page.picture(screen)) do
    found[row] = ""
    for _, span in ipairs(spans) do
      found[row] = found[row] .. span.text
    end
  end
  return found
end

describe("the tutorial", function()
  it("leaves all wrapping to the host", function()
    for _, page in ipairs(tutorial) do
      local text = type(page) == "table" and page.text or page
      assert.is_nil(text:find("[^\n]\n[^\n]"))
      assert.is_nil(text:find("  "))
    end
  end)

  it("has pictures that fit a narrow window, in ASCII when they must", function()
    for number = 1, 3 do
      for width = 36, 42 do
        for _, row in ipairs(rows(tutorial[number], { width = width, color = true })) do
          assert.is_true(#row <= width)
          assert.is_nil(row:find("[\128-\255]"))
        end
      end
    end
  end)

  it("shows the cards that its examples speak of", function()
    assert.matches("^ .5H.* .KC.* .JH", rows(tutorial[2], { width = 80 })[2])
    assert.matches("4D.*AS.*empty", table.concat(rows(tutorial[3], { width = 80 })))
  end)
end)
