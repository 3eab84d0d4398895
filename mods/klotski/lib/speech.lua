-- The position in words, for a screen reader and for /look.

local rules = require("lib.rules")

local speech = {}

-- When more blocks than this have moved, the new rows are quicker to hear.
local MOST_SLIDES = 2

local SHAPES = { ["1 1"] = "Small", ["1 2"] = "Tall", ["2 1"] = "Wide" }

---Such as "B, C and D".
---@param items (string|integer)[]
---@return string
local function list(items)
  local last = tostring(items[#items])
  return #items == 1 and last or table.concat(items, ", ", 1, #items - 1) .. " and " .. last
end

---Such as "row 3" or "columns 2 and 3".
---@param noun string
---@param numbers integer[]
---@return string
local function numbered(noun, numbers)
  return noun .. (#numbers == 1 and " " or "s ") .. list(numbers)
end

---@param first integer
---@param count integer
---@return integer[]
local function run_of(first, count)
  local numbers = {}
  for index = 1, count do
    numbers[index] = first + index - 1
  end
  return numbers
end

---Such as "rows 1 and 2, column 4".
---@param block { row: integer, column: integer, width: integer, height: integer }
---@return string
local function place(block)
  local rows = numbered("row", run_of(block.row, block.height))
  return rows .. ", " .. numbered("column", run_of(block.column, block.width))
end

---@param tray Tray
---@return string
local function gaps(tray)
  local places = {}
  for row, cells in ipairs(tray.cells) do
    local columns = {}
    for column = 1, rules.COLUMNS do
      columns[#columns + 1] = not cells[column] and column or nil
    end
    if columns[1] then
      places[#places + 1] = ("row %d, %s"):format(row, numbered("column", columns))
    end
  end
  return ("Gaps: %s."):format(table.concat(places, "; "))
end

---A line for each row, such as "Row 5: I, gap, gap, J."
---@param tray Tray
---@return string
local function rows(tray)
  local lines = {}
  for row, cells in ipairs(tray.cells) do
    local names = {}
    for column = 1, rules.COLUMNS do
      names[column] = cells[column] and cells[column].name or "gap"
    end
    lines[row] = ("Row %d: %s."):format(row, table.concat(names, ", "))
  end
  return table.concat(lines, "\n")
end

---A line for each shape of block. The order is the alphabet's, so no move changes these lines.
---@param tray Tray
---@return string
local function shapes(tray)
  local names, order, by_shape = {}, {}, {}
  for index, block in ipairs(tray.blocks) do
    names[index] = block.name
  end
  table.sort(names)
  for _, name in ipairs(names) do
    local block = tray.named[name]
    local word = name == rules.BIG and "Big" or SHAPES[block.width .. " " .. block.height]
    local shape = ("%s, %d wide and %d high"):format(word or "Large", block.width, block.height)
    if not by_shape[shape] then
      order[#order + 1], by_shape[shape] = shape, {}
    end
    table.insert(by_shape[shape], name)
  end
  local lines = {}
  for index, shape in ipairs(order) do
    lines[index] = ("%s: %s."):format(shape, list(by_shape[shape]))
  end
  return table.concat(lines, "\n")
end

---@param state KlotskiState
---@return string?
local function free_slide(state)
  if state.last and not rules.is_solved(state.layout) then
    return state.last .. " slides on for free."
  end
end

---@param state KlotskiState
---@return string
function speech.whole(state)
  local tray, lines = rules.tray(state.layout), { state.heading .. "." }
  if state.name then
    lines[1] = ("%s: %s."):format(state.heading, state.name)
    lines[2] = ("Fewest possible moves: %d."):format(state.optimum)
  end
  lines[#lines + 1] = state.limit and ("Moves allowed: %d."):format(state.limit)
  local exit = place { row = rules.EXIT.row, column = rules.EXIT.col, width = 2, height = 2 }
  lines[#lines + 1] = ("Bring the big block, A, down to the exit: %s."):format(exit)
  lines[#lines + 1] = "Rows count from the top, and columns from the left."
  lines[#lines + 1] = rows(tray)
  lines[#lines + 1] = shapes(tray)
  lines[#lines + 1] = gaps(tray)
  lines[#lines + 1] = free_slide(state)
  lines[#lines + 1] = 'Type the letter and its directions, such as "g down" or "g down left".'
  return table.concat(lines, "\n")
end

---Such as "G moved 1 down and 1 left, to row 5, column 2."
---@param from Block
---@param to Block
---@return string?
local function slide(from, to)
  local ways = {}
  for _, letter in ipairs { "u", "d", "l", "r" } do
    local way = rules.WAYS[letter]
    local distance = (to.row - from.row) * way.down + (to.column - from.column) * way.right
    ways[#ways + 1] = distance > 0 and distance .. " " .. way.word or nil
  end
  return ways[1] and ("%s moved %s, to %s."):format(to.name, list(ways), place(to))
end

---What has changed, or nil if that is too much for a sentence or two.
---@param state KlotskiState
---@param before KlotskiState
---@return string?
function speech.change(state, before)
  local tray, earlier = rules.tray(state.layout), rules.tray(before.layout)
  local sentences, last_has_moved = {}, false
  for _, block in ipairs(tray.blocks) do
    local sentence = slide(earlier.named[block.name], block)
    sentences[#sentences + 1] = sentence
    last_has_moved = last_has_moved or (sentence ~= nil and block.name == state.last)
  end
  local slides = #sentences
  if slides > MOST_SLIDES then
    return nil
  elseif slides > 0 and not rules.is_solved(state.layout) then
    sentences[#sentences + 1] = gaps(tray)
  end
  -- The free slide is obvious when it is the block's that has just moved, but not after an undo.
  if state.last ~= before.last and not (slides == 1 and last_has_moved) then
    sentences[#sentences + 1] = free_slide(state)
  end
  return table.concat(sentences, " ")
end

return speech
