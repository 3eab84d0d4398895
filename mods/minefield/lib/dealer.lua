-- Lays the mines, once the first cell is chosen.
--
-- For a field without guesses, the dealer scatters the mines and then solves the field. Wherever it
-- gets stuck, it moves a few mines among the unknown cells until one number allows a deduction.
-- That never undoes an earlier deduction. A number that was used alone has no unknown neighbour
-- left, and two that were used together have only shared ones, which change both numbers alike.
-- So one pass both repairs and proves the field.

local grid = require("lib.grid")
local proof = require("lib.proof")

local dealer = {}

-- A pass fails only if it ends with nowhere to move a mine. The passes of one deal may cover this
-- many cells in all, which bounds its work: twelve passes of the largest field.
local MOST_CELLS = 12 * 30 * 16

---@class Plan
---@field width integer
---@field height integer
---@field mines integer
---@field no_guess? boolean

---@alias Mines table<integer, boolean>

---Every cell, in reading order.
---@param plan Plan
---@return integer[]
local function cells_of(plan)
  local cells = {}
  for row = 1, plan.height do
    for cell = grid.cell(row, 1), grid.cell(row, plan.width) do
      cells[#cells + 1] = cell
    end
  end
  return cells
end

---Takes a random cell out of a list.
---@param cells integer[]
---@return integer
local function draw(cells)
  local index = rng.int(1, #cells)
  cells[index], cells[#cells] = cells[#cells], cells[index]
  return table.remove(cells)
end

---@param plan Plan
---@param cells integer[]
---@param first integer
---@return Mines
local function scatter(plan, cells, first)
  local free, mines = {}, {}
  for _, cell in ipairs(cells) do
    -- A lone number proves nothing, so a field without guesses begins with a clearing.
    if cell ~= first and not (plan.no_guess and grid.touch(cell, first)) then
      free[#free + 1] = cell
    end
  end
  for _ = 1, plan.mines do
    mines[draw(free)] = true
  end
  return mines
end

---Makes all the unknown neighbours of `clue` mines (`fill`) or all safe, by swapping with unknown
---cells elsewhere. Gives false if there are too few of those.
---@param known Proof
---@param mines Mines
---@param unknown integer[]
---@param clue integer
---@param fill boolean
---@return boolean
local function settle(known, mines, unknown, clue, fill)
  local here, elsewhere = {}, {}
  for _, cell in ipairs(unknown) do
    local near, wanted = grid.touch(cell, clue), (mines[cell] or false) == fill
    if near and not wanted then
      here[#here + 1] = cell
    elseif wanted and not near then
      elsewhere[#elsewhere + 1] = cell
    end
  end
  if #elsewhere < #here then
    return false
  end
  for _, cell in ipairs(here) do
    local partner = draw(elsewhere)
    mines[cell], mines[partner] = fill, not fill
    known:stir(cell, fill and 1 or -1)
    known:stir(partner, fill and -1 or 1)
  end
  return true
end

---Gives a stuck proof one more deduction, if it can.
---@param known Proof
---@param mines Mines
---@param cells integer[]
---@return boolean
local function repair(known, mines, cells)
  local clues, unknown = {}, {}
  for _, cell in ipairs(cells) do
    if known.needs[cell] then
      clues[#clues + 1] = cell
    elseif known.unknown[cell] then
      unknown[#unknown + 1] = cell
    end
  end
  while #clues > 0 do
    local clue = draw(clues)
    -- The smaller change comes first, so that the field stays close to a random one.
    local lean = 2 * known.needs[clue] - #known:doubts(clue)
    local fill = lean > 0 or (lean == 0 and rng.chance(0.5))
    if
      settle(known, mines, unknown, clue, fill) or settle(known, mines, unknown, clue, not fill)
    then
      return true
    end
  end
  return false
end

---Solves the field, moving mines where it must. Gives whether it got to the end.
---@param plan Plan
---@param mines Mines
---@param cells integer[]
---@param first integer
---@return boolean
local function solve(plan, mines, cells, first)
  local unknown = {}
  for _, cell in ipairs(cells) do
    unknown[cell] = cell ~= first
  end
  local known, safe_left = proof.new(unknown), #cells - plan.mines - 1
  known:read(first, 0)
  -- With every mine found the rest is safe, even where no number reaches.
  while safe_left > 0 and known.found < plan.mines do
    local step = known:step()
    if step then
      for _, cell in ipairs(step.safe) do
        known:read(cell, grid.count(mines, cell) - grid.count(known.mines, cell))
      end
      safe_left = safe_left - #step.safe
    elseif not repair(known, mines, cells) then
      return false
    end
  end
  return true
end

---The last resort: all the mines in a bank along the far edge, which is dull but sure to be
---solvable. `lib.variants` admits no more mines than fit there.
---@param plan Plan
---@param cells integer[]
---@param first integer
---@return Mines
local function bank(plan, cells, first)
  local at_top, mines = grid.place(first) > plan.height / 2, {}
  for index = 1, plan.mines do
    mines[cells[at_top and index or #cells + 1 - index]] = true
  end
  return mines
end

---@param plan Plan
---@param first integer
---@param passes? integer
---@return Mines
local function lay(plan, first, passes)
  local cells = cells_of(plan)
  for _ = 1, passes or MOST_CELLS / #cells do
    local mines = scatter(plan, cells, first)
    if not plan.no_guess or solve(plan, mines, cells, first) then
      return mines
    end
  end
  return bank(plan, cells, first)
end

---A field in which `first` is safe, as rows of mines and numbers.
---@param plan Plan
---@param first integer
---@param passes? integer How often to try before the last resort.
---@return string[]
function dealer.deal(plan, first, passes)
  local mines, rows = lay(plan, first, passes), {}
  for row = 1, plan.height do
    local marks = {}
    for cell = grid.cell(row, 1), grid.cell(row, plan.width) do
      marks[#marks + 1] = mines[cell] and grid.MINE or grid.count(mines, cell)
    end
    rows[row] = table.concat(marks)
  end
  return rows
end

return dealer
