-- The pictures in a narrow window, in motion, and in words.

local actor = require("tests.actor")
local cylinder = require("lib.cylinder")
local guide = require("lib.guide")
local stage = require("lib.stage")

local art = pack.data("data/art.yaml")

local NARROW = 39

local function size(picture)
  local width, height = 0, 0
  for line in (picture .. "\n"):gmatch("(.-)\n") do
    width, height = math.max(width, #line), height + 1
  end
  return width, height
end

describe("a picture", function()
  it("has a narrow form of every band, which is no taller", function()
    for name, bands in pairs(art) do
      for _, band in ipairs(bands) do
        local width, height = size(band.narrow)
        assert.is_true(width <= NARROW and height <= select(2, size(band.text)), name)
      end
    end
  end)

  it("is one sentence aloud, however many bands it has", function()
    for name, bands in pairs(art) do
      assert.matches('^%u.*%."?$', bands[1].alt)
      for index = 2, #bands do
        assert.is_nil(bands[index].alt, name)
      end
    end
  end)

  it("of the chambers fits a narrow window", function()
    local pull = { chamber = 6, fired = false }
    local bands = { cylinder.loaded(3), cylinder.opened(3, pull), cylinder.tried(5, true) }
    for _, band in ipairs(bands) do
      assert.is_true(size(band.narrow) <= NARROW)
      assert.matches("(@)", band.narrow, 1, true)
    end
  end)
end)

describe("the spin", function()
  it("moves in every frame, within a narrow window and the height of its still", function()
    local frames = cylinder.frames(2)
    assert.unique(frames)
    for _, frame in ipairs(frames) do
      local width, height = size(frame)
      assert.is_true(width <= NARROW)
      assert.are.equal(select(2, size(art.spinning[2].text)), height)
    end
  end)

  it("begins with the bullets that were loaded, and ends with none in view", function()
    for bullets = 1, 3 do
      local frames = cylinder.frames(bullets)
      assert.are.equal(bullets, select(2, frames[1]:gsub("@", "")))
      assert.are.equal(6, select(2, frames[#frames]:gsub("%?", "")))
    end
  end)

  it("hands the host a narrow form of each band, and frames for the cylinder alone", function()
    local drawn = {}
    stub(ui, "clear")
    stub(ui, "say")
    stub(ui, "art", function(_, style)
      drawn[#drawn + 1] = { style.narrow, style.frames }
    end)
    stage.spin(2)
    assert.are.same({
      { art.spinning[1].narrow },
      { art.spinning[2].narrow, cylinder.frames(2) },
      { art.spinning[3].narrow },
    }, drawn)
  end)
end)

describe("a listener", function()
  local function listen(variant, chamber)
    local screen = { spoken = true }
    return harness.game("roulette", { variant = variant, rolls = { chamber }, screen = screen })
  end

  it("hears which chamber came up, and no art", function()
    local game = actor.say(listen("medium", 2), "1", "s", "")
    assert.matches("Chamber 2 of 6 came up, and it was loaded.", game.last, 1, true)
    assert.is_nil(game.text:find("[|#@]"))
  end)

  it("wins the encore by banking once the odds that are said reach 1 in 4", function()
    local screen = { spoken = true }
    local game =
      harness.game("roulette", { variant = "encore", rolls = { 2, 6, 3 }, screen = screen })
    while not game.outcome do
      local chambers = tonumber(game.last:match("1 chance in (%d) of a BANG"))
      if chambers then
        actor.say(game, chambers > 4 and "p" or "b")
      else
        actor.say(game, game.last:find("The cylinder is waiting") and "s" or "")
      end
    end
    assert.are.same({ won = true, score = 45, text = "Clean acts: 2 of 3." }, game.outcome)
    assert.matches("That was pull 2 of 6.", game.text, 1, true)
    assert.is_nil(game.text:find("[|#@]"))
  end)
end)

describe("the lobby", function()
  it("has a banner and tutorial pictures of at most 36 columns", function()
    local pictures = { guide.banner }
    for index, page in ipairs(guide.lessons) do
      pictures[index + 1] = page.picture
    end
    for _, picture in ipairs(pictures) do
      for _, line in ipairs(picture) do
        assert.is_true(#line <= 36, line)
      end
    end
  end)

  it("leaves the wrapping of its rules and tutorial to the host", function()
    assert.is_nil(guide.lobby_rules:find("[^\n]\n[^\n]"))
    for _, page in ipairs(guide.lessons) do
      assert.is_nil(page.text:find("[^\n]\n[^\n]"))
    end
  end)
end)
