-- The year's doors, and the choice among one step's.

local memory = require("lib.memory")
local pastimes = require("lib.pastimes")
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

---One step's doors.
---@class Doors
---@field places string[]
---@field notes table<string, string> By place, what another pack has to say of its door.
---@field interludes? boolean A follow-up comes on the way, and not in place of the doors.

---@param e table
local function check(e)
  assert(type(e.places) == "table" and type(e.places[1]) == "string", "`places` must name a place")
end

---@param position integer
---@return Doors
function doors.at(position)
  local dealt = storage.route[(position - 1) % years.STEPS + 1]
  return pack.emit("doors", { position = position, places = dealt, notes = {} }, check)
end

---An entry's weight behind the unknown door. That door leads to whatever belongs to no other place
---or exam, including the classic hall's entries and other packs'.
---@param about About
---@return number
local function stray(about)
  for _, tag in ipairs(about.tags) do
    if tag == "viva" or tag == "exam" or places.named(tag).id ~= "unknown" then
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

---What can be done behind a door.
---@param player Player
---@param place Place
---@param entry? string
---@return string
local function prospects(player, place, entry)
  local note = "Stay to " .. pastimes.on_offer(player, place) .. "."
  for _, tag in ipairs(entry and hall.about(entry).tags or {}) do
    note = note .. (tag == "sells perks" and " A perk is for sale." or "")
  end
  return note
end

---Has the player go through a door.
---@param player Player
---@param here Doors
---@return string? entry What is behind it.
function doors.choose(player, here)
  local options, entries = {}, {}
  for index, id in ipairs(here.places) do
    local place = places.named(id)
    local label, entry = peek(place)
    local more = here.notes[id] and " " .. here.notes[id] or ""
    options[index] = { label = label, key = id, note = prospects(player, place, entry) .. more }
    entries[index] = entry
  end
  local choice = ui.choose("Which door?", options)
  local place = here.places[choice]
  places.enter(place)
  if places.named(place).picture then
    ui.image(places.named(place).picture)
  end
  pack.emit("door", { place = place })
  return entries[choice] or hall.draw({ weight = stray })[1]
end

return doors
