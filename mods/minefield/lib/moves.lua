-- Moves as text: reading what is typed, and listing what may be.

local grid = require("lib.grid")
local rules = require("lib.rules")
local sounds = require("lib.sounds")

local moves = {}

local VERBS = {
  open = rules.open,
  flag = rules.flag,
  f = rules.flag,
  unflag = rules.unflag,
  chord = rules.chord,
  c = rules.chord,
}

---@param word string
---@param what "row"|"column"
---@param most integer
---@return integer?
---@return string? why
local function coordinate(word, what, most)
  local number = word:match("^%d+$") and tonumber(word)
  if number and number >= 1 and number <= most then
    return number
  end
  local fault = number and "out of range" or "not a whole number"
  return nil, ("That is %s. A %s is a number from 1 to %d."):format(fault, what, most)
end

---@param field Field
---@param word string
---@return MoveResult?
---@return string? why
local function choose_row(field, word)
  local row, why = coordinate(word, "row", field.height)
  if not row then
    return nil, why
  elseif not field.seen[row]:find(grid.HIDDEN, 1, true) then
    return nil, ("There is nothing left to open in row %d."):format(row)
  end
  field.row = row
  return { count = 0 }
end

---@param field Field
---@param verb fun(field: Field, cell: integer): string?
---@param cell integer
---@return MoveResult?
---@return string? why
local function act(field, verb, cell)
  local opened, flags = field.opened, field.flags
  local refusal = verb(field, cell)
  if refusal then
    return nil, refusal
  end
  field.row = nil
  if field.blast then
    ui.sound(sounds.blast)
  elseif rules.won(field) then
    ui.sound(sounds.all_clear)
  elseif field.opened > opened then
    ui.sound(field.opened > opened + 1 and sounds.sweep or sounds.dig)
  else
    ui.sound(field.flags > flags and sounds.flag or sounds.unflag)
    -- A flag is a note to oneself, and must not cost any of the bonus.
    return { count = 0 }
  end
  return nil
end

---@param field Field
---@param text string
---@return MoveResult?
---@return string? why
function moves.play(field, text)
  local words = {}
  for word in text:lower():gmatch("[^%s,]+") do
    words[#words + 1] = word
  end
  local verb = VERBS[words[1]] and VERBS[table.remove(words, 1)]
  if #words == 1 and not verb then
    if not field.row then
      return choose_row(field, words[1])
    elseif words[1] == "back" then
      field.row = nil
      return { count = 0 }
    end
    words = { tostring(field.row), words[1] }
  elseif #words ~= 2 then
    return nil, "Give a row and a column, such as 3 4, flag 3 4 or chord 3 4."
  end

  local row, bad_row = coordinate(words[1], "row", field.height)
  local column, bad_column = coordinate(words[2], "column", field.width)
  if not (row and column) then
    return nil, bad_row or bad_column
  end
  return act(field, verb or rules.open, grid.cell(row, column))
end

---Adds the chords. Only a number beside a flag can have one, so the search starts from the flags.
---@param list string[]
---@param seen string[]
---@param flags integer[]
local function add_chords(list, seen, flags)
  local beside, cells = {}, {}
  for _, flag in ipairs(flags) do
    for _, offset in ipairs(grid.AROUND) do
      local cell = flag + offset
      if not beside[cell] then
        cells[#cells + 1] = cell
      end
      beside[cell] = (beside[cell] or 0) + 1
    end
  end
  for _, cell in ipairs(cells) do
    if
      tonumber(grid.get(seen, cell)) == beside[cell] and grid.around(seen, cell, grid.HIDDEN)[1]
    then
      list[#list + 1] = "chord " .. grid.typed(cell)
    end
  end
end

---Every whole move, and every half of one: the rows or, once a row is chosen, its columns.
---@param field Field
---@return string[]
function moves.list(field)
  local list, flagging, flags = {}, {}, {}
  if field.row then
    for column in field.seen[field.row]:gmatch("()" .. grid.HIDDEN) do
      list[#list + 1] = tostring(column)
    end
    list[#list + 1] = "back"
  end
  for row, marks in ipairs(field.seen) do
    local prefix = row .. " "
    for column = 1, field.width do
      local mark = marks:sub(column, column)
      if mark == grid.HIDDEN then
        local typed = prefix .. column
        list[#list + 1], flagging[#flagging + 1] = typed, "flag " .. typed
      elseif mark == grid.FLAG then
        flags[#flags + 1] = grid.cell(row, column)
        flagging[#flagging + 1] = "unflag " .. prefix .. column
      end
    end
  end
  table.move(flagging, 1, #flagging, #list + 1, list)
  add_chords(list, field.seen, flags)
  for row, marks in ipairs(field.row and {} or field.seen) do
    list[#list + 1] = marks:find(grid.HIDDEN, 1, true) and tostring(row) or nil
  end
  return list
end

---@param field Field
---@return string
function moves.prompt(field)
  if field.row then
    return ("Column (1-%d) in row %d, or back:"):format(field.width, field.row)
  end
  return ("Row (1-%d), or row and column:"):format(field.height)
end

return moves
