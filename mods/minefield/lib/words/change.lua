-- Tells what has changed since an earlier position.

local grid = require("lib.grid")
local phrases = require("lib.words.phrases")
local rules = require("lib.rules")
local shown = require("lib.shown")

local change = {}

-- More cells than this are too many to take in at one hearing.
local MOST_TO_NAME = 9

---@class Difference
---@field opened integer[] Safe cells.
---@field swept integer How many of those had a flag.
---@field flagged integer[]
---@field unflagged integer[]

---The cells that have changed, or nil if play could not have led from `before` to `field`.
---@param field Field
---@param before Field
---@return Difference?
local function compare(field, before)
  if
    field.width ~= before.width
    or field.height ~= before.height
    or field.mines ~= before.mines
  then
    return nil
  end
  local found = { opened = {}, swept = 0, flagged = {}, unflagged = {} }
  for row, marks in ipairs(field.seen) do
    for column = 1, marks == before.seen[row] and 0 or field.width do
      local cell = grid.cell(row, column)
      local was, now = grid.get(before.seen, cell), grid.get(field.seen, cell)
      if was ~= now then
        if was ~= grid.HIDDEN and was ~= grid.FLAG then
          return nil
        elseif tonumber(now) then
          table.insert(found.opened, cell)
          found.swept = found.swept + (was == grid.FLAG and 1 or 0)
        elseif now ~= grid.BLAST then
          table.insert(now == grid.FLAG and found.flagged or found.unflagged, cell)
        end
      end
    end
  end
  return found
end

---@param cells integer[]
---@return string
local function names(cells)
  if #cells > MOST_TO_NAME then
    return phrases.several(#cells, "cell")
  end
  local list = {}
  for index, cell in ipairs(cells) do
    list[index] = phrases.cell(cell)
  end
  return table.concat(list, ", ")
end

---What some cells show, a sentence for each row that has any.
---@param field Field
---@param cells integer[]
---@return string
local function faces(field, cells)
  local rows, parts = {}, {}
  for row = 1, field.height do
    rows[row] = phrases.SKIP:rep(field.width)
  end
  for _, cell in ipairs(cells) do
    grid.set(rows, cell, grid.get(field.seen, cell))
  end
  for row, marks in ipairs(rows) do
    local told = phrases.row(marks)
    parts[#parts + 1] = told ~= "" and ("Row %d: %s."):format(row, told) or nil
  end
  return table.concat(parts, " ")
end

---@param field Field
---@param cells integer[] In reading order.
---@return string
local function opening(field, cells)
  if #cells == 1 then
    return faces(field, cells)
  elseif #cells <= MOST_TO_NAME then
    return ("Opened %d cells. %s"):format(#cells, faces(field, cells))
  end
  local first, last = grid.place(cells[1]), grid.place(cells[#cells])
  local rows = (first == last and "row " or "rows ") .. phrases.range(first, last)
  return ("Opened %d cells, leaving %d. Look at %s."):format(#cells, rules.safe_left(field), rows)
end

---What a loss uncovers. There is no `/look` after the end, so it is said unasked.
---@param field Field
---@return string
local function aftermath(field)
  local mines, wrong = {}, {}
  for row, marks in ipairs(shown.rows(field)) do
    for column = 1, field.width do
      local cell, mark = grid.cell(row, column), marks:sub(column, column)
      if (mark == grid.MINE or mark == grid.BLAST) and cell ~= field.blast then
        mines[#mines + 1] = cell
      elseif mark == shown.WRONG_FLAG then
        wrong[#wrong + 1] = cell
      end
    end
  end
  return ("A mine exploded at %s."):format(phrases.cell(field.blast))
    .. (mines[1] and (" The rest lay under %s."):format(names(mines)) or "")
    .. (wrong[1] and (" You wrongly flagged %s."):format(names(wrong)) or "")
end

---A sentence or two, "" for no change, or nil if `before` is another field's or a later position.
---@param field Field
---@param before Field
---@return string?
function change.tell(field, before)
  local found = compare(field, before)
  if not found then
    return nil
  end
  local parts = {}
  if found.opened[1] then
    parts[#parts + 1] = opening(field, found.opened)
  end
  if found.swept > 0 then
    parts[#parts + 1] = ("That swept away %s."):format(phrases.several(found.swept, "flag"))
  end
  if found.flagged[1] then
    parts[#parts + 1] = ("Flagged %s."):format(names(found.flagged))
  end
  if found.unflagged[1] then
    parts[#parts + 1] = ("Unflagged %s."):format(names(found.unflagged))
  end
  if field.blast and not before.blast then
    parts[#parts + 1] = aftermath(field)
  end
  return table.concat(parts, " ")
end

return change
