-- Pictures of the cylinder that depend on the play: loaded, spinning, and laid out in a row.

local rules = require("lib.rules")

local drawing = pack.data("data/art.yaml").cylinder[1]

local cylinder = {}

-- At 80 ms each, the frames last as long as the ratchet's sound.
local FRAMES = 15
-- The last frames hide the bullets, so that none seems to stop under the hammer.
local BLURRED = 5
-- Frames have no `narrow`, so one set serves every window. The cylinder rolls in from the left and
-- stops this far in, which is the edge of a narrow window and nearly the middle of a wide one.
local ROLL = 20

---@param bullets integer
---@param turn integer By how many chambers the bullets have moved on.
---@return table<string, string> marks By the digit that stands for each chamber.
local function loaded_marks(bullets, turn)
  local marks = {}
  for index = 1, rules.CHAMBERS do
    marks[tostring(index)] = (index - 1 - turn) % rules.CHAMBERS < bullets and "@" or " "
  end
  return marks
end

---Moves a picture sideways.
---@param picture string
---@param indent integer The spaces before its leftmost character.
---@return string
local function place(picture, indent)
  local lines, margin = {}, math.huge
  for line in picture:gmatch("[^\n]+") do
    lines[#lines + 1] = line
    margin = math.min(margin, #line:match("^ *"))
  end
  for index, line in ipairs(lines) do
    lines[index] = (" "):rep(indent) .. line:sub(margin + 1)
  end
  return table.concat(lines, "\n")
end

---The cylinder with its bullets in view.
---@param bullets integer
---@return Band
function cylinder.loaded(bullets)
  local marks = loaded_marks(bullets, 0)
  return {
    text = drawing.text:gsub("%d", marks),
    narrow = drawing.narrow:gsub("%d", marks),
    alt = drawing.alt,
    fg = drawing.fg,
  }
end

---The spin, frame by frame.
---@param bullets integer
---@return string[]
function cylinder.frames(bullets)
  local frames = {}
  for frame = 1, FRAMES do
    local marks = frame > FRAMES - BLURRED and "?" or loaded_marks(bullets, frame)
    local picture = drawing.narrow:gsub("%d", marks):gsub("%+", frame % 2 == 0 and "+" or "x")
    frames[frame] = place(picture, math.floor(ROLL * frame / FRAMES))
  end
  return frames
end

---@param marks string[]
---@param pointed integer
---@return Scene
local function row_of_shapes(marks, pointed)
  local shapes = { width = 50 * #marks, height = 50 }
  ---@param index integer
  ---@param radius number
  ---@param fill string
  ---@param text? string
  local function disc(index, radius, fill, text)
    local x, y, side = 50 * index - 25 - radius, 25 - radius, 2 * radius
    shapes[#shapes + 1] =
      { x = x, y = y, width = side, height = side, radius = radius, fill = fill, text = text }
  end
  for index, mark in ipairs(marks) do
    disc(index, index == pointed and 24 or 20, index == pointed and "#c62f3a" or "#8d9dad")
    disc(index, 16, mark == "@" and "#e2b377" or "#1d2233", mark == "?" and mark or nil)
  end
  return shapes
end

---@param marks string[] One for each chamber.
---@param pointed integer
---@param alt string
---@return Band
local function row(marks, pointed, alt)
  local chambers = {}
  for index, mark in ipairs(marks) do
    chambers[index] = (index == pointed and ">(%s)<" or " (%s) "):format(mark)
  end
  local narrow = table.concat(chambers)
  local scene = row_of_shapes(marks, pointed)
  return { text = "The cylinder: " .. narrow, narrow = narrow, alt = alt, scene = scene }
end

---All the chambers in a row, with a mark on the one that came up.
---@param bullets integer
---@param pull Pull
---@return Band
function cylinder.opened(bullets, pull)
  local marks = {}
  for index = 1, rules.CHAMBERS do
    marks[index] = index <= bullets and "@" or " "
  end
  local alt = "Chamber %d of %d came up, and it was %s."
  alt = alt:format(pull.chamber, rules.CHAMBERS, pull.fired and "loaded" or "empty")
  return row(marks, pull.chamber, alt)
end

---The chambers in the order of their pulls, which gives away nothing about those still to come.
---@param pulls integer Since the spin.
---@param fired boolean Whether the last pull fired.
---@return Band
function cylinder.tried(pulls, fired)
  local marks = {}
  for index = 1, rules.CHAMBERS do
    marks[index] = (index < pulls or fired) and " " or "?"
  end
  marks[pulls] = fired and "@" or " "
  return row(marks, pulls, ("That was pull %d of %d."):format(pulls, rules.CHAMBERS))
end

return cylinder
