-- Puts the picture together: the field, its tally and a reminder of how to move.

local cells = require("lib.drawing.cells")
local gestures = require("lib.gestures")
local grid = require("lib.grid")
local layout = require("lib.drawing.layout")
local ruler = require("lib.drawing.ruler")
local shown = require("lib.shown")
local tally = require("lib.drawing.tally")

local view = {}

local KEYS = {
  wide = "Click or Enter: open, chord   Right-click or Space: flag   Arrows: move",
  narrow = { "Click: open, chord   Right-click: flag", "Arrows move, Enter opens, Space flags" },
}
local TYPING = {
  wide = "Row, then column: 3 4 opens, flag 3 4 marks, chord 3 4 opens round a number",
  narrow = { "Row, column: 3 4, flag 3 4, chord 3 4" },
}

---@generic T
---@param list T[]
---@param more T[]
local function append(list, more)
  table.move(more, 1, #more, #list + 1, list)
end

---@param lines Span[][]
---@param columns integer
local function indent(lines, columns)
  local blank = { text = (" "):rep(columns) }
  for _, line in ipairs(lines) do
    table.insert(line, 1, blank)
  end
end

---The ruler and the cells, with the tally if its place is beside them.
---@param field Field
---@param plan Layout
---@param screen Screen
---@param cursor integer?
---@return Span[][] lines
---@return integer width The most that they can take.
local function draw_field(field, plan, screen, cursor)
  local column = cursor and select(2, grid.place(cursor))
  local lines = ruler.draw(field.width, plan.size, plan.header, column)
  local rows = cells.draw(shown.rows(field), plan.size, screen, cursor, field.row)
  if not plan.beside then
    append(lines, rows)
    return lines, plan.width
  end
  local notes = tally.column(field, screen, plan.tally_width, plan.tally_height)
  indent(notes, layout.GAP)
  for y = 1, plan.tally_height do
    local line = rows[y] or { { text = (" "):rep(plan.width) } }
    append(line, notes[y] or {})
    lines[#lines + 1] = line
  end
  return lines, plan.width + layout.GAP + plan.tally_width
end

---@param screen Screen
---@return string[]
local function reminder(screen)
  local texts = screen.mouse and KEYS or TYPING
  return #texts.wide <= screen.width and { texts.wide } or texts.narrow
end

---Centres the parts of a full screen's picture. The host centres a picture by its widest line, so
---the last line is padded to the greatest possible width. Then the field never shifts in play.
---@param lines Span[][]
---@param field_width integer
---@param strip Span[][]
---@param plan Layout
---@param screen Screen
---@param over boolean
local function finish_full_screen(lines, field_width, strip, plan, screen, over)
  local texts = reminder(screen)
  local width = math.max(field_width, plan.tally_width, #texts[1])
  indent(lines, math.floor((width - field_width) / 2))
  indent(strip, math.floor((width - plan.tally_width) / 2))
  append(lines, strip)
  if #lines + #texts < screen.height then
    lines[#lines + 1] = {}
  end
  for index = 1, math.min(#texts, screen.height - #lines) do
    local text = over and "" or texts[index]
    lines[#lines + 1] = { { text = (" "):rep(math.floor((width - #text) / 2)) .. text } }
  end

  local last = lines[#lines]
  for _, span in ipairs(last) do
    width = width - utf8.len(span.text)
  end
  last[#last + 1] = { text = (" "):rep(width) }
end

---@param field Field
---@param screen Screen
---@return Line[]
function view.draw(field, screen)
  local over = shown.is_over(field)
  local plan = layout.choose(field, screen, over)
  local cursor = screen.mouse and not over and gestures.cursor(field, screen.selected) or nil
  local lines, width = draw_field(field, plan, screen, cursor)
  local strip = plan.beside and {}
    or tally.strip(field, screen, plan.tally_width, plan.tally_height)
  if screen.mouse then
    finish_full_screen(lines, width, strip, plan, screen, over)
  else
    append(lines, strip)
    append(lines, over and {} or reminder(screen))
  end
  return lines
end

return view
