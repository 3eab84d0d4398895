-- When a quest may begin. One at a time is plenty: a second way past the dragon is worth nothing.

local where = require("lib.where")

local quest = {}

local TOKENS = { "form", "waiver", "egg", "whelp", "draft", "paper" }

---A `when` for the first step of a quest: there is room to finish it, and no other is in hand.
---@param player Player
---@return boolean
function quest.may_begin(player)
  for _, item in ipairs(TOKENS) do
    if player:has(item) then
      return false
    end
  end
  return where.first_half(player)
end

return quest
