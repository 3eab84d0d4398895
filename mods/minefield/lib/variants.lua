-- The fields on offer, and those that a player may describe.

local grid = require("lib.grid")

local variants = {}

-- The largest field is the largest that an 80x24 terminal shows whole.
local LEAST_SIDE, MOST_ROWS = 5, 16

---@param id string
---@param name string
---@param width integer
---@param height integer
---@param mines integer
---@return Variant
local function variant(id, name, width, height, mines)
  return {
    id = id,
    title = ("%s: %dx%d, %d mine%s"):format(name, width, height, mines, mines == 1 and "" or "s"),
    width = width,
    height = height,
    mines = mines,
    no_guess = id ~= "classic",
  }
end

local daily = variant("daily", "Daily", 12, 12, 24)
daily.daily = true

variants.LISTED = {
  variant("classic", "Classic", 5, 5, 5),
  variant("beginner", "Beginner", 9, 9, 10),
  variant("intermediate", "Intermediate", 16, 16, 40),
  variant("expert", "Expert", 30, 16, 99),
  daily,
}

---The most mines for which the dealer can promise a field without guesses: one cell in four,
---and no more than fill the rows beyond the reach of any first cell.
---@param width integer
---@param height integer
---@return integer
function variants.most_mines(width, height)
  return math.min(math.floor(width * height / 4), width * (math.floor(height / 2) - 1))
end

---Reads "12x9/20": columns, rows and mines.
---@param text string
---@return Variant?
---@return string? why
function variants.custom(text)
  local across, down, count = text:lower():match("^(%d+) *x *(%d+) */ *(%d+)$")
  local width, height, mines = tonumber(across or ""), tonumber(down or ""), tonumber(count or "")
  if not (width and height and mines) then
    return nil, "a field of your own is COLUMNSxROWS/MINES, such as 12x9/20"
  elseif
    math.min(width, height) < LEAST_SIDE
    or width > grid.MOST_COLUMNS
    or height > MOST_ROWS
  then
    local limits = "a field has %d to %d columns and %d to %d rows"
    return nil, limits:format(LEAST_SIDE, grid.MOST_COLUMNS, LEAST_SIDE, MOST_ROWS)
  end
  local most = variants.most_mines(width, height)
  if mines < 1 or mines > most then
    local limits = "a %dx%d field takes 1 to %d mines, so that it can be solved without guessing"
    return nil, limits:format(width, height, most)
  end
  return variant(("%dx%d/%d"):format(width, height, mines), "Custom", width, height, mines)
end

return variants
