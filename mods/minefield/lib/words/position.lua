-- Tells the whole position, a fact or a row to a line.
--
-- `/look` picks lines by their words, so only a row's own lines say "row 3", and only one line
-- says "tried".

local phrases = require("lib.words.phrases")
local rules = require("lib.rules")
local shown = require("lib.shown")

local position = {}

local HOW_TO_MOVE = "To open a cell, type its row and column, such as 3 4. "
  .. "Put flag before them to mark a mine, or chord to open round a number."

---@param field Field
---@return string
local function tried(field)
  if field.tried == "" then
    return "Tried: nothing yet."
  end
  local cells = field.tried:sub(1, -2):gsub("[ ,]", { [" "] = "; ", [","] = " " })
  return ("Tried, by row and column: %s."):format(cells)
end

---@param field Field
---@return string
function position.tell(field)
  local size = "The field has %d rows, %d columns and %s."
  local lines = {
    size:format(field.height, field.width, phrases.several(field.mines, "mine")),
    ("%s planted, and %s left to open."):format(
      phrases.several(shown.flags(field), "flag"),
      phrases.several(rules.safe_left(field), "safe cell")
    ),
    ("The score is %d%s."):format(rules.points(field), rules.won(field) and ", plus a bonus" or ""),
  }
  if field.opened == 0 and field.flags == 0 and not field.blast then
    lines[#lines + 1] = "Every cell is hidden."
  else
    for row, marks in ipairs(shown.rows(field)) do
      lines[#lines + 1] = ("Row %d: %s."):format(row, phrases.row(marks))
    end
  end
  lines[#lines + 1] = tried(field)
  if field.row then
    lines[#lines + 1] = ("Row %d is chosen, and waits for its column."):format(field.row)
  end
  lines[#lines + 1] = not shown.is_over(field) and HOW_TO_MOVE or nil
  return table.concat(lines, "\n")
end

return position
