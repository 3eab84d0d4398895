-- The odds and the score of the encore, where the cylinder is spun only once in each act.
-- Nothing here draws or asks.

local rules = require("lib.rules")

local pot = {
  ACTS = 3,
  -- With two bullets side by side, the first click would improve the odds, not worsen them.
  BULLETS = 1,
  -- After so many clicks only the bullet is left.
  MOST_CLICKS = rules.CHAMBERS - 1,
}

-- The first click adds this much, the second twice as much, and so on. With an empty bank, stopping
-- at four clicks pays best on average. A player with a bank to protect should stop sooner, and one
-- who wants a place in the top ten should try for all five.
local STEP = 10

---What the pot holds.
---@param clicks integer
---@return integer
function pot.worth(clicks)
  return STEP * clicks * (clicks + 1) / 2
end

---The next pull fires one time in this many.
---@param clicks integer
---@return integer
function pot.chambers_left(clicks)
  return rules.CHAMBERS - clicks
end

---Pulls without spinning, which brings up the next chamber.
---@param last Pull
---@return Pull
function pot.pull_again(last)
  local chamber = last.chamber % rules.CHAMBERS + 1
  return { chamber = chamber, fired = chamber <= pot.BULLETS }
end

---What a BANG leaves in the bank.
---@param bank integer
---@return integer
function pot.after_bang(bank)
  return math.floor(bank / 2)
end

return pot
