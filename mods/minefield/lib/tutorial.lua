-- The tutorial's pages. The game's own drawing makes their pictures, so the two always look alike.

local cells = require("lib.drawing.cells")
local layout = require("lib.drawing.layout")
local ruler = require("lib.drawing.ruler")
local scene = require("lib.scene")

---@param page table Its `marks` become its pictures, for a terminal and for a browser.
---@return table
local function pictured(page)
  local rows = page.marks
  page.marks = nil
  page.picture = function(screen)
    local still = { color = screen.color, unicode = screen.unicode, mouse = false }
    local lines = ruler.draw(#rows[1], layout.WIDE, 1)
    return table.move(cells.draw(rows, layout.WIDE, still), 1, #rows, #lines + 1, lines)
  end
  page.scene = function()
    return scene.still(rows)
  end
  return page
end

local AIM = "Mines are hidden in the field. Open every other cell to win.\n\n"
local CHORD = "Flags cost nothing.\n\nWhen a number has all its flags, such as a 1 in row 2, "
  .. "column 3, a %s on it opens its other neighbours in one move. If a flag is wrong, that opens "
  .. "a mine."

local SCORING = "Each safe cell scores 10 points, and a win in few moves earns a bonus.\n\n"
  .. "From Beginner up you never have to guess. If you are stuck, %s names a safe cell and "
  .. "says why, and %s opens it; but that game is not ranked."

return {
  pictured {
    text = AIM
      .. "Type a row and then a column: 3 4 opens row 3, column 4. In full screen, click a cell, "
      .. "or move with the arrows and press Enter. Your first cell is always safe.",
    browser = AIM
      .. "Click a cell to open it, or move with the arrows and press Enter. Your first cell is "
      .. "always safe.",
    touch = AIM .. "Tap a cell to open it. Your first cell is always safe.",
    marks = { "#####", "#####", "###2#" },
  },
  pictured {
    text = "A number counts the mines in the eight cells round it.\n\n"
      .. "Say the 1 in row 2, column 2 touches just one hidden cell, in row 3, column 3. That "
      .. "cell must be a mine. And once a number has all its mines, its other neighbours are safe.",
    marks = { "0001#", "0112#", "01###" },
  },
  pictured {
    text = "Mark a mine with flag 3 3, a right-click or Space. Flags cost nothing.\n\n"
      .. "When a number has all its flags, such as a 1 in row 2, column 3, then chord 2 3 opens "
      .. "its other neighbours in one move. So does a click or Enter on it. If a flag is wrong, "
      .. "that opens a mine.",
    browser = "Mark a mine with a right-click or Space. " .. CHORD:format("click"),
    touch = "Hold a finger on a mine to mark it, or turn on Flag and tap. " .. CHORD:format("tap"),
    marks = { "0001#", "0112#", "01F##" },
  },
  { text = SCORING:format("hint", "next"), browser = SCORING:format("Hint", "Next move") },
}
