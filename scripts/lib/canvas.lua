-- A grid of characters to draw a board on: `require("shelby:canvas")`.
-- Columns and rows count from 1. Whatever falls outside the grid is cut off.

---@class CanvasStyle
---@field fg? string
---@field bg? string Left out, the background already there shows through.
---@field bold? boolean
---@field target? string What a click here means. Left out, the target already there stays.

---@class Canvas
---@field width integer
---@field height integer
---@field private glyphs string[][]
---@field private styles CanvasStyle[][]
local Canvas = {}
Canvas.__index = Canvas

local canvas = {}

local PLAIN = {}
local GLYPH = "[\1-\127\194-\244][\128-\191]*"

-- Top left, top right, bottom left, bottom right, level, upright.
local FRAMES = {
  ascii = { "+", "+", "+", "+", "-", "|" },
  single = { "┌", "┐", "└", "┘", "─", "│" },
  round = { "╭", "╮", "╰", "╯", "─", "│" },
  double = { "╔", "╗", "╚", "╝", "═", "║" },
  heavy = { "┏", "┓", "┗", "┛", "━", "┃" },
}

-- East Asian scripts and emoji, which take two columns.
local WIDE = {
  { 0x1100, 0x115F },
  { 0x2E80, 0xA4CF },
  { 0xAC00, 0xD7A3 },
  { 0xF900, 0xFAFF },
  { 0xFF00, 0xFF60 },
  { 0x1F300, 0x1FAFF },
  { 0x20000, 0x3FFFD },
}

---@param glyph string
---@return integer
local function columns(glyph)
  if #glyph < 3 then
    return 1
  end
  local code = utf8.codepoint(glyph)
  for _, range in ipairs(WIDE) do
    if code <= range[2] then
      return code >= range[1] and 2 or 1
    end
  end
  return 1
end

---How many columns a text takes.
---@param text string
---@return integer
function canvas.width(text)
  local width = 0
  for glyph in text:gmatch(GLYPH) do
    width = width + columns(glyph)
  end
  return width
end

---A blank canvas.
---@param width integer
---@param height integer
---@return Canvas
function canvas.new(width, height)
  local glyphs, styles = {}, {}
  for y = 1, height do
    glyphs[y], styles[y] = {}, {}
  end
  return setmetatable({ width = width, height = height, glyphs = glyphs, styles = styles }, Canvas)
end

---`style` as it looks when drawn over `under`.
---@param style CanvasStyle
---@param under CanvasStyle?
---@return CanvasStyle
local function over(style, under)
  if not under or ((style.bg or not under.bg) and (style.target or not under.target)) then
    return style
  end
  return {
    fg = style.fg,
    bg = style.bg or under.bg,
    bold = style.bold,
    target = style.target or under.target,
  }
end

---Writes one line of text.
---@param x integer
---@param y integer
---@param text string|number
---@param style? CanvasStyle
function Canvas:text(x, y, text, style)
  local glyphs, styles = self.glyphs[y], self.styles[y]
  if not glyphs then
    return
  end
  for glyph in string.gmatch(text, GLYPH) do
    local last = #glyph < 3 and x or x + columns(glyph) - 1
    if x >= 1 and last <= self.width then
      -- "" is the right half of a wide glyph. Writing over either half blanks the other.
      if glyphs[x] == "" then
        glyphs[x - 1] = " "
      end
      if glyphs[last + 1] == "" then
        glyphs[last + 1] = " "
      end
      local seen = over(style or PLAIN, styles[x])
      glyphs[last], styles[last] = "", seen
      glyphs[x], styles[x] = glyph, seen
    end
    x = last + 1
  end
end

---Writes one line of text in the middle of `width` columns that begin at `x`.
---@param x integer
---@param y integer
---@param width integer
---@param text string|number
---@param style? CanvasStyle
function Canvas:center(x, y, width, text, style)
  self:text(x + math.floor((width - canvas.width(tostring(text))) / 2), y, text, style)
end

---Writes several lines, one under the other.
---@param x integer
---@param y integer
---@param lines string[]
---@param style? CanvasStyle
function Canvas:picture(x, y, lines, style)
  for index, line in ipairs(lines) do
    self:text(x, y + index - 1, line, style)
  end
end

---Fills a rectangle with one character.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param glyph string
---@param style? CanvasStyle
function Canvas:fill(x, y, width, height, glyph, style)
  local row = glyph:rep(math.floor(width / columns(glyph)))
  for line = y, y + height - 1 do
    self:text(x, line, row, style)
  end
end

---Draws the edge of a rectangle. Without `screen.unicode`, use "ascii".
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param kind? "ascii"|"single"|"round"|"double"|"heavy"
---@param style? CanvasStyle
function Canvas:frame(x, y, width, height, kind, style)
  local parts = FRAMES[kind or "ascii"]
  if not parts then
    error('a frame is "ascii", "single", "round", "double" or "heavy"', 2)
  end
  local level = parts[5]:rep(width - 2)
  self:text(x, y, parts[1] .. level .. parts[2], style)
  self:fill(x, y + 1, 1, height - 2, parts[6], style)
  self:fill(x + width - 1, y + 1, 1, height - 2, parts[6], style)
  self:text(x, y + height - 1, parts[3] .. level .. parts[4], style)
end

---@param a CanvasStyle
---@param b CanvasStyle
---@return boolean
local function alike(a, b)
  return a.fg == b.fg and a.bg == b.bg and a.bold == b.bold and a.target == b.target
end

---The drawing, as a board's `view` returns it.
---@return table[]
function Canvas:lines()
  local lines = {}
  for y = 1, self.height do
    local glyphs, styles, spans = self.glyphs[y], self.styles[y], {}
    local last = self.width
    while last > 0 and not glyphs[last] do
      last = last - 1
    end
    local first = 1
    for x = 1, last do
      local style, following = styles[x] or PLAIN, styles[x + 1] or PLAIN
      glyphs[x] = glyphs[x] or " "
      if x == last or (style ~= following and not alike(style, following)) then
        local span = { fg = style.fg, bg = style.bg, bold = style.bold, target = style.target }
        span.text = table.concat(glyphs, "", first, x)
        spans[#spans + 1], first = span, x + 1
      end
    end
    lines[y] = spans
  end
  return lines
end

return canvas
