-- The achievements. A game with hints earns none.

local profile = require("shelby:profile")

local FULL_DECK, NEARLY = 48, 44
local PILE_HIGH = 1000

register.achievement { id = "win", title = "Aces up", description = "Win with either deck." }
register.achievement { id = "near", title = "So close", description = "Discard 44 in one game." }
register.achievement { id = "full", title = "Against the odds", description = "Win with all 52." }
register.achievement { id = "patience", title = "Patience", description = "Discard 1,000 in all." }

---@param _ AcesState
---@param result table
return function(_, result)
  if not result.score or result.hints > 0 then
    return
  end
  if result.won then
    profile.award("win")
  end
  if result.score >= NEARLY then
    profile.award("near")
  end
  if result.score == FULL_DECK then
    profile.award("full")
  end
  if profile.add("discards", result.score) >= PILE_HIGH then
    profile.award("patience")
  end
end
