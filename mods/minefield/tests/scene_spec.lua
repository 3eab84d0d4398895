-- The field in a browser.

local fields = require("tests.fields")
local scene = require("lib.scene")

local SCREENS = {
  phone = { pixel_width = 320, pixel_height = 368 },
  desktop = { pixel_width = 1000, pixel_height = 575 },
}

local function laid(picture)
  return harness.game("minefield", { state = fields.laid(picture) })
end

local function find(shapes, field, value)
  for _, shape in ipairs(shapes) do
    if shape[field] == value then
      return shape
    end
  end
end

local function tap(game, label, button)
  local tile = find(game.scene, "label", label)
  assert(game:gesture { kind = "click", target = tile.target, button = button or "left" })
end

local function image(game, target)
  return find(game.scene, "target", target).image
end

describe("the scene", function()
  for name, screen in pairs(SCREENS) do
    it("holds any field on a " .. name .. ", and keeps its size in play", function()
      for _, variant in ipairs { "classic", "intermediate", "expert", "5x16/9", "30x5/9" } do
        local game = harness.game("minefield", { variant = variant, seed = 1 })
        local before = scene.draw(game.state, screen)
        game:send("3 3")
        local shapes = scene.draw(game.state, screen)
        assert.are.same({ before.width, before.height }, { shapes.width, shapes.height })
        assert.is_true(#shapes <= game.state.width * game.state.height + 60)
        for _, shape in ipairs(shapes) do
          assert.is_true(shape.x >= 0 and shape.x + shape.width <= shapes.width)
          assert.is_true(shape.y >= 0 and shape.y + shape.height <= shapes.height)
        end
      end
    end)
  end

  it("opens on a tap, flags on a long press, and chords on a number", function()
    local game = laid(fields.CLASSIC)
    tap(game, "1,5: hidden")
    tap(game, "1,4: hidden", "right")
    assert.are.same({ "art/1.svg", "art/flag.svg" }, { image(game, "1 5"), image(game, "1 4") })
    tap(game, "1,5: 1")
    assert.are.equal("art/2.svg", image(game, "2 5"))
    assert.are.same({ "Score", "30" }, game.scene.counts[4])
  end)

  it("is the same wherever the hidden mines lie", function()
    local one, other = laid(fields.CLASSIC), laid { "...*.", ".....", "*....", "**...", "*...." }
    for _, game in ipairs { one, other } do
      game:send("1 5")
      game:send("flag 3 4")
    end
    assert.are.same(one.scene, other.scene)
  end)

  it("shows the blast, the other mines and a wrong flag after a loss", function()
    local game = laid(fields.CLASSIC)
    game:send("flag 1 1")
    game:send("1 4")
    local shapes = scene.draw(game.state, SCREENS.phone)
    assert.are.equal("art/blast.svg", find(shapes, "label", "1,4: exploded mine").image)
    assert.are.equal("art/mine.svg", find(shapes, "label", "3,4: mine").image)
    assert.are.equal("art/wrong_flag.svg", find(shapes, "label", "1,1: wrong flag").image)
  end)

  it("has a cursor only where there is a selection", function()
    local field = fields.laid(fields.CLASSIC)
    assert.is_nil(find(scene.draw(field, SCREENS.phone), "key", "cursor"))
    local shapes = scene.draw(field, { pixel_width = 320, pixel_height = 368, selected = "2 4" })
    local cursor, tile = find(shapes, "key", "cursor"), find(shapes, "target", "2 4")
    assert.are.same({ tile.x, tile.y }, { cursor.x, cursor.y })
  end)

  it("lists every cell tried in the classic field", function()
    local field, listed = fields.laid(fields.CLASSIC), ""
    field.tried = ("2,2 "):rep(25)
    for _, shape in ipairs(scene.draw(field, SCREENS.phone)) do
      listed = listed .. (shape.text or "") .. " "
    end
    assert.are.equal(25, select(2, listed:gsub("2,2", "")))
  end)

  it("puts its cursor on a hint's cell", function()
    local game = harness.game("minefield", { variant = "beginner", screen = { mouse = true } })
    game:send("5 5")
    game:send("hint")
    assert.are.equal(game.text:match("Hint: (%d+ %d+)"), game.selected)
    assert.truthy(find(game.scene, "key", "cursor"))
  end)

  it("keeps the latest cells tried when there is no room for all", function()
    local field = harness.game("minefield", { variant = "expert" }).state
    field.tried = "1,1 " .. ("2,2 "):rep(20) .. "3,3 "
    local shapes = scene.draw(field, SCREENS.phone)
    assert.matches("^Tried %.%.%. [2, ]+ 3,3$", shapes[#shapes].text)
  end)
end)
