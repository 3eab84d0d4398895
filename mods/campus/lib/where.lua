-- Parts of the hall, as `when` functions. They are fractions, since the config sets its length.

local where = {}

---@param from number
---@param to number
---@return fun(player: Player): boolean
local function between(from, to)
  ---@param player Player
  ---@return boolean
  return function(player)
    local progress = player:position() / (player:position() + player:steps_left())
    return progress >= from and progress <= to
  end
end

where.early = between(0, 0.34)
where.midway = between(0.34, 0.67)
where.late = between(0.67, 1)
where.first_half = between(0, 0.5)

---Far enough from the dragon to skip two steps.
---@param player Player
---@return boolean
function where.short_of_the_end(player)
  return player:steps_left() > 2
end

return where
