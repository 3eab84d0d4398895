-- Draws the numbers of the columns.

local layout = require("lib.drawing.layout")
local paint = require("lib.drawing.paint")

local ruler = {}

---@return Span[]
local function margin()
  return { paint.label((" "):rep(layout.MARGIN)) }
end

---A line with a label over the middle of each cell.
---@param columns integer
---@param width integer Of a cell.
---@param chosen integer?
---@param text_for fun(column: integer): string
---@return Span[]
local function labels(columns, width, chosen, text_for)
  local pattern = "%" .. math.floor(width / 2) + 1 .. "s" .. (" "):rep(math.ceil(width / 2) - 1)
  local line = margin()
  for column = 1, columns do
    line[column + 1] = paint.label(pattern:format(text_for(column)), column == chosen)
  end
  return line
end

---@param column integer
---@return string
local function tens(column)
  return tostring(column):sub(1, -2)
end

---@param column integer
---@return string
local function units(column)
  return tostring(column):sub(-1)
end

---Over narrow cells, numbers of two digits would run together.
---@param column integer
---@return string
local function every_other(column)
  return (column < 10 or column % 2 == 1) and tostring(column) or ""
end

---Labels each group with its ends: "11-15". The cursor's group points at its column instead: "13v".
---@param columns integer
---@param group integer
---@param chosen integer?
---@return Span[]
local function ranges(columns, group, chosen)
  local line = margin()
  for first = 1, columns, group do
    local last, text = first + group - 1, tostring(first)
    local has_cursor = chosen ~= nil and chosen >= first and chosen <= last
    if has_cursor then
      local number, before = tostring(chosen), chosen - first
      text = before < #number and (" "):rep(before) .. "v" .. number
        or (" "):rep(before - #number) .. number .. "v"
    elseif last <= columns then
      text = first .. ("-"):rep(group - #(first .. last)) .. last
    end
    local padding = last < columns and (" "):rep(group + 1 - #text) or ""
    line[#line + 1] = paint.label(text .. padding, has_cursor)
  end
  return line
end

---@param columns integer
---@param size CellSize
---@param height integer 1, or 2 to stack the digits.
---@param chosen integer? The cursor's column.
---@return Span[][]
function ruler.draw(columns, size, height, chosen)
  local width = size.width
  if size.group then
    return { ranges(columns, size.group, chosen) }
  elseif height == 2 then
    return { labels(columns, width, chosen, tens), labels(columns, width, chosen, units) }
  end
  return { labels(columns, width, chosen, width == 2 and every_other or tostring) }
end

return ruler
