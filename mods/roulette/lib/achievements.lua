-- The achievements, awarded as the curtain falls.

local profile = require("shelby:profile")

local HEADLINE = 200

register.achievement { id = "spotless", title = "Spotless", description = "Win a game." }
register.achievement { id = "nerve", title = "Nerve", description = "Win a round on hard." }
register.achievement { id = "star", title = "Top billing", description = "Bow out on 200 points." }

---@param variant Variant
---@param outcome Outcome
---@return Outcome
return function(variant, outcome)
  if outcome.won then
    profile.award("spotless")
  end
  if outcome.won and variant.id == "hard" then
    profile.award("nerve")
  end
  if (outcome.score or 0) >= HEADLINE then
    profile.award("star")
  end
  return outcome
end
