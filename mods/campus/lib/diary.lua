-- Encounters that earlier choices have booked. Quests and consequences are both built on this.

local diary = {}

---Every booking is due this near the end of the hall.
local LAST_STEPS = 3

---Books an encounter for a few steps from now. Give it `weight = 0`, so that it comes no other way.
---@param player Player
---@param id string
function diary.book(player, id)
  storage.diary = storage.diary or {}
  table.insert(storage.diary, { id = id, step = player:position() + rng.int(2, 4) })
end

---The current id of a booked entry. If it is another pack's, it may have been renamed or removed
---since the booking, or that pack may be off.
---@param id string
---@return string? id Nil if the entry is no longer in this hall.
local function current(id)
  if not id:find(":", 1, true) then
    return id
  end
  local exists, about = pcall(hall.about, id)
  for _, held in ipairs(exists and about and hall.about() or {}) do
    if held.id == about.id and (held.kind == "encounter" or held.kind == "puzzle") then
      return held.id
    end
  end
end

---The position at which each booking falls due, for a hall that shows what lies ahead.
---@param player Player
---@return integer[]
function diary.positions(player)
  local positions, last_chance = {}, player:position() + player:steps_left() - LAST_STEPS
  for _, booking in ipairs(storage.diary or {}) do
    positions[#positions + 1] = current(booking.id) and math.min(booking.step, last_chance)
  end
  return positions
end

---Crosses off the first booking that has come due, and gives its id.
---@param player Player
---@return string?
function diary.take_due(player)
  for index, booking in ipairs(storage.diary or {}) do
    -- Skipped steps mustn't let a quest, or a debt, run past the end of the hall.
    if booking.step <= player:position() or player:steps_left() <= LAST_STEPS then
      return current(table.remove(storage.diary, index).id) or diary.take_due(player)
    end
  end
end

return diary
