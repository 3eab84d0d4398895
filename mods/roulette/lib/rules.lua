-- The odds and the score. Nothing here draws or asks.

---@alias Role "victim"|"assassin"

---@class Pull
---@field chamber integer The one under the hammer. The bullets are in the first chambers.
---@field fired boolean

---@class Tally
---@field won integer Pulls won.
---@field lost integer Pulls lost.
---@field score integer

local rules = { CHAMBERS = 6 }

-- Divides evenly by 1 to 5 winning chambers, so every bet pays the same on average.
local PURSE = 60

---Spins the cylinder. This is the game's only roll, so no choice in a tale can bend the odds.
---@param bullets integer
---@return Pull
function rules.spin(bullets)
  local chamber = rng.int(1, rules.CHAMBERS)
  return { chamber = chamber, fired = chamber <= bullets }
end

---@param role Role
---@param pull Pull
---@return boolean
function rules.wins(role, pull)
  return pull.fired == (role == "assassin")
end

---How many of the chambers win for this role.
---@param role Role
---@param bullets integer
---@return integer
function rules.chances(role, bullets)
  return role == "assassin" and bullets or rules.CHAMBERS - bullets
end

---What a win is worth.
---@param role Role
---@param bullets integer
---@return integer
function rules.points(role, bullets)
  return math.floor(PURSE / rules.chances(role, bullets))
end

---@return Tally
function rules.new_tally()
  return { won = 0, lost = 0, score = 0 }
end

---Counts a pull. A loss halves the score, so that the top ten takes more than patience.
---@param tally Tally
---@param role Role
---@param bullets integer
---@param pull Pull
function rules.count(tally, role, bullets, pull)
  if rules.wins(role, pull) then
    tally.won = tally.won + 1
    tally.score = tally.score + rules.points(role, bullets)
  else
    tally.lost = tally.lost + 1
    tally.score = math.floor(tally.score / 2)
  end
end

return rules
