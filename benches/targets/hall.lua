-- The baseline for `simulate`: the core pack's rules and the walker bot, with no text and no host.
-- Usage: lua5.4 hall.lua GAMES

local random = math.random

---@return boolean won
local function walk()
  local intelligence, money, time = random(8, 25), random(8, 25), random(44, 52)
  for _ = 1, 20 do
    time = time - 1
    local draw = random(100)
    if draw <= 25 then
      local stake = random() < 0.85 and random(2, 4) or -random(5, 9)
      if random(2) == 1 then
        intelligence = intelligence + stake
      else
        money = money + stake
      end
    elseif draw <= 35 then
      time, intelligence = time - random(1, 3), intelligence + random(0, 2)
    elseif draw <= 45 then
      time = time - random(1, 4)
    elseif draw <= 60 then
      time, intelligence = time - random(1, 3), intelligence - random(1, 3)
    elseif draw <= 70 then
      time, money = time - random(1, 3), money + random(2, 4)
    end
    if time <= 0 or intelligence <= 0 or money <= 0 then
      return false
    end
  end
  return true
end

local games, wins = tonumber((...)), 0
for _ = 1, games do
  wins = wins + (walk() and 1 or 0)
end
print(wins / games)
