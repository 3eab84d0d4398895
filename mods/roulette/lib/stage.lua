-- Puts things on the screen. Each prompt gets a cleared screen of its own, which fits 80x24.

local cylinder = require("lib.cylinder")

---@class Band A picture, or a strip of one, in a single style.
---@field text string
---@field narrow? string Drawn in its place in a window under 80 columns.
---@field alt? string Said in its place to a screen reader.
---@field scene? Scene Drawn in its place in a browser.
---@field fg? string
---@field bg? string
---@field bold? boolean

local art = pack.data("data/art.yaml")

local stage = {}

---@param band Band
---@param image? string|false What a browser shows in its place: a file of art/, or nothing.
---@param frames? string[] Shown in turn, before the band takes their place.
function stage.draw(band, image, frames)
  ui.art(band.text, {
    fg = band.fg,
    bg = band.bg,
    bold = band.bold,
    narrow = band.narrow,
    alt = band.alt,
    image = image and ("art/%s.svg"):format(image),
    scene = band.scene,
    frames = frames,
  })
end

---Clears the screen and draws a picture.
---@param name string A key of data/art.yaml.
function stage.scene(name)
  ui.clear()
  for index, band in ipairs(art[name] or error("data/art.yaml has no picture called " .. name)) do
    stage.draw(band, index == 1 and (name == "title" and "cover" or name))
  end
  ui.say("")
end

---Narrates a paragraph slowly, putting `names.victim` for "{victim}" and so on.
---@param text string
---@param names? table<string, string>
---@param browser? string Narrated in its place in a browser.
function stage.narrate(text, names, browser)
  ---@param words string
  ---@return string
  local function named(words)
    return (words:gsub("{(%a+)}", names or {}))
  end
  ui.say(named(text), { slow = true, browser = browser and named(browser) })
  ui.say("")
end

---Announces a result, in the colour of how it went for the player.
---@param text string
---@param good boolean
function stage.announce(text, good)
  ui.say(text, { fg = good and "green" or "red", bold = true })
end

---Clears the screen and draws the cylinder, with its bullets in view.
---@param bullets integer
function stage.cylinder(bullets)
  ui.clear()
  stage.draw(cylinder.loaded(bullets), "cylinder_" .. bullets)
  ui.say("")
end

---Clears the screen and spins the cylinder, between two bands of arrows.
---@param bullets integer
function stage.spin(bullets)
  local above, blur, below = table.unpack(art.spinning)
  ui.clear()
  stage.draw(above, "spinning")
  stage.draw(blur, false, cylinder.frames(bullets))
  stage.draw(below, false)
  ui.say("")
end

---Shows the chambers in a row, and marks the one that came up.
---@param bullets integer
---@param pull Pull
function stage.chambers(bullets, pull)
  stage.draw(cylinder.opened(bullets, pull))
end

---@param tally Tally
function stage.tally(tally)
  local line = "Pulls won: %d   Lost: %d   Score: %d"
  ui.say(line:format(tally.won, tally.lost, tally.score), { fg = "cyan", bold = true })
end

return stage
