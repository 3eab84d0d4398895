-- Draws the cells, with the numbers of their rows.
--
-- Nothing here overlaps, so it writes spans from left to right. On the largest field that is
-- several times faster than a canvas, which works a character at a time.

local grid = require("lib.grid")
local layout = require("lib.drawing.layout")
local paint = require("lib.drawing.paint")

local cells = {}

-- The left end, joint and right end of the top, an inner and the bottom line.
local JOINTS = { { "┌", "┬", "┐" }, { "├", "┼", "┤" }, { "└", "┴", "┘" } }

---For each mark, the text of a cell's middle line, and of its others.
---@param size CellSize
---@param screen Screen
---@return table<string, string> faces
---@return table<string, string> blanks
local function faces_for(size, screen)
  local glyphs = paint.glyphs(screen)
  local before, after =
    (" "):rep(math.floor(size.width / 2)), (" "):rep(math.ceil(size.width / 2) - 1)
  if size.ruled then
    before = screen.unicode and "│ " or "| "
  end
  local faces, blanks = {}, {}
  for mark in pairs(paint.MARKS) do
    faces[mark], blanks[mark] = before .. (glyphs[mark] or mark) .. after, before .. " " .. after
  end
  return faces, blanks
end

---@param columns integer
---@param joints string[]
---@param unicode boolean
---@return Span[]
local function ruling(columns, joints, unicode)
  local line = ("+---"):rep(columns) .. "+"
  if unicode then
    line = joints[1] .. ("───" .. joints[2]):rep(columns - 1) .. "───" .. joints[3]
  end
  return { { text = (" "):rep(layout.MARGIN) .. line .. " " } }
end

---One line of a row, a span for each cell.
---@param marks string
---@param row integer
---@param faces table<string, string>
---@param screen Screen
---@param chosen integer? The column of the cursor, if it is in this row.
---@return Span[]
local function spans_of(marks, row, faces, screen, chosen)
  local spans, prefix = {}, screen.mouse and row .. " "
  for column = 1, #marks do
    local mark = marks:sub(column, column)
    local colors = paint.MARKS[mark]
    spans[column] = {
      text = faces[mark],
      fg = colors[1],
      bg = column == chosen and paint.CURSOR or colors[2][(row + column) % 2 + 1],
      bold = mark ~= grid.HIDDEN,
      target = prefix and prefix .. column or nil,
    }
  end
  return spans
end

---Marks the cursor's cell, so that it shows without colour.
---@param spans Span[] The cells, and the blank after them.
---@param column integer
---@param size CellSize
local function mark_cursor(spans, column, size)
  local span = spans[column]
  if size.width == 1 then
    -- There is no room for brackets. This points along the row, and the ruler down the column.
    spans[#spans] = paint.label("<", true)
  elseif size.width == 2 then
    -- A narrow cell borrows the blank that follows it.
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

---@param spans Span[]
---@param columns integer
---@param group integer
local function part_groups(spans, columns, group)
  for column = math.floor((columns - 1) / group) * group, group, -group do
    table.insert(spans, column + 1, { text = " " })
  end
end

---Lines of one width, each ending with a blank.
---@param rows string[] The marks.
---@param size CellSize
---@param screen Screen
---@param cursor integer? A cell.
---@param waiting integer? A row that waits for its column.
---@return Span[][]
function cells.draw(rows, size, screen, cursor, waiting)
  local lines, columns, on_row, on_column = {}, #rows[1], grid.place(cursor or 0)
  local faces, blanks = faces_for(size, screen)
  local height = size.ruled and 1 or size.height
  local wall = size.ruled and (screen.unicode and "│" or "|") or ""
  -- With no colours, targets or groups, one span will do for a row.
  local is_plain = not (screen.color or screen.mouse or size.group)
  for row, marks in ipairs(rows) do
    if size.ruled then
      lines[#lines + 1] = ruling(columns, JOINTS[math.min(row, 2)], screen.unicode)
    end
    local chosen = row == on_row and on_column or nil
    for part = 1, height do
      local middle = part == math.ceil(height / 2)
      local line = is_plain and { { text = marks:gsub(".", faces) } }
        or spans_of(marks, row, middle and faces or blanks, screen, chosen)
      line[#line + 1] = { text = wall .. " " }
      if middle and chosen then
        mark_cursor(line, chosen, size)
      end
      if size.group then
        part_groups(line, columns, size.group)
      end
      local number = middle and row .. (row == waiting and ">" or " ") or ""
      table.insert(line, 1, paint.label(("%3s"):format(number), row == (waiting or on_row)))
      lines[#lines + 1] = line
    end
  end
  if size.ruled then
    lines[#lines + 1] = ruling(columns, JOINTS[3], screen.unicode)
  end
  return lines
end

return cells
