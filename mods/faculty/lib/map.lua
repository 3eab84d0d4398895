-- A year's map: four doors abreast on each step but the exam's. A door leads on to the one straight
-- ahead and to the next on the right, and the last column wraps round to the first.

---@class Prize
---@field kind string
---@field step integer
---@field lane integer

---@class YearMap
---@field start integer The position from which its steps are counted.
---@field rows string[][] The places, by step and lane.
---@field prizes Prize[] Those still to be had, by step.
---@field lane? integer That of the last door taken.
---@field step? integer

local map = {}

map.LANES, map.STEPS = 4, 9

---@type table<string, { name: string, sign: string }>
map.PRIZES = {
  rare = { name = "a rare perk", sign = "#" },
  perk = { name = "a perk", sign = "*" },
  rehearsal = { name = "a rehearsal", sign = "~" },
  results = { name = "two Results", sign = "=" },
}

local PRIZES_BY_YEAR = {
  { "perk", "rehearsal", "results" },
  { "rare", "rehearsal", "results" },
  { "perk", "rehearsal", "results" },
}

---@param places string[]
---@param year integer
---@return YearMap
function map.deal(places, year)
  local rows, steps, prizes = {}, {}, {}
  for step = 1, map.STEPS do
    rows[step] = { unpack(rng.shuffle(places), 1, map.LANES) }
    -- On the first step every door is in reach, so a prize there would take no planning.
    steps[step - 1] = step > 1 and step or nil
  end
  rng.shuffle(steps)
  for index, kind in ipairs(PRIZES_BY_YEAR[year]) do
    prizes[index] = { kind = kind, step = steps[index], lane = rng.int(1, map.LANES) }
  end
  table.sort(prizes, function(a, b)
    return a.step < b.step
  end)
  return { start = (year - 1) * (map.STEPS + 1), rows = rows, prizes = prizes }
end

---Whether a walk from the door `from` can come to a later door. From no door, all are in reach.
---@param from { step: integer?, lane: integer? }
---@param step integer
---@param lane integer
---@return boolean
function map.reaches(from, step, lane)
  return not from.lane or (lane - from.lane) % map.LANES <= math.max(1, step - from.step)
end

---The lanes of a step that can be reached from a door.
---@param from { step: integer?, lane: integer? }
---@param step integer
---@return integer[]
function map.lanes(from, step)
  local lanes = {}
  for lane = 1, map.LANES do
    lanes[#lanes + 1] = map.reaches(from, step, lane) and lane or nil
  end
  return lanes
end

---@param year YearMap
---@param step integer
---@param lane integer
---@return Prize?
function map.prize_at(year, step, lane)
  for _, prize in ipairs(year.prizes) do
    if prize.step == step and prize.lane == lane then
      return prize
    end
  end
end

return map
