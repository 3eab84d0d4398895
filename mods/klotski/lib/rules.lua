-- The tray and how its blocks slide. A layout is five rows joined by "/", with "." for a gap.

local rules = {}

rules.ROWS, rules.COLUMNS = 5, 4
rules.BIG = "A"
-- Where the big block's top left must get to.
rules.EXIT = { block = rules.BIG, row = 4, col = 2 }

---@type table<string, { word: string, down: integer, right: integer }>
rules.WAYS = {
  u = { word = "up", down = -1, right = 0 },
  d = { word = "down", down = 1, right = 0 },
  l = { word = "left", down = 0, right = -1 },
  r = { word = "right", down = 0, right = 1 },
}

local GAP = "."
local LETTERS = { "u", "d", "l", "r" }

---@class Block
---@field name string
---@field row integer Of its top left.
---@field column integer
---@field width integer
---@field height integer

---@class Tray
---@field blocks Block[] In reading order.
---@field named table<string, Block>
---@field cells Block?[][] By row, then column; nil in a gap.

---@class Stop A place that a block can slide to.
---@field row integer
---@field column integer
---@field path string A shortest way there, such as "dl".

---Finds the blocks in a layout. Each is taken to be the rectangle round its letters.
---@param layout string
---@return Tray
function rules.tray(layout)
  local tray = { blocks = {}, named = {}, cells = {} }
  for line in layout:gmatch("[^/]+") do
    local row, cells = #tray.cells + 1, {}
    for column = 1, #line do
      local name = line:sub(column, column)
      if name ~= GAP then
        local block = tray.named[name]
        if not block then
          block = { name = name, row = row, column = column, width = 1, height = 1 }
          tray.named[name], tray.blocks[#tray.blocks + 1] = block, block
        end
        block.width = math.max(block.width, column - block.column + 1)
        block.height = row - block.row + 1
        cells[column] = block
      end
    end
    tray.cells[row] = cells
  end
  return tray
end

---Whether `block` would cover a cell if its top left were at `place`.
---@param block Block
---@param place Block|Stop
---@param row integer
---@param column integer
---@return boolean
function rules.covers(block, place, row, column)
  local down, right = row - place.row, column - place.column
  return down >= 0 and down < block.height and right >= 0 and right < block.width
end

---The layout that a list of blocks makes.
---@param blocks Block[]
---@return string
local function layout_of(blocks)
  local lines = {}
  for row = 1, rules.ROWS do
    lines[row] = { GAP, GAP, GAP, GAP }
  end
  for _, block in ipairs(blocks) do
    for row = block.row, block.row + block.height - 1 do
      for column = block.column, block.column + block.width - 1 do
        lines[row][column] = block.name
      end
    end
  end
  for row, names in ipairs(lines) do
    lines[row] = table.concat(names)
  end
  return table.concat(lines, "/")
end

---@param block Block
---@return boolean
local function is_out(block)
  return block.name == rules.BIG and block.row == rules.EXIT.row and block.column == rules.EXIT.col
end

---@param layout string
---@return boolean
function rules.is_solved(layout)
  -- Each row takes its cells and a "/".
  return layout:find(rules.BIG, 1, true)
    == (rules.EXIT.row - 1) * (rules.COLUMNS + 1) + rules.EXIT.col
end

---Why a typed layout can't be played, or nil if it can.
---@param layout string
---@return string?
function rules.flaw(layout)
  local lines = {}
  for line in (layout .. "/"):gmatch("([^/]*)/") do
    lines[#lines + 1] = line
  end
  if #lines ~= rules.ROWS then
    return 'a layout is 5 rows joined by "/", such as BAAC/BAAC/DEEF/DGHF/I..J'
  end
  for row, line in ipairs(lines) do
    if line:find("[^A-Z.]") then
      return ('row %d may hold only letters, and "." for a gap'):format(row)
    elseif #line ~= rules.COLUMNS then
      return ("row %d must have 4 cells, but has %d"):format(row, #line)
    end
  end

  local tray = rules.tray(layout)
  for _, block in ipairs(tray.blocks) do
    if layout_of { block } ~= layout:gsub("[^/" .. block.name .. "]", GAP) then
      return ("block %s must be one solid rectangle"):format(block.name)
    end
  end
  local big = tray.named[rules.BIG]
  if not big or big.width ~= 2 or big.height ~= 2 then
    return "the big block must be A, and 2 by 2"
  elseif is_out(big) then
    return "the big block is at the exit already"
  elseif not layout:find(GAP, 1, true) then
    return "there is no gap, so nothing can move"
  end
  return nil
end

---What keeps `block` from having its top left at a cell, or nil if nothing does.
---@param tray Tray
---@param block Block
---@param top integer
---@param left integer
---@return string?
local function obstacle(tray, block, top, left)
  local bottom, right = top + block.height - 1, left + block.width - 1
  if top < 1 or left < 1 or bottom > rules.ROWS or right > rules.COLUMNS then
    return "the wall"
  end
  for row = top, bottom do
    for column = left, right do
      local other = tray.cells[row][column]
      if other and other ~= block then
        return other.name
      end
    end
  end
  return nil
end

---Everywhere that a block can get to in one move, nearest first.
---@param tray Tray
---@param block Block
---@return Stop[]
function rules.stops(tray, block)
  local stops = { { row = block.row, column = block.column, path = "" } }
  local seen = { [block.row * rules.COLUMNS + block.column] = true }
  -- The list grows as it is walked, which makes this a breadth-first search.
  for _, from in ipairs(stops) do
    for _, letter in ipairs(LETTERS) do
      local way = rules.WAYS[letter]
      local row, column = from.row + way.down, from.column + way.right
      local cell = row * rules.COLUMNS + column
      if not seen[cell] and not obstacle(tray, block, row, column) then
        seen[cell] = true
        stops[#stops + 1] = { row = row, column = column, path = from.path .. letter }
      end
    end
  end
  table.remove(stops, 1)
  return stops
end

---The layout after a block has slid along `path`, or nil and why it can't.
---@param layout string
---@param name string
---@param path string
---@return string?, string?
function rules.slide(layout, name, path)
  local tray = rules.tray(layout)
  local block = tray.named[name]
  if not block then
    return nil, ("There is no block %s."):format(name)
  end
  for step = 1, #path do
    local way = rules.WAYS[path:sub(step, step)]
    local row, column = block.row + way.down, block.column + way.right
    local blocker = obstacle(tray, block, row, column)
    if blocker then
      local when = step > 1 and " on step " .. step or ""
      return nil, ("%s can't go %s%s: it is blocked by %s."):format(name, way.word, when, blocker)
    end
    block.row, block.column = row, column
    if is_out(block) then
      break
    end
  end
  local after = layout_of(tray.blocks)
  if after == layout then
    return nil, ("That leaves %s where it is."):format(name)
  end
  return after
end

return rules
