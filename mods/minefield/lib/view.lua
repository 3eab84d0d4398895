-- Draws the field, as large as the screen allows, with its tally beside it.
--
-- Nothing here overlaps, so it writes spans from left to right. On the largest field that is
-- several times faster than a canvas, which works a character at a time.

local gestures = require("lib.gestures")
local grid = require("lib.grid")
local rules = require("lib.rules")

local view = {}

---@class CellSize
---@field width integer
---@field height integer
---@field ruled? boolean Its top row and left column are lines.

-- Largest first. Colour tells tall cells apart; without it they need lines.
local TILES = {
  { width = 7, height = 3 },
  { width = 5, height = 2 },
  { width = 3, height = 1 },
  { width = 2, height = 1 },
}
local LETTERS = { { width = 4, height = 2, ruled = true }, TILES[3], TILES[4] }

local MARGIN, GAP = 3, 2
local TALLY_NARROWEST, TALLY_WIDEST, TALLY_HEIGHT = 15, 20, 10

local WRONG_FLAG = "X"
local ASCII = { ["0"] = "." }
local UNICODE = { [grid.HIDDEN] = "■", ["0"] = "·", [grid.FLAG] = "⚑" }
-- In colour the ground shows what is hidden, and a quieter lawn lets the numbers stand out.
local ASCII_TILES = { [grid.HIDDEN] = ".", ["0"] = " " }
local UNICODE_TILES = { [grid.HIDDEN] = "·", ["0"] = " ", [grid.FLAG] = "⚑" }

-- Each ground is a chequer of two shades, all of them in the 256-colour palette.
local LAWN, SOIL, FIRE =
  { "#87d75f", "#5faf5f" }, { "#ffffd7", "#ffd7af" }, { "#d70000", "#d70000" }
local CURSOR = "#ffd700"
local PAINT = {
  [grid.HIDDEN] = { "#005f00", LAWN },
  [grid.FLAG] = { "#af0000", LAWN },
  [grid.MINE] = { "#ffffff", { "#303030", "#444444" } },
  [grid.BLAST] = { "#ffff00", FIRE },
  [WRONG_FLAG] = { "#af0000", SOIL },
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

-- The left end, joint and right end of the top, an inner and the bottom line.
local JOINTS = { { "┌", "┬", "┐" }, { "├", "┼", "┤" }, { "└", "┴", "┘" } }

local KEYS = "Click or Enter: open, chord   Right-click or Space: flag   Arrows: move"
local TYPING = "Row, then column: 3 4 opens, flag 3 4 marks, chord 3 4 opens round a number"

---@class Layout
---@field size CellSize
---@field header integer Lines for the columns' numbers.
---@field width integer Of all the cells.
---@field height integer

---@param field Field
---@param screen Screen
---@param over boolean
---@return Layout
local function lay_out(field, screen, over)
  -- The line editor scrolls, so leave room there for a hint, and at the end for the lobby.
  local room = screen.height - (screen.mouse and 0 or over and 8 or 4)
  local layout
  for _, size in ipairs(screen.color and TILES or LETTERS) do
    local edge = size.ruled and 1 or 0
    layout = {
      size = size,
      -- Over the narrowest cells, the columns' numbers take two lines.
      header = size.width == 2 and 2 or 1,
      width = field.width * size.width + edge,
      height = field.height * size.height + edge,
    }
    local width = MARGIN + layout.width + GAP + TALLY_NARROWEST
    if width <= screen.width and layout.header + layout.height < room then
      break
    end
  end
  return layout
end

---A row as it is shown: the end of the game gives away the mines.
---@param field Field
---@param row integer
---@return string
local function shown(field, row)
  if rules.won(field) then
    return (field.seen[row]:gsub(grid.HIDDEN, grid.FLAG))
  elseif not field.blast then
    return field.seen[row]
  end
  local marks = {}
  for column = 1, field.width do
    local mark = field.seen[row]:sub(column, column)
    if field.ground[row]:sub(column, column) == grid.MINE then
      marks[column] = mark == grid.BLAST and mark or grid.MINE
    else
      marks[column] = mark == grid.FLAG and WRONG_FLAG or mark
    end
  end
  return table.concat(marks)
end

---For each mark, the text of a cell's middle line, and of its others.
---@param size CellSize
---@param screen Screen
---@return table<string, string> faces
---@return table<string, string> blanks
local function faces_for(size, screen)
  local glyphs = screen.unicode and UNICODE or ASCII
  if screen.color then
    glyphs = screen.unicode and UNICODE_TILES or ASCII_TILES
  end
  local before, after =
    (" "):rep(math.floor(size.width / 2)), (" "):rep(math.ceil(size.width / 2) - 1)
  if size.ruled then
    before = screen.unicode and "│ " or "| "
  end
  local faces, blanks = {}, {}
  for mark in pairs(PAINT) do
    faces[mark], blanks[mark] = before .. (glyphs[mark] or mark) .. after, before .. " " .. after
  end
  return faces, blanks
end

---@param text string
---@param chosen? boolean
---@return Span
local function label(text, chosen)
  return { text = text, fg = chosen and "magenta" or "cyan", bold = chosen }
end

---The numbers of the columns.
---@param field Field
---@param layout Layout
---@param cursor integer
---@return Line[]
local function header(field, layout, cursor)
  local width, _, chosen = layout.size.width, grid.place(cursor)
  local pattern = "%" .. math.floor(width / 2) + 1 .. "s" .. (" "):rep(math.ceil(width / 2) - 1)
  local tens, units = { label((" "):rep(MARGIN)) }, { label((" "):rep(MARGIN)) }
  for column = 1, field.width do
    local digits = tostring(column)
    local lower = layout.header == 2 and digits:sub(-1) or digits
    tens[column + 1] = label(pattern:format(digits:sub(1, -2)), column == chosen)
    units[column + 1] = label(pattern:format(lower), column == chosen)
  end
  return layout.header == 2 and { tens, units } or { units }
end

---@param field Field
---@param joints string[]
---@param unicode boolean
---@return Line
local function ruling(field, joints, unicode)
  local line = ("+---"):rep(field.width) .. "+"
  if unicode then
    line = joints[1] .. ("───" .. joints[2]):rep(field.width - 1) .. "───" .. joints[3]
  end
  return { (" "):rep(MARGIN) .. line .. (" "):rep(GAP) }
end

---One line of a row's cells.
---@param marks string
---@param row integer
---@param faces table<string, string>
---@param screen Screen
---@param chosen integer? The column of the cursor, if it is in this row.
---@return (string|Span)[]
local function cells(marks, row, faces, screen, chosen)
  if not (screen.color or screen.mouse) then
    -- With nothing to paint or click, one span will do.
    return { (marks:gsub(".", faces)) }
  end
  local spans, prefix = {}, screen.mouse and row .. " "
  for column = 1, #marks do
    local mark = marks:sub(column, column)
    local paint = PAINT[mark]
    spans[column] = {
      text = faces[mark],
      fg = paint[1],
      bg = column == chosen and CURSOR or paint[2][(row + column) % 2 + 1],
      bold = mark ~= grid.HIDDEN,
      target = prefix and prefix .. column or nil,
    }
  end
  return spans
end

---Puts the cursor's brackets round a cell, so that it shows without colour.
---@param spans Span[]
---@param column integer
---@param size CellSize
local function bracket(spans, column, size)
  local span = spans[column]
  if size.width == 2 then
    -- The narrowest cell borrows the blank that follows it.
    span.text, spans[column + 1].text =
      "[" .. span.text:sub(2), "]" .. spans[column + 1].text:sub(2)
  else
    local before, after = math.floor(size.width / 2), math.ceil(size.width / 2) - 1
    local start = size.ruled and span.text:find(" ") or before
    ---@cast start integer
    span.text = span.text:sub(1, start - 1)
      .. "["
      .. span.text:sub(start + 1, -after - 1)
      .. "]"
      .. (" "):rep(after - 1)
  end
end

---The rows, each line of them ending with the gap before the tally.
---@param field Field
---@param layout Layout
---@param screen Screen
---@param cursor integer 0 for none.
---@return (string|Span)[][]
local function body(field, layout, screen, cursor)
  local size, lines, on_row, on_column = layout.size, {}, grid.place(cursor)
  local faces, blanks = faces_for(size, screen)
  local height, gap = size.ruled and 1 or size.height, (" "):rep(GAP)
  local wall = size.ruled and (screen.unicode and "│" or "|") or ""
  for row = 1, field.height do
    if size.ruled then
      lines[#lines + 1] = ruling(field, JOINTS[math.min(row, 2)], screen.unicode)
    end
    local marks, chosen = shown(field, row), row == on_row and on_column or nil
    for part = 1, height do
      local middle = part == math.ceil(height / 2)
      local line = cells(marks, row, middle and faces or blanks, screen, chosen)
      line[#line + 1] = { text = wall .. gap }
      if middle and chosen then
        bracket(line, chosen, size)
      end
      local number = middle and row .. (row == field.row and ">" or " ") or ""
      table.insert(line, 1, label(("%3s"):format(number), row == (field.row or on_row)))
      lines[#lines + 1] = line
    end
  end
  if size.ruled then
    lines[#lines + 1] = ruling(field, JOINTS[3], screen.unicode)
  end
  return lines
end

---The cells tried, in lines. If they don't all fit, the oldest give way.
---@param tried string
---@param width integer
---@param height integer
---@return string[]
local function tried_lines(tried, width, height)
  local lines, from = {}, 1
  while from < #tried do
    local line = tried:sub(from, from + width):match("^.* ")
    lines[#lines + 1], from = line:sub(1, -2), from + #line
  end
  if #lines > height then
    return { "...", table.unpack(lines, #lines - height + 2) }
  end
  return lines
end

---@param field Field
---@param width integer
---@param height integer
---@return (string|Span)[][]
local function tally(field, width, height)
  local won = rules.won(field)
  local lines = {
    { label("Mines   "), { text = tostring(field.mines), bold = true } },
    { label("Flags   "), { text = tostring(won and field.mines or field.flags), bold = true } },
    { label("To open "), { text = tostring(rules.safe_left(field)), bold = true } },
    { label("Score   "), { text = tostring(rules.points(field)), bold = true } },
    won and { { text = "        + bonus", fg = "green", bold = true } } or {},
    { label("Tried") },
  }
  for _, line in ipairs(tried_lines(field.tried, width, height - #lines)) do
    lines[#lines + 1] = { line }
  end
  return lines
end

---@param field Field
---@param screen Screen
---@return Line[]
function view.draw(field, screen)
  local over = field.blast ~= nil or rules.won(field)
  local layout = lay_out(field, screen, over)
  local cursor = screen.mouse and not over and gestures.cursor(field, screen.selected) or 0
  local beside = MARGIN + layout.width + GAP
  local tally_width = math.max(TALLY_NARROWEST, math.min(TALLY_WIDEST, screen.width - beside))
  local height = math.max(layout.height, TALLY_HEIGHT)

  local lines, rows = header(field, layout, cursor), body(field, layout, screen, cursor)
  local notes = tally(field, tally_width, height)
  for y = 1, height do
    local line, note = rows[y] or { (" "):rep(beside) }, notes[y] or {}
    lines[#lines + 1] = table.move(note, 1, #note, #line + 1, line)
  end
  if not screen.mouse then
    lines[#lines + 1] = not over and TYPING or nil
    return lines
  elseif #lines + 1 < screen.height then
    lines[#lines + 1] = {}
  end

  -- The host centres the picture by its widest line. This one is as wide as the picture can ever
  -- get, so the field never shifts under the mouse.
  local width = math.max(beside + tally_width, #KEYS)
  local indent = (" "):rep(math.floor((width - beside - tally_width) / 2))
  for _, line in ipairs(lines) do
    table.insert(line --[[@as table]], 1, indent)
  end
  local reminder = over and "" or (" "):rep(math.floor((width - #KEYS) / 2)) .. KEYS
  lines[#lines + 1] = reminder .. (" "):rep(width - #reminder)
  return lines
end

return view
