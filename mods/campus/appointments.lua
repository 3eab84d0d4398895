-- Keeps the appointments in lib/diary.lua, by forcing a step's encounter when one is due.

local diary = require("lib.diary")

---@param player Player
---@param e Event
register.on("step", function(player, e)
  -- The last step is the dragon's, and a step that another pack has claimed stays theirs.
  if player:steps_left() > 0 and not e.id then
    e.id = diary.take_due(player)
  end
end)
