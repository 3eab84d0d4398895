-- Reasons from the numbers on show to mines and safe cells. It is never told where a mine is.
--
-- The dealer and the hint share it. Knowing more never spoils one of its rules, so a field that
-- the dealer has solved can be finished by hints from whatever the player has opened since.

local grid = require("lib.grid")

local AROUND, NEARBY = grid.AROUND, grid.NEARBY

---@class Deduction
---@field safe integer[]
---@field mines integer[]
---@field clue integer The number that it rests on.
---@field other? integer A second number, which needs all that `clue` allows in their shared cells.
---@field shared? integer How many mines those cells hold.

---@class Queue Numbers to look at again, oldest first, each at most once.
---@field cells integer[]
---@field done integer
---@field has table<integer, boolean>

---@class Proof
---@field unknown table<integer, boolean> Cells not yet proved either way.
---@field mines table<integer, Deduction> Each proved mine, and how it was proved.
---@field found integer How many mines are proved.
---@field needs table<integer, integer> For each number still of use, its mines not yet proved.
---@field private alone Queue
---@field private paired Queue
local Proof = {}
Proof.__index = Proof

local proof = {}

---@param queue Queue
---@param cell integer
local function push(queue, cell)
  if not queue.has[cell] then
    queue.has[cell], queue.cells[#queue.cells + 1] = true, cell
  end
end

---@param queue Queue
---@return integer?
local function pop(queue)
  local cell = queue.cells[queue.done + 1]
  if cell then
    queue.has[cell], queue.done = false, queue.done + 1
  end
  return cell
end

---@param unknown table<integer, boolean> The hidden cells. The proof takes the table over.
---@return Proof
function proof.new(unknown)
  return setmetatable({
    unknown = unknown,
    mines = {},
    found = 0,
    needs = {},
    alone = { cells = {}, done = 0, has = {} },
    paired = { cells = {}, done = 0, has = {} },
  }, Proof)
end

---Takes note of an open cell, which has `needs` mines round it besides those proved.
---@param cell integer
---@param needs integer
function Proof:read(cell, needs)
  self.needs[cell] = needs
  push(self.alone, cell)
end

---Adds `change` to the mines that each number round a cell needs, and queues those numbers again.
---@param cell integer
---@param change integer
function Proof:stir(cell, change)
  local needs = self.needs
  for _, offset in ipairs(AROUND) do
    local clue = cell + offset
    if needs[clue] then
      needs[clue] = needs[clue] + change
      push(self.alone, clue)
    end
  end
end

---The unknown neighbours of a cell.
---@param cell integer
---@return integer[]
function Proof:doubts(cell)
  local unknown, cells = self.unknown, {}
  for _, offset in ipairs(AROUND) do
    if unknown[cell + offset] then
      cells[#cells + 1] = cell + offset
    end
  end
  return cells
end

---Deduces from one number: either it has all its mines, or it has only just room for them.
---@private
---@param clue integer
---@return Deduction?
function Proof:from_one(clue)
  local cells, needs = self:doubts(clue), self.needs[clue]
  if #cells == 0 then
    self.needs[clue] = nil
  elseif needs == 0 then
    return { clue = clue, safe = cells, mines = {} }
  elseif needs == #cells then
    return { clue = clue, safe = {}, mines = cells }
  else
    push(self.paired, clue)
  end
  return nil
end

---@param cells integer[]
---@param clue integer
---@return integer[]
local function apart_from(cells, clue)
  local apart = {}
  for _, cell in ipairs(cells) do
    if not grid.touch(cell, clue) then
      apart[#apart + 1] = cell
    end
  end
  return apart
end

---Deduces from two numbers that share cells. If A needs n more mines than B, and A has exactly n
---cells that B doesn't touch, those are all mines. The cells that only B touches are then safe.
---@private
---@param clue integer
---@return Deduction?
function Proof:from_two(clue)
  local needs, cells = self.needs, self:doubts(clue)
  for _, offset in ipairs(NEARBY) do
    local other = clue + offset
    local ours = needs[other] and apart_from(cells, other)
    if ours and #ours < #cells then
      local theirs, more = apart_from(self:doubts(other), clue), needs[other] - needs[clue]
      if #ours + #theirs > 0 then
        if more == #theirs then
          return { clue = clue, other = other, shared = needs[clue], safe = ours, mines = theirs }
        elseif -more == #ours then
          return { clue = other, other = clue, shared = needs[other], safe = theirs, mines = ours }
        end
      end
    end
  end
  return nil
end

---Makes the simplest deduction that there is, or gives nil if there is none.
---@return Deduction?
function Proof:step()
  local step
  repeat
    local single = pop(self.alone)
    local clue = single or pop(self.paired)
    if not clue then
      return nil
    elseif self.needs[clue] then
      if single then
        step = self:from_one(clue)
      else
        step = self:from_two(clue)
      end
    end
  until step
  ---@cast step Deduction

  for _, cell in ipairs(step.mines) do
    self.unknown[cell], self.mines[cell], self.found = false, step, self.found + 1
    self:stir(cell, -1)
  end
  for _, cell in ipairs(step.safe) do
    self.unknown[cell] = false
    self:stir(cell, 0)
  end
  if step.other then
    -- Either number may have more to tell with another partner.
    push(self.paired, step.clue)
    push(self.paired, step.other)
  end
  return step
end

return proof
