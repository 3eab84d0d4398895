-- The rules: opening, flagging, chording and the score.

local dealer = require("lib.dealer")
local grid = require("lib.grid")

local rules = {}

local HIDDEN, FLAG = grid.HIDDEN, grid.FLAG
local CELL_POINTS, WIN_POINTS, SAVED_MOVE_POINTS = 10, 50, 5

---@class Field: Plan
---@field seen string[] What the player sees, a string for each row.
---@field ground? string[] The mines and numbers underneath. Dealt when the first cell is opened.
---@field opened integer Safe cells open.
---@field flags integer
---@field tried string The cells that the player chose, oldest first: "3,4 1,1 ".
---@field row? integer A row that waits for its column.
---@field blast? integer The mine that ended the game.

---@param variant Variant
---@return Field
function rules.setup(variant)
  local seen = {}
  for row = 1, variant.height do
    seen[row] = HIDDEN:rep(variant.width)
  end
  return {
    width = variant.width,
    height = variant.height,
    mines = variant.mines,
    no_guess = variant.no_guess,
    seen = seen,
    opened = 0,
    flags = 0,
    tried = "",
  }
end

---@param field Field
---@return integer
function rules.safe_left(field)
  return field.width * field.height - field.mines - field.opened
end

---@param field Field
---@return boolean
function rules.won(field)
  return not field.blast and rules.safe_left(field) == 0
end

---The score so far, without the bonus.
---@param field Field
---@return integer
function rules.points(field)
  return CELL_POINTS * field.opened
end

---Uncovers cells, and spreads from each one that has no mine round it.
---@param field Field
---@param cells integer[] This empties the list.
local function uncover(field, cells)
  while #cells > 0 do
    local cell = table.remove(cells)
    local mark = grid.get(field.seen, cell)
    if mark == HIDDEN or mark == FLAG then
      local under = grid.get(field.ground, cell)
      if under == grid.MINE then
        field.blast, under = cell, grid.BLAST
      else
        field.opened = field.opened + 1
      end
      grid.set(field.seen, cell, under)
      field.flags = field.flags - (mark == FLAG and 1 or 0)
      if under == "0" then
        for _, offset in ipairs(grid.AROUND) do
          cells[#cells + 1] = cell + offset
        end
      end
    end
  end
end

---@param field Field
---@param cell integer
---@return boolean
local function was_tried(field, cell)
  return (" " .. field.tried):find(" " .. grid.name(cell) .. " ", 1, true) ~= nil
end

---@param field Field
---@param cell integer
---@return string? refusal
function rules.open(field, cell)
  local mark, name = grid.get(field.seen, cell), grid.name(cell)
  if mark == FLAG then
    return ("There is a flag on %s. Flag it again to take the flag off."):format(name)
  elseif mark ~= HIDDEN then
    local why = was_tried(field, cell) and "You have already given %s." or "%s is already revealed."
    return why:format(name)
  end
  field.ground = field.ground or dealer.deal(field, cell)
  field.tried = field.tried .. name .. " "
  uncover(field, { cell })
  return nil
end

---Plants a flag, or takes it off.
---@param field Field
---@param cell integer
---@return string? refusal
function rules.flag(field, cell)
  local mark = grid.get(field.seen, cell)
  if mark ~= HIDDEN and mark ~= FLAG then
    return ("%s is already revealed, and needs no flag."):format(grid.name(cell))
  end
  grid.set(field.seen, cell, mark == FLAG and HIDDEN or FLAG)
  field.flags = field.flags + (mark == FLAG and -1 or 1)
  return nil
end

---@param field Field
---@param cell integer
---@return string? refusal
function rules.unflag(field, cell)
  if grid.get(field.seen, cell) ~= FLAG then
    return ("There is no flag on %s."):format(grid.name(cell))
  end
  return rules.flag(field, cell)
end

---Opens the other neighbours of a number that has as many flags round it as mines.
---@param field Field
---@param cell integer
---@return string? refusal
function rules.chord(field, cell)
  local number, name = tonumber(grid.get(field.seen, cell)), grid.name(cell)
  if not number then
    return ("%s is still hidden. Only a number can be chorded."):format(name)
  end
  local hidden, flags = grid.around(field.seen, cell, HIDDEN), #grid.around(field.seen, cell, FLAG)
  if #hidden == 0 then
    return ("There is nothing left to open round %s."):format(name)
  elseif flags ~= number then
    local why = "To chord, the %d at %s needs %d flag%s round it. It has %d."
    return why:format(number, name, number, number == 1 and "" or "s", flags)
  end
  uncover(field, hidden)
  return nil
end

---@param field Field
---@param moves integer
---@return Outcome?
function rules.outcome(field, moves)
  local points = rules.points(field)
  if field.blast then
    local text = ("BOOM! You stepped on a mine at %s."):format(grid.name(field.blast))
    return { won = false, score = points, text = text }
  elseif rules.won(field) then
    -- The slowest win takes a move for each safe cell.
    local bonus = WIN_POINTS + SAVED_MOVE_POINTS * (field.opened - moves)
    local text = "You win! The field is clear: %d points for its cells, and a bonus of %d."
    return { won = true, score = points + bonus, text = text:format(points, bonus) }
  end
  return nil
end

return rules
