-- The picture, the mouse and the keys.

local levels = require("lib.levels")
local view = require("lib.view")

local CLASSIC = "BAAC/BAAC/DEEF/DGHF/I..J"
local ROOMY = "AA../AA../..../BB../...C"

local function open(variant, screen)
  return harness.game("klotski", { variant = variant, screen = screen })
end

local function click(game, target, button)
  return game:gesture { kind = "click", button = button or "left", target = target }
end

local function drag(game, from, to)
  return game:gesture { kind = "drag", from = from, to = to }
end

local function press(game, ...)
  for _, key in ipairs { ... } do
    assert.is_true((game:gesture { kind = "key", key = key }))
  end
end

local function why(done, reason)
  assert.is_false(done)
  return reason
end

describe("clicking", function()
  it("selects a block by any of its cells, and is no move", function()
    local game = open(CLASSIC)
    click(game, "2,3")
    assert.are.same({ "A", 0 }, { game.selected, game.moves })
    click(game, "2,3", "right")
    assert.is_nil(game.selected)
  end)

  it("lets the arrows slide the block, all in one move", function()
    local game = open(CLASSIC)
    click(game, "4,2")
    press(game, "down", "right")
    assert.are.same({ "BAAC/BAAC/DEEF/D.HF/I.GJ", 1 }, { game.state.layout, game.moves })
    assert.matches("blocked by J", why(game:gesture { kind = "key", key = "right" }))
  end)

  it("sends the selected block to a gap, by the shortest way", function()
    local game = open(ROOMY)
    assert.matches("Choose a block first", why(click(game, "1,3")))
    click(game, "1,1")
    click(game, "1,3")
    assert.are.equal(".AA./.AA./..../BB../...C", game.state.layout)
  end)
end)

describe("dragging", function()
  it("takes a block round a corner", function()
    local game = open(CLASSIC)
    drag(game, "4,2", "5,3")
    assert.are.equal("BAAC/BAAC/DEEF/D.HF/I.GJ", game.state.layout)
  end)

  it("puts the cell that is held where it is let go", function()
    local game = open(ROOMY)
    drag(game, "1,1", "1,2")
    assert.are.equal(".AA./.AA./..../BB../...C", game.state.layout)
    drag(game, "1,2", "2,3")
    assert.are.equal("..../..AA/..AA/BB../...C", game.state.layout)
  end)

  it("covers the gap as best it can when that cell won't fit there", function()
    local game = open(ROOMY)
    drag(game, "4,1", "4,4")
    assert.are.equal("AA../AA../..../..BB/...C", game.state.layout)
  end)

  it("wins a level, with the big block dropped on the exit", function()
    local game = open("1")
    drag(game, "5,2", "5,1")
    assert.matches("Only the big block", why(drag(game, "5,3", "exit")))
    drag(game, "5,3", "5,4")
    drag(game, "3,2", "exit")
    assert.are.equal(3, game.outcome.score)
  end)

  it("says why nothing moved", function()
    local game = open(CLASSIC)
    assert.matches("blocked on every side", why(drag(game, "1,2", "5,2")))
    assert.matches("can't get there", why(drag(game, "4,2", "1,1")))
    assert.matches("inside the tray", why(drag(game, "4,2", nil)))
    assert.matches("no block there", why(drag(game, "5,2", "5,3")))
    assert.are.same({ CLASSIC, 0 }, { game.state.layout, game.moves })
  end)
end)

describe("the keys alone", function()
  it("go forwards and backwards through the blocks that can move", function()
    local game, seen = open(CLASSIC), ""
    for _, key in ipairs { "space", "space", "space", "space", "space", "enter", "enter" } do
      press(game, key)
      seen = seen .. game.selected
    end
    assert.are.equal("GHIJGJI", seen)
  end)

  it("select before they slide", function()
    local game = open(CLASSIC)
    assert.matches("No block can go up", why(game:gesture { kind = "key", key = "up" }))
    press(game, "left")
    assert.are.same({ "J", 0 }, { game.selected, game.moves })
  end)

  it("say when the tray is jammed", function()
    local game = open("AABB/AABB/CCDE/F.DE/FGGG")
    assert.matches("No block can move", why(game:gesture { kind = "key", key = "space" }))
  end)

  it("leave letters for typing", function()
    local game = open(CLASSIC)
    game:gesture { kind = "key", key = "g" }
    assert.are.same({ CLASSIC }, { game.state.layout, game.selected })
  end)

  it("win a level", function()
    local game = open("1")
    for _, move in ipairs { { "H", "left" }, { "I", "right" }, { "A", "down" } } do
      while game.selected ~= move[1] do
        press(game, "space")
      end
      press(game, move[2])
    end
    assert.is_true(game.outcome.won)
  end)
end)

describe("the picture", function()
  for _, look in ipairs { { true, true }, { true, false }, { false, true }, { false, false } } do
    local color, unicode = look[1], look[2]
    it(
      ("fits 80x19 and shows all, color %s, unicode %s"):format(tostring(color), tostring(unicode)),
      function()
        local screen = { width = 80, height = 19, color = color, unicode = unicode, mouse = true }
        local game = open("29", screen)
        click(game, "4,2")
        assert.is_true(#game.view <= 19)
        for _, line in ipairs(game.view) do
          assert.is_true(utf8.len(line) <= 80)
          assert.is_true(unicode or not line:find("[\128-\255]"))
        end
        local picture = table.concat(game.view, "\n")
        for _, part in ipairs { "EXIT", "[G]", " A ", " J ", "the classic", "moves: 81", "Drag" } do
          assert.matches(part, picture, 1, true)
        end
      end
    )
  end

  it("grows with the screen, up to a point", function()
    assert.are.equal(29, #open(CLASSIC, { width = 120, height = 30 }).view)
    assert.are.equal(39, #open(CLASSIC, { width = 300, height = 100 }).view)
  end)

  it("drops the notes under 40 columns", function()
    local picture = table.concat(open(CLASSIC, { width = 39, height = 40 }).view, "\n")
    assert.matches("EXIT", picture)
    assert.is_nil(picture:find("Bring"))
  end)

  it("reminds a player with no mouse how to type", function()
    local lines = open(CLASSIC).view
    assert.matches("g down", lines[#lines])
  end)

  it("puts a target on every cell and on the exit", function()
    local screen = { width = 80, height = 19, color = true, unicode = true }
    local under = {}
    for _, line in ipairs(view.draw(open(CLASSIC).state, screen)) do
      for _, span in ipairs(line) do
        under[span.target or ""] = (under[span.target or ""] or "") .. span.text
      end
    end
    assert.matches("EXIT", under.exit)
    assert.matches("G", under["4,2"])
    for cell = 0, 19 do
      assert.are.equal(18, utf8.len(under[math.floor(cell / 4) + 1 .. "," .. cell % 4 + 1]))
    end
  end)
end)

describe("at 40 columns", function()
  local TRAY_WIDTH = 29

  local function notes_of(game)
    local words = ""
    for row = 1, #game.view - 1 do
      local line = game.view[row]
      words = words .. " " .. line:sub(utf8.offset(line, TRAY_WIDTH + 1) or #line + 1)
    end
    return words:gsub(" +", " "):match("^ ?(.-) ?$")
  end

  for _, mouse in ipairs { true, false } do
    it("every level fits, with no word cut, mouse " .. tostring(mouse), function()
      local screen = { width = 40, height = 19, mouse = mouse, color = mouse, unicode = mouse }
      for _, level in ipairs(levels.all()) do
        local game = open(level.id .. " in 999", screen)
        game:send(game.prompt.options[1])
        assert.is_true(#game.view <= 19)
        for _, line in ipairs(game.view) do
          assert.is_true(utf8.len(line) <= 40)
        end
        local notes = "%s Fewest moves: %d Limit: 999 Bring A to the exit. %s slides on for free."
        assert.are.equal(notes:format(level.name, level.optimum, game.state.last), notes_of(game))
        assert.matches(mouse and "^Drag.*arrows%." or '^Type.*"hint"%.', game.view[#game.view])
      end
    end)
  end
end)
