-- Finds a safe cell and says why it is safe, from what the player sees and nothing else.
-- Flags are no evidence: they may be wrong.

local grid = require("lib.grid")
local layouts = require("lib.layouts")
local proof = require("lib.proof")

local hint = {}

-- Trying every layout is cheap up to the size of the classic field, the only one that needs it.
local MOST_TO_SEARCH = 25

---@param seen string[]
---@return Proof
---@return integer[] hidden
local function survey(seen)
  local unknown, hidden = {}, {}
  local known = proof.new(unknown)
  for row, marks in ipairs(seen) do
    local start = grid.cell(row, 0)
    for column = 1, #marks do
      local mark, cell = marks:sub(column, column), start + column
      if mark == grid.HIDDEN or mark == grid.FLAG then
        unknown[cell], hidden[#hidden + 1] = true, cell
      elseif mark ~= "0" then
        known:read(cell, tonumber(mark) --[[@as integer]])
      end
    end
  end
  return known, hidden
end

---@param cells integer[]
---@return string
local function names(cells)
  local list = {}
  for index, cell in ipairs(cells) do
    list[index] = grid.name(cell)
  end
  return table.concat(list, " ")
end

---@param count integer
---@param noun string
---@return string
local function several(count, noun)
  return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end

---@param seen string[]
---@param cell integer
---@return string
local function number_at(seen, cell)
  return ("%s at %s"):format(grid.get(seen, cell), grid.name(cell))
end

---The mines round a number that were proved before `step`.
---@param known Proof
---@param step Deduction
---@param clue integer
---@return integer[]
local function mines_round(known, step, clue)
  local cells = {}
  for _, offset in ipairs(grid.AROUND) do
    local how = known.mines[clue + offset]
    if how and how ~= step then
      cells[#cells + 1] = clue + offset
    end
  end
  return cells
end

---Explains how a mine was proved.
---@param seen string[]
---@param known Proof
---@param mine integer
---@return string
local function why_mine(seen, known, mine)
  local step = known.mines[mine]
  local start, clue = (" %s is a mine: the "):format(grid.name(mine)), number_at(seen, step.clue)
  if step.other then
    local why = "%s can get only %d more from the cells it shares with the %s."
    return start .. why:format(number_at(seen, step.other), step.shared, clue)
  end
  local hidden = several(tonumber(grid.get(seen, step.clue)) --[[@as integer]], "hidden cell")
  return start .. ("%s touches just %s."):format(clue, hidden)
end

---Why the safe cells of a deduction are safe.
---@param seen string[]
---@param known Proof
---@param step Deduction
---@return string
local function why_safe(seen, known, step)
  local mines, clue = mines_round(known, step, step.clue), number_at(seen, step.clue)
  local why
  if step.other then
    for _, mine in ipairs(mines_round(known, step, step.other)) do
      mines[#mines + 1] = not grid.touch(mine, step.clue) and mine or nil
    end
    why = ("%s %s needs %s in the cells it shares with the %s, which needs no more."):format(
      #mines > 0 and ("Besides %s, the"):format(names(mines)) or "The",
      number_at(seen, step.other),
      several(step.shared, "mine"),
      clue
    )
  else
    local what = #mines == 1 and "its mine" or "its mines"
    why = ("The %s has %s (%s), so the rest round it is safe."):format(clue, what, names(mines))
  end
  -- The whole chain could fill the screen, so it stops at one mine that the player hasn't marked.
  for _, mine in ipairs(mines) do
    if grid.get(seen, mine) ~= grid.FLAG then
      return why .. why_mine(seen, known, mine)
    end
  end
  return why
end

---@param seen string[]
---@param mines integer
---@return integer? cell
---@return string why
local function safe_cell(seen, mines)
  local known, hidden = survey(seen)
  if #hidden == #seen * #seen[1] then
    return grid.middle(seen), "The first cell is always safe."
  end
  local step = known:step()
  while step do
    if step.safe[1] then
      return step.safe[1], why_safe(seen, known, step)
    end
    step = known:step()
  end

  local unknown = {}
  for _, cell in ipairs(hidden) do
    unknown[#unknown + 1] = known.unknown[cell] and cell or nil
  end
  if known.found == mines then
    return unknown[1], "The numbers place every mine elsewhere, so the rest is safe."
  elseif #unknown > MOST_TO_SEARCH then
    return nil, "No number, alone or with another, proves a cell safe."
  end
  local cell = layouts.never_mined(known, unknown, mines - known.found)
  if cell then
    return cell, "No way to lay the mines that fits all the numbers puts one there."
  end
  return nil, "No cell can be proved safe, so you must guess."
end

---A move that is sure to be safe, and why; or nil, and why there is none.
---@param seen string[]
---@param mines integer How many the field holds.
---@return string? move
---@return string why
function hint.give(seen, mines)
  local cell, why = safe_cell(seen, mines)
  if not cell then
    return nil, why
  elseif grid.get(seen, cell) == grid.FLAG then
    return "unflag " .. grid.typed(cell), "That cell is safe. " .. why
  end
  return grid.typed(cell), why
end

return hint
