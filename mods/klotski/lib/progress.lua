-- What a player has solved: the marks in the list of levels, and the achievements.

local profile = require("shelby:profile")

local progress = {}

local LEVELS = 40

register.achievement { id = "out", title = "Out", description = "Solve a level without hints." }
register.achievement {
  id = "perfect",
  title = "Not a move wasted",
  description = "Solve a level of 20 moves or more in the fewest.",
}
register.achievement { id = "ten", title = "Removals", description = "Solve ten levels." }
register.achievement { id = "all", title = "Empty house", description = "Solve every level." }

---@param id string|integer
---@return integer? moves
local function best(id)
  return profile.get("level " .. id)
end

---@param level Variant
---@return string?
function progress.label(level)
  local moves = best(level.id)
  if moves then
    local mark = moves == level.optimum and "perfect" or "solved in " .. moves
    return ("%s [%s]"):format(level.title, mark)
  end
end

---@return string? id
function progress.first_unsolved()
  for level = 1, LEVELS do
    if not best(level) then
      return tostring(level)
    end
  end
end

---Records a solved level. A player's own layout doesn't count. Nor does a game with a hint, since
---hints can solve any level.
---@param state KlotskiState
---@param result table
function progress.finish(state, result)
  local number = state.heading:match("^Level (%d+)")
  if not (number and result.won and result.hints == 0) then
    return
  end
  profile.min("level " .. number, result.moves)
  local solved = 0
  for level = 1, LEVELS do
    solved = solved + (best(level) and 1 or 0)
  end
  profile.award("out")
  if result.moves == state.optimum and result.moves >= 20 then
    profile.award("perfect")
  end
  if solved >= 10 then
    profile.award("ten")
  end
  if solved == LEVELS then
    profile.award("all")
  end
end

return progress
