-- Draws the counts, the clock and the cells tried: as a column beside the field, or a strip below.

local paint = require("lib.drawing.paint")
local rules = require("lib.rules")
local shown = require("lib.shown")

local tally = {}

local SEE_ALL = "/look tried shows all"

---@param value string|integer
---@return Span
local function figure(value)
  return { text = tostring(value), bold = true }
end

---"1:15", or "1:01:15". Nothing in a pipe, where the clock never runs.
---@param screen Screen
---@return string?
local function clock(screen)
  local seconds = screen.seconds or 0
  local minutes = math.floor(seconds / 60)
  if seconds == 0 and not screen.mouse then
    return nil
  elseif minutes < 60 then
    return ("%d:%02d"):format(minutes, seconds % 60)
  end
  return ("%d:%02d:%02d"):format(math.floor(minutes / 60), minutes % 60, seconds % 60)
end

---@param text string Words, each with a space after it.
---@param width integer
---@return string[]
local function wrap(text, width)
  local lines, from = {}, 1
  while from < #text do
    local line = text:sub(from, from + width):match("^.* ")
    lines[#lines + 1], from = line:sub(1, -2), from + #line
  end
  return lines
end

---The cells tried, in lines. If they don't all fit, the oldest make room for `SEE_ALL`.
---@param tried string
---@param width integer
---@param height integer
---@return Span[][]
local function tried_lines(tried, width, height)
  local texts, notice = wrap(tried, width), {}
  if #texts > height then
    notice = wrap(SEE_ALL .. " ", width)
    local room = height - #notice
    -- Start from the most that could fit, to avoid wrapping a long list over and over.
    local latest = tried:sub(-room * (width + 1))
    repeat
      latest = latest:match(" (.*)")
      texts = room > 0 and wrap("... " .. latest, width) or {}
    until #texts <= room
  end
  local lines = {}
  for index, text in ipairs(texts) do
    lines[index] = { { text = text } }
  end
  for _, text in ipairs(notice) do
    lines[#lines + 1] = { paint.label(text) }
  end
  return lines
end

---@param field Field
---@param screen Screen
---@param width integer
---@param height integer
---@return Span[][]
function tally.column(field, screen, width, height)
  local time = clock(screen)
  local lines = {
    { paint.label("Mines   "), figure(field.mines) },
    { paint.label("Flags   "), figure(shown.flags(field)) },
    { paint.label("To open "), figure(rules.safe_left(field)) },
    { paint.label("Score   "), figure(rules.points(field)) },
    rules.won(field) and { { text = "        + bonus", fg = "green", bold = true } } or {},
    { paint.label("Tried") },
  }
  if time then
    table.insert(lines, 4, { paint.label("Time    "), figure(time) })
  end
  local tried = tried_lines(field.tried, width, height - #lines)
  return table.move(tried, 1, #tried, #lines + 1, lines)
end

---The first line of a strip, closed up if its figures are long.
---@param field Field
---@param time string
---@param width integer
---@return Span[]
local function counts(field, time, width)
  local mines, flags, left = field.mines, shown.flags(field), rules.safe_left(field)
  local spaced = ("Mines %d  Flags %d  To open %d  %s"):format(mines, flags, left, time)
  local gap = #spaced <= width and "  " or " "
  return {
    paint.label("Mines "),
    figure(mines),
    paint.label(gap .. "Flags "),
    figure(flags),
    paint.label(gap .. "To open "),
    figure(left),
    figure(gap .. time),
  }
end

---@param field Field
---@param screen Screen
---@param width integer
---@param height integer At least 2. If it is just 2, the cells tried share the score's line.
---@return Span[][]
function tally.strip(field, screen, width, height)
  local points, bonus = tostring(rules.points(field)), rules.won(field) and "+bonus" or ""
  local score = { paint.label("Score "), figure(points), { text = bonus, fg = "green" } }
  local lines = { counts(field, clock(screen) or "", width), score }
  if height == 2 then
    local fits = #("Score " .. points .. bonus .. "  Tried " .. field.tried) - 1 <= width
    score[#score + 1] = paint.label(fits and "  Tried " or "  " .. SEE_ALL)
    score[#score + 1] = fits and { text = field.tried:sub(1, -2) } or nil
    return lines
  end
  local tried = tried_lines(field.tried, width - #"Tried ", height - 2)
  for index = 1, height - 2 do
    local line = tried[index] or {}
    table.insert(line, 1, paint.label(index == 1 and "Tried " or "      "))
    lines[#lines + 1] = line
  end
  return lines
end

return tally
