-- Windows of fewer than 80 columns.

local rules = require("lib.rules")
local tutorial = require("lib.tutorial")
local variants = require("lib.variants")
local view = require("lib.view")

local function spans_of(line)
  return type(line) == "string" and { { text = line } } or line
end

local function text_of(line)
  local text = ""
  for _, span in ipairs(spans_of(line)) do
    text = text .. span.text
  end
  return text
end

local function widest(lines)
  local width = 0
  for _, line in ipairs(lines) do
    width = math.max(width, utf8.len(text_of(line)))
  end
  return width
end

---Every mix of colour, Unicode and mouse.
local function screens(width)
  local list = {}
  for bits = 0, 7 do
    local screen = { width = width, height = bits >= 4 and 19 or 21, seconds = 3675 }
    screen.color, screen.unicode, screen.mouse = bits % 2 == 1, bits % 4 >= 2, bits >= 4
    list[#list + 1] = screen
  end
  return list
end

---A field whose figures are as long as they get.
local function late(variant, left)
  local field = rules.setup(variant)
  field.flags, field.tried = variant.mines, ("16,30 "):rep(50)
  field.opened = math.max(1, rules.safe_left(field) - left)
  return field
end

local function narrow(variant, mouse)
  local screen = { width = 40, height = mouse and 19 or 21, mouse = mouse, unicode = false }
  return harness.game("minefield", { variant = variant, screen = screen })
end

describe("a narrow window", function()
  for _, variant in ipairs(variants.LISTED) do
    it(("holds all of %s, from start to win"):format(variant.id), function()
      for _, width in ipairs { 40, 41, 52, 64, 79 } do
        for _, screen in ipairs(screens(width)) do
          for _, field in ipairs { rules.setup(variant), late(variant, 100), late(variant, 0) } do
            local lines = view.draw(field, screen)
            assert.is_true(widest(lines) <= width and #lines <= screen.height)
          end
        end
      end
    end)

    it(("keeps %s still under the mouse as the tally grows"):format(variant.id), function()
      local screen = { width = 40, height = 19, mouse = true, color = true }
      local first = view.draw(rules.setup(variant), screen)
      screen.seconds = 3675
      local later = view.draw(late(variant, 1), screen)
      assert.are.same({ widest(first), #first }, { widest(later), #later })
    end)
  end

  it("holds a custom field of any width", function()
    for columns = 5, 30 do
      local variant = variants.custom(("%dx16/%d"):format(columns, columns * 4))
      for _, screen in ipairs(screens(40)) do
        screen.selected = "1 " .. columns
        assert.is_true(widest(view.draw(late(variant, 100), screen)) <= 40)
      end
    end
  end)

  it("has expert's columns in named groups of five", function()
    local game = narrow("expert", false)
    game:send("flag 1 12")
    assert.matches("^   1%-%-%-5 6%-%-10 11%-15 16%-20 21%-25 26%-30", game.view[1])
    assert.matches("^ 1 ##### ##### #F### ##### ##### #####", game.view[2])
  end)

  it("gives each packed cell its own target", function()
    local screen = { width = 40, height = 19, mouse = true }
    local targets = ""
    for _, span in ipairs(view.draw(rules.setup(variants.custom("21x16/9")), screen)[3]) do
      targets = targets .. (span.target and span.target:match("^2 (%d+)$") .. "," or "|")
    end
    assert.matches("|1,2,3,4,5,|6,7,8,9,10,|11,12,13,14,15,|16,17,18,19,20,|21,|", targets)
  end)

  it("points at the cursor's row and column where there is no room for brackets", function()
    local game = narrow("expert", true)
    for column = 11, 15 do
      game:gesture { kind = "click", target = "2 " .. column, button = "right" }
      assert.are.equal(game.view[3]:match(".*()F"), game.view[1]:match("()v"))
      assert.matches(tostring(column), game.view[1])
      assert.matches("#<", game.view[3])
    end
  end)

  it("numbers intermediate's columns on one line if the tally needs the other", function()
    assert.matches(" 8 9  11  13  15", narrow("intermediate", true).view[1])
    assert.matches(" 8 9 0 1 2 3 4 5 6", narrow("intermediate", false).view[2])
  end)

  it("has the whole tally below the field", function()
    local game = narrow("expert", true)
    game:send("8 15")
    assert.matches("Mines 99  Flags 0  To open %d+  0:00", game.view[18])
    assert.matches("Score %d+  Tried 8,15", game.view[19])
  end)

  it("holds the tutorial's pictures", function()
    for _, screen in ipairs(screens(40)) do
      for page = 1, 3 do
        local lines = tutorial[page].picture(screen)
        assert.are.same({ 19, 4 }, { widest(lines), #lines })
      end
    end
  end)
end)
