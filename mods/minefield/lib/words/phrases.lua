-- The phrases that both the position and its changes are told in.

local grid = require("lib.grid")
local shown = require("lib.shown")

local phrases = {}

local STATES = {
  [grid.HIDDEN] = "hidden",
  [grid.FLAG] = "flagged",
  [grid.MINE] = "mined",
  [grid.BLAST] = "exploded",
  [shown.WRONG_FLAG] = "wrongly flagged",
  ["0"] = "blank",
}

---In a row's marks, a cell to say nothing of.
phrases.SKIP = " "

---"1 mine", "2 mines".
---@param count integer
---@param noun string
---@return string
function phrases.several(count, noun)
  return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end

---"3", "3 and 4", "3 to 7".
---@param first integer
---@param last integer
---@return string
function phrases.range(first, last)
  if first == last then
    return tostring(first)
  end
  return ("%d %s %d"):format(first, last == first + 1 and "and" or "to", last)
end

---@param cell integer
---@return string
function phrases.cell(cell)
  return ("row %d column %d"):format(grid.place(cell))
end

---What a run of like cells is: "hidden", "shows 2", "show 1, 2, 1" or "each show 1".
---@param run string
---@return string
local function state_of(run)
  local first = run:sub(1, 1)
  if STATES[first] then
    return STATES[first]
  elseif #run == 1 then
    return "shows " .. run
  elseif run == first:rep(#run) then
    return "each show " .. first
  end
  return "show " .. run:gsub(".", "%0, "):sub(1, -3)
end

-- A longer list of numbers makes the listener lose count of the columns.
local RUN_OF_NUMBERS = "^[1-8][1-8]?[1-8]?[1-8]?[1-8]?"

---A row in runs: "columns 1 and 2 blank; 3 to 5 show 1, 2, 1; 6 flagged; 7 to 9 hidden".
---@param marks string
---@return string
function phrases.row(marks)
  local parts, first = {}, 1
  while first <= #marks do
    local mark = marks:sub(first, first)
    local run = marks:match(RUN_OF_NUMBERS, first) or marks:match("^[" .. mark .. "]+", first)
    if #run == #marks and STATES[mark] then
      return "all " .. STATES[mark]
    elseif mark ~= phrases.SKIP then
      local noun = parts[1] and "" or #run == 1 and "column " or "columns "
      parts[#parts + 1] = noun .. phrases.range(first, first + #run - 1) .. " " .. state_of(run)
    end
    first = first + #run
  end
  return table.concat(parts, "; ")
end

return phrases
