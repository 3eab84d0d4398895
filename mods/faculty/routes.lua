-- Routes: each door decides the next ones, and some have a prize behind them.

local map = require("lib.map")
local run = require("lib.run")

---@param e table
register.on("thesis:year", function(_, e)
  storage.is_enrolled = storage.is_enrolled or e.first or nil
  if storage.is_enrolled then
    storage.map, storage.names = map.deal(e.places, e.year), e.names
  end
end)

---What a door has, where it leads, and what it puts out of reach.
---@param year YearMap
---@param step integer
---@param lane integer
---@return string
local function signpost(year, step, lane)
  local door, parts, onward = { step = step, lane = lane }, {}, {}
  local here = map.prize_at(year, step, lane)
  parts[1] = here and ("PRIZE: %s."):format(map.PRIZES[here.kind].name)
  for index, next_lane in ipairs(year.rows[step + 1] and map.lanes(door, step + 1) or {}) do
    onward[index] = storage.names[year.rows[step + 1][next_lane]]:lower()
  end
  parts[#parts + 1] = onward[1] and ("Then %s."):format(table.concat(onward, " or "))
  for _, prize in ipairs(year.prizes) do
    local is_open = prize.step > step and map.reaches(year, prize.step, prize.lane)
    if is_open and not map.reaches(door, prize.step, prize.lane) then
      local name = map.PRIZES[prize.kind].name
      table.insert(parts, ("Misses %s at step %d."):format(name, year.start + prize.step))
    end
  end
  return table.concat(parts, " ")
end

run.on("thesis:doors", function(_, e)
  local year = storage.map
  local step = e.position - year.start
  e.interludes = true
  if year.rows[step] then
    e.places = {}
    for index, lane in ipairs(map.lanes(year, step)) do
      e.places[index] = year.rows[step][lane]
      e.notes[e.places[index]] = signpost(year, step, lane)
    end
  end
end)

run.on("thesis:door", function(player, e)
  local year = storage.map
  local step = player:position() - year.start
  for lane, place in ipairs(year.rows[step] or {}) do
    if place == e.place then
      year.step, year.lane = step, lane
    end
  end
  for index, prize in ipairs(year.prizes) do
    if prize.step == step and prize.lane == year.lane then
      storage.prize = table.remove(year.prizes, index).kind
    end
  end
end)

-- A door's handler can't prompt, so the prize waits until its room has been met.
run.on("met", function(player)
  local prize = storage.prize
  storage.prize = nil
  if prize == "rehearsal" then
    ui.say("Somebody here has an hour to spare, and sits through your talk.", { fg = "yellow" })
    player:give("thesis:rehearsed")
  elseif prize == "results" then
    ui.say("Somebody has graduated, and left these in a drawer.", { fg = "yellow" })
    player:give("thesis:result", 2)
  elseif prize then
    ui.say(("You come away with %s."):format(map.PRIZES[prize].name), { fg = "yellow" })
    storage.is_rare_draft = prize == "rare" or nil
    hall.run("thesis:draft")
  end
end, "prizes")

---The rest of the year's doors, in 40 columns. One that is out of reach is a dot.
---@param player Player
local function show_map(player)
  local year, lines, spoken = storage.map, {}, {}
  for step = math.max(1, player:position() - year.start + 1), map.STEPS do
    local line, words = ("%2d"):format(year.start + step), {}
    for lane, place in ipairs(year.rows[step]) do
      local prize, is_open = map.prize_at(year, step, lane), map.reaches(year, step, lane)
      local it = prize and map.PRIZES[prize.kind] or { sign = " " }
      local name = storage.names[place]:lower()
      line = line .. (" %-8s"):format(is_open and it.sign .. place:sub(1, 7) or " .")
      words[#words + 1] = is_open and name .. (it.name and " with " .. it.name or "") or nil
    end
    table.insert(lines, line)
    table.insert(spoken, ("Step %d: %s."):format(year.start + step, table.concat(words, ", ")))
  end
  if not lines[1] then
    ui.say("There is only the exam.")
    return
  end
  ui.art(table.concat(lines, "\n"), { alt = table.concat(spoken, " ") })
  ui.say(
    "A door leads to the one below it, and to the next on the right; the last column wraps round. "
      .. "Prizes: # a rare perk, * a perk, ~ a rehearsal, = two Results."
  )
end

register.action {
  id = "map",
  key = "map",
  title = "planning",
  label = "Map: routes and prizes",
  ---@return boolean
  when = function()
    return storage.map ~= nil
  end,
  run = show_map,
}
