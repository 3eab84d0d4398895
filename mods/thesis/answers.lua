-- What a wrong answer costs here, whichever pack has asked the question.

local levels = require("lib.levels")
local years = require("lib.years")

-- A puzzle's penalty never takes a stat below 1, so that no one answer is fatal.
---@param player Player
---@param e Event
register.on("change", function(player, e)
  local now = player:get(e.stat)
  if now + e.amount <= 0 then
    local is_entry, about = pcall(hall.about, e.source)
    if is_entry and about and about.kind == "puzzle" then
      e.amount = math.min(0, 1 - now)
    end
  end
end, { id = "mercy", stats = { "intelligence", "time", "money" } })

---@param player Player
register.on("failed", function(player)
  if levels.has("nerves") then
    years.pinch(player, "stress", 2)
  end
end, { id = "nerves", title = "nerves" })
