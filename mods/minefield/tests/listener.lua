-- A player for the specs who can't see. It types lines, and knows only the words that come back.

local listener = {}

---The marks that some words give: "3 to 5 show 1, 2, 1" puts 1, 2 and 1 in columns 3 to 5.
local function note_run(marks, words)
  local first, last, state = words:gsub(" and ", " to "):match("(%d+) to (%d+) (.*)")
  if words:find("^all ") then
    first, last, state = 1, #marks, words:sub(5)
  elseif not first then
    first, state = words:match("(%d+) (.*)")
  end
  local numbers = state:gsub("blank", "0"):gsub("%D", "")
  for column = tonumber(first), tonumber(last or first) do
    local index = #numbers == 1 and 1 or column - first + 1
    marks[column] = tonumber(numbers:sub(index, index)) or state
  end
end

---Writes each row that is spoken of into a map.
function listener.note(map, text)
  for row, runs in text:gmatch("Row (%d+): ([^.]+)%.") do
    for words in runs:gmatch("[^;]+") do
      note_run(map[tonumber(row)], words)
    end
  end
  for row, column in text:gmatch("Flagged row (%d+) column (%d+)") do
    map[tonumber(row)][tonumber(column)] = "flagged"
  end
end

---A map of hidden cells, of the size that the words give.
function listener.new_map(text)
  local rows, columns, mines = text:match("(%d+) rows, (%d+) columns and (%d+) mine")
  local map = { mines = tonumber(mines) }
  for row = 1, tonumber(rows) do
    map[row] = {}
    for column = 1, tonumber(columns) do
      map[row][column] = "hidden"
    end
  end
  return map
end

---The hidden cells of a rectangle, and how many of `mines` its flags leave for them.
local function clue_of(map, mines, top, left, bottom, right)
  local clue = { mines = mines, has = {} }
  for row = top, bottom do
    for column = left, right do
      local mark, cell = (map[row] or {})[column], row .. " " .. column
      if mark == "hidden" then
        clue[#clue + 1], clue.has[cell] = cell, true
      elseif mark == "flagged" then
        clue.mines = clue.mines - 1
      end
    end
  end
  return clue
end

local function clues_of(map)
  local clues = { clue_of(map, map.mines, 1, 1, #map, #map[1]) }
  for row, marks in ipairs(map) do
    for column, mark in ipairs(marks) do
      local clue = tonumber(mark) and clue_of(map, mark, row - 1, column - 1, row + 1, column + 1)
      clues[#clues + 1] = clue and clue[1] and clue or nil
    end
  end
  return clues
end

local function only_in(clue, other)
  local cells = {}
  for _, cell in ipairs(clue) do
    cells[#cells + 1] = not other.has[cell] and cell or nil
  end
  return cells
end

---A move that one clue proves, or two together.
local function deduce(map)
  local clues = clues_of(map)
  for _, clue in ipairs(clues) do
    if clue.mines == 0 or clue.mines == #clue then
      return (clue.mines == 0 and "" or "flag ") .. clue[1]
    end
  end
  for _, more in ipairs(clues) do
    for _, fewer in ipairs(clues) do
      local mines, safe = only_in(more, fewer), only_in(fewer, more)
      if more.mines - fewer.mines == #mines and (mines[1] or safe[1]) then
        return safe[1] or "flag " .. mines[1]
      end
    end
  end
  error("nothing can be deduced from what was said")
end

---Plays to the end without a guess, and gives the last words. `say` gives the reply to a line.
function listener.play(opening_words, say)
  local map = listener.new_map(opening_words)
  local heard = say(("%d %d"):format(math.ceil(#map / 2), math.ceil(#map[1] / 2)))
  while not (heard:find("You win") or heard:find("BOOM")) do
    listener.note(map, heard)
    local first, last = heard:match("Look at rows? (%d+) ?%a* ?(%d*)")
    for row = tonumber(first or 1), tonumber(last or "") or tonumber(first or 0) do
      listener.note(map, say("/look row " .. row))
    end
    heard = say(deduce(map))
  end
  return heard
end

return listener
