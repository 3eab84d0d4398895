-- Counts every way that the mines could lie. Only a small field can afford it.

local grid = require("lib.grid")

local odds = {}

---@param n integer
---@param k integer
---@return number
local function choose(n, k)
  local ways = k <= n and 1 or 0
  for taken = 1, k do
    ways = ways * (n - taken + 1) / taken
  end
  return ways
end

---The unknown cell that is least often a mine, and its risk from 0 to 1.
---@param known Proof
---@param cells integer[] The unknown cells.
---@param mines integer How many mines they hold.
---@return integer cell
---@return number risk
function odds.safest(known, cells, mines)
  -- Cells that no number touches are all alike, so they are counted rather than tried.
  local edge, inland, needs, room, mined = {}, {}, {}, {}, {}
  for _, cell in ipairs(cells) do
    table.insert(grid.count(known.needs, cell) > 0 and edge or inland, cell)
    mined[cell] = 0
  end
  for clue, count in pairs(known.needs) do
    needs[clue], room[clue] = count, #known:doubts(clue)
  end

  ---Decides a cell (`sign` 1) or takes that back (-1). Gives whether the numbers can still be met.
  ---@param cell integer
  ---@param mine integer 1 or 0.
  ---@param sign integer
  ---@return boolean
  local function decide(cell, mine, sign)
    local fits = true
    for _, offset in ipairs(grid.AROUND) do
      local clue = cell + offset
      if needs[clue] then
        needs[clue], room[clue] = needs[clue] - sign * mine, room[clue] - sign
        fits = fits and needs[clue] >= 0 and needs[clue] <= room[clue]
      end
    end
    return fits
  end

  ---The ways to lay `left` mines in the edge from `index` on, and inland.
  ---@param index integer
  ---@param left integer
  ---@return number
  local function ways(index, left)
    local cell, total = edge[index], 0
    if not cell then
      total = choose(#inland, left)
      for _, other in ipairs(inland) do
        mined[other] = mined[other] + total * left / #inland
      end
      return total
    end
    for mine = 0, math.min(1, left) do
      if decide(cell, mine, 1) then
        local count = ways(index + 1, left - mine)
        total, mined[cell] = total + count, mined[cell] + mine * count
      end
      decide(cell, mine, -1)
    end
    return total
  end

  local total, best = ways(1, mines), cells[1]
  for _, cell in ipairs(cells) do
    best = mined[cell] < mined[best] and cell or best
  end
  return best, mined[best] / total
end

return odds
