-- Searches the ways that the mines could lie. Only a small field can afford it.

local grid = require("lib.grid")

local layouts = {}

---An unknown cell that is a mine in no layout that fits the numbers, if there is one.
---@param known Proof
---@param cells integer[] The unknown cells.
---@param mines integer How many mines they hold.
---@return integer?
function layouts.never_mined(known, cells, mines)
  -- Cells that no number touches are all alike, so they are counted rather than tried.
  local edge, inland, clues, needs, room = {}, {}, {}, {}, {}
  for _, cell in ipairs(cells) do
    clues[cell] = {}
    for _, offset in ipairs(grid.AROUND) do
      local clue = cell + offset
      if known.needs[clue] then
        table.insert(clues[cell], clue)
        needs[clue], room[clue] = known.needs[clue], (room[clue] or 0) + 1
      end
    end
    table.insert(clues[cell][1] and edge or inland, cell)
  end

  ---Decides a cell (`sign` 1) or takes that back (-1). Gives whether the numbers can still be met.
  ---@param cell integer
  ---@param mine integer 1 or 0.
  ---@param sign integer
  ---@return boolean
  local function decide(cell, mine, sign)
    local fits = true
    for _, clue in ipairs(clues[cell]) do
      needs[clue], room[clue] = needs[clue] - sign * mine, room[clue] - sign
      fits = fits and needs[clue] >= 0 and needs[clue] <= room[clue]
    end
    return fits
  end

  local possible = {}

  ---Whether `left` mines fit inland and in the edge from `index` on, with one on `suspect`.
  ---Every mine of the layout that it finds is noted as possible.
  ---@param suspect integer
  ---@param index integer
  ---@param left integer
  ---@return boolean
  local function fit(suspect, index, left)
    local cell = edge[index]
    if not cell then
      return left <= #inland and (left > 0 or suspect ~= inland[1])
    end
    for mine = math.min(1, left), cell == suspect and 1 or 0, -1 do
      local found = decide(cell, mine, 1) and fit(suspect, index + 1, left - mine)
      decide(cell, mine, -1)
      if found then
        possible[cell] = possible[cell] or mine == 1
        return true
      end
    end
    return false
  end

  for _, cell in ipairs(edge) do
    if not (possible[cell] or fit(cell, 1, mines)) then
      return cell
    end
  end
  return inland[1] and not fit(inland[1], 1, mines) and inland[1] or nil
end

return layouts
