-- The glyph and the colours of each mark, and the style of labels.

local grid = require("lib.grid")
local shown = require("lib.shown")

local paint = {}

local ASCII = { ["0"] = "." }
local UNICODE = { [grid.HIDDEN] = "■", ["0"] = "·", [grid.FLAG] = "⚑" }
-- In colour the ground shows what is hidden, and a quieter lawn lets the numbers stand out.
local ASCII_TILES = { [grid.HIDDEN] = ".", ["0"] = " " }
local UNICODE_TILES = { [grid.HIDDEN] = "·", ["0"] = " ", [grid.FLAG] = "⚑" }

-- Each ground is a chequer of two shades, all of them in the 256-colour palette.
local LAWN, SOIL, FIRE =
  { "#87d75f", "#5faf5f" }, { "#ffffd7", "#ffd7af" }, { "#d70000", "#d70000" }

---The ground under the cursor.
paint.CURSOR = "#ffd700"

---For each mark, its ink and its ground.
paint.MARKS = {
  [grid.HIDDEN] = { "#005f00", LAWN },
  [grid.FLAG] = { "#af0000", LAWN },
  [grid.MINE] = { "#ffffff", { "#303030", "#444444" } },
  [grid.BLAST] = { "#ffff00", FIRE },
  [shown.WRONG_FLAG] = { "#af0000", SOIL },
  ["0"] = { "#000000", SOIL },
  ["1"] = { "#0000d7", SOIL },
  ["2"] = { "#005f00", SOIL },
  ["3"] = { "#d70000", SOIL },
  ["4"] = { "#5f0087", SOIL },
  ["5"] = { "#870000", SOIL },
  ["6"] = { "#005f87", SOIL },
  ["7"] = { "#000000", SOIL },
  ["8"] = { "#585858", SOIL },
}

---The glyphs of the marks that don't stand for themselves.
---@param screen Screen
---@return table<string, string>
function paint.glyphs(screen)
  if screen.color then
    return screen.unicode and UNICODE_TILES or ASCII_TILES
  end
  return screen.unicode and UNICODE or ASCII
end

---@param text string
---@param chosen? boolean
---@return Span
function paint.label(text, chosen)
  return { text = text, fg = chosen and "magenta" or "cyan", bold = chosen }
end

return paint
