-- The notes beside the tray: in full where there is room, and in fewer words down to 40 columns.

local rules = require("lib.rules")

local notes = {}

local FULL = {
  margin = 3,
  width = 27,
  fewest = "Fewest possible moves: %d",
  limit = "Moves allowed: %d",
  goal = "Bring the big block, A, down to the exit.",
}
local BRIEF = {
  margin = 1,
  width = 10,
  fewest = "Fewest moves: %d",
  limit = "Limit: %d",
  goal = "Bring A to the exit.",
}

---The columns that the notes take in full.
notes.ROOM = FULL.margin + FULL.width

---@param text string
---@param width integer
---@return string[] lines
local function wrap(text, width)
  local lines = {}
  for word in text:gmatch("%S+") do
    local longer = lines[1] and lines[#lines] .. " " .. word
    if longer and #longer <= width then
      lines[#lines] = longer
    else
      lines[#lines + 1] = word
    end
  end
  return lines
end

---@param art Canvas
---@param x integer The first column after the tray.
---@param y integer
---@param room integer The columns from there to the edge of the screen.
---@param state KlotskiState
function notes.draw(art, x, y, room, state)
  local form = room >= notes.ROOM and FULL or BRIEF
  if room < form.margin + form.width then
    return
  end
  ---@param text string
  ---@param style? CanvasStyle
  local function write(text, style)
    for _, line in ipairs(wrap(text, math.min(room - form.margin, FULL.width))) do
      art:text(x + form.margin, y, line, style)
      y = y + 1
    end
  end

  if state.name then
    write(state.name, { bold = true })
    write(form.fewest:format(state.optimum))
    if state.limit then
      write(form.limit:format(state.limit), { fg = "red", bold = true })
    end
    y = y + 1
  end
  write(form.goal)
  if state.last and not rules.is_solved(state.layout) then
    y = y + 1
    write(state.last .. " slides on for free.", { fg = "green" })
  end
end

return notes
