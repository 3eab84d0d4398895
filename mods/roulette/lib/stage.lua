-- Puts things on the screen. Each prompt gets a cleared screen of its own, which fits 80x24.

local rules = require("lib.rules")

local art = pack.data("data/art.yaml")

local stage = {}

---Clears the screen and draws a picture.
---@param name string A key of data/art.yaml.
function stage.scene(name)
  ui.clear()
  for _, band in ipairs(art[name] or error("data/art.yaml has no picture called " .. name)) do
    ui.art(band.text, { fg = band.fg, bg = band.bg, bold = band.bold })
  end
  ui.say("")
end

---Narrates a paragraph slowly, putting `names.victim` for "{victim}" and so on.
---@param text string
---@param names? table<string, string>
function stage.narrate(text, names)
  ui.say((text:gsub("{(%a+)}", names or {})), { slow = true })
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
  local chambers = {}
  for index = 1, rules.CHAMBERS do
    chambers[tostring(index)] = index <= bullets and "@" or " "
  end
  ui.clear()
  ui.art((art.cylinder[1].text:gsub("%d", chambers)), { fg = art.cylinder[1].fg })
  ui.say("")
end

---Shows the chambers in a row, and marks the one that came up.
---@param bullets integer
---@param pull Pull
function stage.chambers(bullets, pull)
  local row = {}
  for index = 1, rules.CHAMBERS do
    local shape = index == pull.chamber and ">(%s)<" or " (%s) "
    row[index] = shape:format(index <= bullets and "@" or " ")
  end
  ui.art("The cylinder: " .. table.concat(row))
end

---@param tally Tally
function stage.tally(tally)
  local line = "Pulls won: %d   Lost: %d   Score: %d"
  ui.say(line:format(tally.won, tally.lost, tally.score), { fg = "cyan", bold = true })
end

return stage
