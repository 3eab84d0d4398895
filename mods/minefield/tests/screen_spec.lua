-- Drawing, clicks and keys.

local fields = require("tests.fields")
local view = require("lib.view")

local function full_screen()
  local screen = { width = 80, height = 19, mouse = true, color = false, unicode = false }
  return harness.game("minefield", { state = fields.laid(fields.CLASSIC), screen = screen })
end

local function click(game, target, button)
  return game:gesture { kind = "click", target = target, button = button or "left" }
end

local function press(game, ...)
  for _, key in ipairs { ... } do
    assert(game:gesture { kind = "key", key = key })
  end
end

local function size(lines)
  local width = 0
  for _, line in ipairs(lines) do
    width = math.max(width, utf8.len(line))
  end
  return width, #lines
end

describe("the picture", function()
  local variants = { "classic", "beginner", "intermediate", "expert", "20x8/9", "15x8/9" }
  for _, variant in ipairs(variants) do
    it(("of %s fits 80x19 on any terminal, in ASCII if it must"):format(variant), function()
      for bits = 0, 7 do
        local screen = { width = 80, height = 19 }
        screen.color, screen.unicode, screen.mouse = bits % 2 == 1, bits % 4 >= 2, bits >= 4
        local game = harness.game("minefield", { variant = variant, screen = screen })
        game:send("flag 1 1")
        game:send("3 3")
        local width, height = size(game.view)
        assert.is_true(width <= 80 and height <= 19)
        assert.is_true(screen.unicode or not table.concat(game.view):find("[\128-\255]"))
      end
    end)
  end

  it("grows with the window", function()
    local screen = { width = 120, height = 40, color = true }
    local game = harness.game("minefield", { variant = "beginner", screen = screen })
    assert.is_true(#game.view > 27)
  end)

  it("keeps the latest cells tried when there is no room for all", function()
    local state = fields.laid(fields.CLASSIC)
    state.tried = "1,1 " .. ("2,2 "):rep(60) .. "3,3 "
    local text = table.concat(harness.game("minefield", { state = state }).view, "\n")
    assert.matches("%.%.%..*3,3", text)
    assert.is_nil(text:find("1,1"))
  end)

  it("says how to see all the cells tried just when it cuts the list", function()
    for variant, width in pairs { classic = 80, expert = 80, daily = 40, intermediate = 40 } do
      local screen = { width = width, height = 19, mouse = true }
      local state = harness.game("minefield", { variant = variant }).state
      for count = 0, 60 do
        state.tried = ("2,2 "):rep(count)
        local game = harness.game("minefield", { state = state, screen = screen })
        local text = table.concat(game.view, "\n")
        local is_cut = select(2, text:gsub("2,2", "")) < count
        assert.are.equal(is_cut, text:find("/look tried.*shows all") ~= nil)
      end
    end
  end)

  it("has a clock, but not in a pipe", function()
    local function picture(screen)
      return table.concat(harness.game("minefield", { screen = screen }).view, "\n")
    end
    assert.matches("Time    0:00", picture { mouse = true })
    assert.matches("Time    1:15", picture { seconds = 75 })
    assert.matches("Time    1:01:05", picture { seconds = 3665 })
    assert.is_nil(picture({}):find("Time"))
  end)

  it("marks a row that waits for its column", function()
    local game = full_screen()
    game:send("4")
    assert.matches(" 4>|", table.concat(game.view, "\n"))
  end)

  it("gives each cell a target, and each background a foreground", function()
    local screen = { width = 80, height = 19, color = true, unicode = true, mouse = true }
    local area = {}
    for _, line in ipairs(view.draw(fields.laid(fields.CLASSIC), screen)) do
      for _, span in ipairs(type(line) == "table" and line or {}) do
        if type(span) == "table" and span.bg then
          assert.is_string(span.fg)
          area[span.target] = (area[span.target] or 0) + utf8.len(span.text)
        end
      end
    end
    for index = 0, 24 do
      assert.are.equal(7 * 3, area[("%d %d"):format(math.floor(index / 5) + 1, index % 5 + 1)])
    end
  end)

  it("brackets the cursor in the last column of expert", function()
    local screen = { width = 80, height = 19, mouse = true, color = false, unicode = false }
    local game = harness.game("minefield", { variant = "expert", screen = screen })
    click(game, "1 30", "right")
    assert.matches("# #%[F%] Mines", game.view[3])
  end)
end)

describe("the mouse", function()
  it("opens with a click, flags with a right-click and chords on a number", function()
    local game = full_screen()
    click(game, "1 1")
    click(game, "3 4", "right")
    click(game, "3 3")
    assert.are.same({ "001##", "0022#", "111F#", "#222#", "#####" }, game.state.seen)
    click(game, "3 4", "right")
    assert.are.equal(0, game.state.flags)
  end)

  it("says why a click does nothing", function()
    local game = full_screen()
    click(game, "1 1")
    assert.matches("needs 1 flag", select(2, click(game, "3 3")))
    click(game, "3 4", "right")
    assert.matches("There is a flag", select(2, click(game, "3 4")))
  end)

  it("opens nothing by a drag", function()
    local game = full_screen()
    assert.matches("same cell", select(2, game:gesture { kind = "drag", from = "1 4", to = "1 5" }))
    assert.are.equal(0, game.moves)
  end)
end)

describe("the keys", function()
  it("move a cursor that starts in the middle and wraps round the edges", function()
    local game = full_screen()
    assert.matches("3 | # | # |%[#%]|", table.concat(game.view, "\n"))
    press(game, "up", "right", "right", "right")
    assert.are.equal("2 1", game.selected)
    assert.matches("2 |%[#%]|", table.concat(game.view, "\n"))
  end)

  it("open with Enter, flag with Space and chord on a number", function()
    local game = full_screen()
    press(game, "enter", "right", "space", "left", "enter", "down")
    assert.are.same({ "001##", "0022#", "111F#", "#222#", "#####" }, game.state.seen)
  end)

  it("leave letters and digits for typing", function()
    local game = full_screen()
    press(game, "f", "3")
    assert.is_nil(game.selected)
    assert.are.same(fields.laid(fields.CLASSIC), game.state)
  end)
end)
