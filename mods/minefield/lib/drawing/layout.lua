-- Chooses the size of the cells and the place of the tally, to suit the window.

local layout = {}

---@class CellSize
---@field width integer
---@field height integer
---@field ruled? boolean Its top row and left column are lines.
---@field group? integer A blank column follows each group of this many, to count by.

---@class Layout
---@field size CellSize
---@field header integer Lines for the columns' numbers.
---@field width integer Of the cells, with the rows' numbers before them and one blank after.
---@field height integer Of the cells.
---@field beside boolean Whether the tally is beside the cells, rather than below.
---@field tally_width integer
---@field tally_height integer

---The columns that the rows' numbers take.
layout.MARGIN = 3
---The columns between the field and a tally beside it.
layout.GAP = 1

local WIDE, NARROW = { width = 3, height = 1 }, { width = 2, height = 1 }
-- With these, the widest field fits 40 columns.
local PACKED = { width = 1, height = 1, group = 5 }

---The largest cell that is one line high.
layout.WIDE = WIDE

-- Largest first. Colour tells tall cells apart; without it they need lines.
local TILES = { { width = 7, height = 3 }, { width = 5, height = 2 }, WIDE, NARROW }
local LETTERS = { { width = 4, height = 2, ruled = true }, WIDE, NARROW }

local BESIDE = { narrowest = 15, widest = 21, height = 11 }
local BELOW = { width = 40, least = 2, usual = 3, most = 4 }

---@param number integer
---@param least integer
---@param most integer
---@return integer
local function clamp(number, least, most)
  return math.max(least, math.min(most, number))
end

---@param field Field
---@param size CellSize
---@param beside boolean
---@param columns integer
---@param lines integer
---@return Layout?
---@return boolean? is_roomy Whether it fits in height too.
local function attempt(field, size, beside, columns, lines)
  local edge = size.ruled and 1 or 0
  local blanks = size.group and math.floor((field.width - 1) / size.group) or 0
  local width = layout.MARGIN + field.width * size.width + edge + blanks + 1
  local height = field.height * size.height + edge
  local spare = columns - width - layout.GAP
  if size ~= PACKED and (width > columns or beside and spare < BESIDE.narrowest) then
    return nil
  end

  -- Over narrow cells the columns' numbers take two lines, unless the tally needs one of them.
  local header = size == NARROW and (beside or 2 + height + BELOW.least <= lines) and 2 or 1
  local plan = { size = size, header = header, width = width, height = height, beside = beside }
  if beside then
    plan.tally_width = math.min(BESIDE.widest, spare)
    plan.tally_height = math.max(BESIDE.height, height)
    return plan, header + plan.tally_height <= lines
  end
  plan.tally_width = BELOW.width
  plan.tally_height = clamp(lines - header - height, BELOW.least, BELOW.most)
  return plan, plan.tally_height >= BELOW.usual
end

---@param field Field
---@param screen Screen
---@param over boolean
---@return Layout
function layout.choose(field, screen, over)
  -- One line is for the reminder of how to move.
  local lines = screen.height - 1
  -- The line editor scrolls, so leave room there for a hint, and at the end for the lobby.
  local room = lines - (screen.mouse and 0 or over and 8 or 4)
  for _, size in ipairs(screen.color and TILES or LETTERS) do
    for _, beside in ipairs { true, false } do
      local plan, is_roomy = attempt(field, size, beside, screen.width, room)
      if plan and is_roomy then
        return plan
      end
    end
  end
  -- Nothing leaves that much room, so take the lowest picture that is narrow enough.
  return attempt(field, WIDE, true, screen.width, lines)
    or attempt(field, NARROW, true, screen.width, lines)
    or attempt(field, WIDE, false, screen.width, lines)
    or attempt(field, NARROW, false, screen.width, lines)
    or attempt(field, PACKED, false, screen.width, lines) --[[@as Layout]]
end

return layout
