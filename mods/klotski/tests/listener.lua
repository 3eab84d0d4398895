-- A player who only listens. It shares no code with the game, and knows only what it has been told.
-- Its picture of the tray is a character for each cell, row after row, with "." for a gap.

local listener = {}

local WAYS = { up = { -1, 0 }, down = { 1, 0 }, left = { 0, -1 }, right = { 0, 1 } }
local WORDS = { "up", "down", "left", "right" }

-- The cells of a place such as "rows 4 and 5, column 2".
local function cells_of(mind, place)
  local rows, columns = place:match("^rows? (.-), columns? (.*)$")
  local cells = {}
  for row in rows:gmatch("%d") do
    for column in columns:gmatch("%d") do
      table.insert(cells, (row - 1) * mind.width + column)
    end
  end
  return cells
end

local function cells_with(picture, name)
  local cells = {}
  for cell in picture:gmatch("()[" .. name .. "]") do
    table.insert(cells, cell)
  end
  return cells
end

local function put(picture, name, cells)
  picture = picture:gsub(name, ".")
  for _, cell in ipairs(cells) do
    picture = picture:sub(1, cell - 1) .. name .. picture:sub(cell + 1)
  end
  return picture
end

-- What a description of the whole position tells: the picture, the shapes and the goal.
function listener.learn(words)
  local mind = { picture = "", shapes = {} }
  for row in words:gmatch("Row %d: ([^.]*)%.") do
    local cells = row:gsub("gap", "."):gsub(", ", "")
    mind.picture, mind.width = mind.picture .. cells, #cells
  end
  for width, height, names in words:gmatch("(%d) wide and (%d) high: ([^.]*)%.") do
    for name in names:gmatch("%u") do
      mind.shapes[name] = width .. height
    end
  end
  local big, exit = words:match("big block, (%u), down to the exit: ([^.]*)%.")
  mind.big, mind.exit = big, cells_of(mind, exit)
  return mind
end

-- Brings the picture up to date, and fails unless the way, the place and the gaps all agree.
function listener.follow(mind, words)
  local picture = mind.picture
  for name, way, place in words:gmatch("(%u) moved (.-), to ([^.]*)%.") do
    local cells, corner = cells_of(mind, place), picture:find(name)
    for distance, word in way:gmatch("(%d) (%a+)") do
      corner = corner + distance * (WAYS[word][1] * mind.width + WAYS[word][2])
    end
    assert(corner == cells[1], "the way doesn't lead to the place: " .. words)
    mind.picture = put(mind.picture, name, cells)
  end
  local gaps = {}
  for place in (words:match("Gaps: ([^.]*)%.") or ""):gmatch("row[^;]*") do
    for _, cell in ipairs(cells_of(mind, place)) do
      table.insert(gaps, cell)
    end
  end
  local expected = table.concat(cells_with(mind.picture, "."), " ")
  assert(not gaps[1] or table.concat(gaps, " ") == expected, "the gaps are elsewhere: " .. words)
end

-- By way, the cell next to each cell, where there is one.
local function neighbours(mind)
  local beside = {}
  for word, way in pairs(WAYS) do
    beside[word] = {}
    for cell = 1, #mind.picture do
      local to, column = cell + way[1] * mind.width + way[2], (cell - 1) % mind.width + way[2]
      if to >= 1 and to <= #mind.picture and column >= 0 and column < mind.width then
        beside[word][cell] = to
      end
    end
  end
  return beside
end

local function slide(picture, name, next_cell)
  local cells = cells_with(picture, name)
  for index, cell in ipairs(cells) do
    local to = next_cell[cell]
    local there = to and picture:sub(to, to)
    if there ~= "." and there ~= name then
      return nil
    end
    cells[index] = to
  end
  return put(picture, name, cells)
end

local OPPOSITE = { up = "down", down = "up", left = "right", right = "left" }

-- A breadth-first search, one cell at a time. Gives a list of { move, picture }.
function listener.plan(mind)
  local beside, queue, seen = neighbours(mind), { { picture = mind.picture } }, {}
  for _, step in ipairs(queue) do
    local picture = step.picture
    if picture:find(mind.big) == mind.exit[1] then
      local plan = {}
      while step.from do
        table.insert(plan, 1, step)
        step = step.from
      end
      return plan
    end
    for gap in picture:gmatch("()%.") do
      for _, word in ipairs(WORDS) do
        local cell = beside[OPPOSITE[word]][gap]
        local name = cell and picture:sub(cell, cell)
        local after = mind.shapes[name] and slide(picture, name, beside[word])
        -- Blocks of one shape are as good as each other.
        local outline = after and after:gsub(".", mind.shapes)
        if outline and not seen[outline] then
          seen[outline] = true
          table.insert(queue, { picture = after, move = name .. " " .. word, from = step })
        end
      end
    end
  end
end

return listener
