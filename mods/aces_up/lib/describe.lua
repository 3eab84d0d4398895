-- The board's `describe`. To say what has changed, it finds the move that was made or taken back.

local rules = require("lib.rules")
local speech = require("lib.speech")

---@param state AcesState
---@return AcesState
local function copy(state)
  local piles = {}
  for number, pile in ipairs(state.piles) do
    piles[number] = { table.unpack(pile) }
  end
  return {
    deck = { table.unpack(state.deck) },
    piles = piles,
    discards = { table.unpack(state.discards) },
  }
end

---The one move that leads from a position to the one that `words` describe, if there is one.
---@param from AcesState
---@param words string
---@return AcesMove?
local function move_between(from, words)
  for _, text in ipairs(rules.moves(from)) do
    local move, reached = assert(rules.parse(text)), copy(from)
    rules.play(reached, move)
    if speech.position(reached) == words then
      return move
    end
  end
end

---@param state AcesState
---@param before AcesState?
---@return string whole
---@return string? change Nil if no one move explains it. The host then reads the new lines.
return function(state, before)
  local whole = speech.position(state)
  if not before then
    return whole
  end
  local heard = speech.position(before)
  if heard == whole then
    return whole, ""
  end
  local played = move_between(before, whole)
  if played then
    return whole, speech.played(played, state)
  end
  local undone = move_between(state, heard)
  return whole, undone and speech.undone(undone, state)
end
