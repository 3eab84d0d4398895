-- The year's doors, and the choice among one step's.

local memory = require("lib.memory")
local places = require("lib.places")
local years = require("lib.years")

local doors = {}

local THREE_DOORS = 0.6

---Deals the year's doors from a bag of all the places, so that none stays away for long.
function doors.deal()
  local bag = {}
  storage.route = {}
  for step = 1, years.STEPS do
    local count = rng.chance(THREE_DOORS) and 3 or 2
    if #bag < count then
      bag = rng.shuffle(places.open())
    end
    storage.route[step] = {}
    for door = 1, count do
      storage.route[step][door] = table.remove(bag)
    end
  end
end

---@param position integer
---@return string[] places
function doors.at(position)
  return storage.route[(position - 1) % years.STEPS + 1]
end

---An entry's weight behind the unknown door. That door leads to whatever belongs to no other place
---or exam, including the classic hall's entries and other packs'.
---@param about About
---@return number
local function stray(about)
  for _, tag in ipairs(about.tags) do
    if tag == "viva" or tag == "exam" or (places.BY_ID[tag] and tag ~= "unknown") then
      return 0
    end
  end
  return memory.freshness(about)
end

---@param place Place
---@return string label, string? entry
local function peek(place)
  local id = place.id ~= "unknown" and memory.draw(place.id)
  if not id then
    return place.name .. ": No sign on the door"
  end
  local is_new = memory.run() > 1 and not memory.last_met(id)
  return ("%s: %s%s"):format(place.name, hall.about(id).title, is_new and " (new)" or ""), id
end

---Has the player go through a door.
---@param player Player
---@return string? entry What is behind it.
function doors.choose(player)
  local here, options, entries = doors.at(player:position()), {}, {}
  for index, id in ipairs(here) do
    options[index] = { key = id }
    options[index].label, entries[index] = peek(places.BY_ID[id])
  end
  local choice = ui.choose("Which door?", options)
  places.enter(here[choice])
  ui.image(("art/places/%s.svg"):format(here[choice]))
  pack.emit("door", { place = here[choice] })
  return entries[choice] or hall.draw({ weight = stray })[1]
end

return doors
