-- A row of lamps. Pressing one switches it and its neighbours; the aim is darkness.

local rules = {}

---@class Lamps
---@field lit boolean[]
---@field pressed boolean[] The presses that made this position, which would also undo it.

---@param state Lamps
---@param lamp integer
function rules.press(state, lamp)
  state.pressed[lamp] = not state.pressed[lamp]
  for near = math.max(1, lamp - 1), math.min(#state.lit, lamp + 1) do
    state.lit[near] = not state.lit[near]
  end
end

---@param state Lamps
---@return boolean
function rules.is_dark(state)
  for _, lit in ipairs(state.lit) do
    if lit then
      return false
    end
  end
  return true
end

---Scrambles a dark row by pressing random lamps, so that the puzzle can always be solved.
---@param size integer
---@return Lamps
function rules.scrambled(size)
  local state = { lit = {}, pressed = {} }
  for lamp = 1, size do
    state.lit[lamp], state.pressed[lamp] = false, false
  end
  while rules.is_dark(state) do
    for _ = 1, size do
      rules.press(state, rng.int(1, size))
    end
  end
  return state
end

return rules
