-- What a wrong answer costs here, whichever pack has asked the question.

local levels = require("lib.levels")
local years = require("lib.years")

---By the source of a change. Asking about one that is no entry is slow, so each answer is kept.
---@type table<string, boolean>
local IS_A_PUZZLE = setmetatable({}, {
  __index = function(known, source)
    local is_entry, about = pcall(hall.about, source)
    known[source] = is_entry and about ~= nil and about.kind == "puzzle"
    return known[source]
  end,
})

-- A puzzle's penalty never takes a stat below 1, so that no one answer is fatal.
---@param player Player
---@param e Event
register.on("change", function(player, e)
  local now = player:get(e.stat)
  if now + e.amount <= 0 and IS_A_PUZZLE[e.source] then
    e.amount = math.min(0, 1 - now)
  end
end, { id = "mercy", stats = { "intelligence", "time", "money" } })

---@param player Player
register.on("failed", function(player)
  if levels.has("nerves") then
    years.pinch(player, "stress", 2)
  end
end, { id = "nerves", title = "nerves" })
