-- Turns clicks, drags and keys into typed moves, which the rules then allow or refuse.
-- The targets are "deck", "discards", "pile N" (a top card or an empty pile) and "under N"
-- (the rest of that pile's column).

local rules = require("lib.rules")

local gestures = {}

-- Where the keyboard's cursor stops, from left to right. It begins on the deck.
local STOPS = { [0] = "deck", "pile 1", "pile 2", "pile 3", "pile 4" }
local STEPS = { left = -1, right = 1 }
local COVERED = "Only the top card of a pile can be played."

---The pile whose column a target is in.
---@param target string?
---@return number?
local function pile_of(target)
  return tonumber(target and target:match("%d") or "")
end

---@param target string?
---@return boolean
local function is_covered(target)
  return target ~= nil and target:match("^under") ~= nil
end

---Empty piles are much alike, so a key or a right click takes the leftmost.
---@param state AcesState
---@param from number
---@return string? move
---@return string? why
local function to_gap(state, from)
  local gap = rules.gap(state.piles)
  if not gap then
    return nil, "A card moves only to an empty pile, and there is none."
  end
  return ("move %d %d"):format(from, gap)
end

---@param state AcesState
---@param gesture Gesture
---@return string? move
---@return string? why
local function click(state, gesture)
  local pile = pile_of(gesture.target)
  if gesture.target == "deck" then
    return "deal"
  elseif not pile then
    return nil, "Discarded cards are out of the game. Undo takes a move back."
  elseif #state.piles[pile] == 0 then
    return nil, ("Pile %d is empty. Drag a top card to it."):format(pile)
  elseif is_covered(gesture.target) then
    return nil, COVERED
  elseif gesture.button == "right" then
    return to_gap(state, pile)
  end
  return "discard " .. pile
end

---@param gesture Gesture
---@return string? move
---@return string? why
local function drag(gesture)
  local from, to = pile_of(gesture.from), pile_of(gesture.to)
  if gesture.from == "deck" and to then
    return "deal"
  elseif not from or from == to then
    return nil
  elseif is_covered(gesture.from) then
    return nil, COVERED
  elseif gesture.to == "discards" then
    return "discard " .. from
  elseif not to then
    return nil, "Drop the card on an empty pile."
  end
  return ("move %d %d"):format(from, to)
end

---@param state AcesState
---@param gesture Gesture
---@return string|{ select: string }|nil
---@return string? why
local function press(state, gesture)
  local key, pile = gesture.key, pile_of(gesture.selected)
  if STEPS[key] then
    return { select = STOPS[((pile or 0) + STEPS[key]) % (rules.PILES + 1)] }
  elseif key == "up" then
    return { select = "deck" }
  elseif key == "down" then
    -- In a narrow window the deck lies above the piles.
    return { select = STOPS[pile or 1] }
  elseif key ~= "enter" and key ~= "space" then
    -- Any other character begins a typed move.
    return nil
  elseif not pile then
    return "deal"
  elseif key == "space" then
    return to_gap(state, pile)
  end
  return "discard " .. pile
end

---@param state AcesState
---@param gesture Gesture
---@return string|{ select: string }|nil
---@return string? why
function gestures.read(state, gesture)
  if gesture.kind == "click" then
    return click(state, gesture)
  elseif gesture.kind == "drag" then
    return drag(gesture)
  end
  return press(state, gesture)
end

return gestures
