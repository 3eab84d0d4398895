-- The places behind the doors. An encounter belongs to a place if it has that place's id as a tag.

local added = require("lib.added")
local profile = require("shelby:profile")

---@class Place
---@field id string
---@field name string
---@field offers table<string, integer> By action, what the first go at it gives.
---@field unlock? string The achievement that opens it.
---@field picture? string

local places = {}

---@type Place[]
places.OWN = {
  { id = "library", name = "Library", offers = { read = 9, search = 4 } },
  { id = "lab", name = "Lab", offers = { experiment = 1, rest = 3 } },
  { id = "lounge", name = "Lounge", offers = { mingle = 3, rest = 4 } },
  { id = "office", name = "Office hours", offers = { search = 11, read = 5 } },
  { id = "basement", name = "Basement", offers = { search = 7, rest = 3 }, unlock = "lifer" },
  { id = "unknown", name = "Unknown", offers = { read = 5, search = 5 } },
}

for _, place in ipairs(places.OWN) do
  place.picture = ("art/places/%s.svg"):format(place.id)
end

places.all = added.to("places", places.OWN)

---A place whose pack has been turned off is the unknown.
---@param id? string
---@return Place
function places.named(id)
  local _, by_id = places.all()
  return by_id[id] or by_id.unknown
end

---@return Place
function places.here()
  return places.named(storage.place)
end

---Moves the player to a place, where each action gives its full amount again.
---@param id string
function places.enter(id)
  storage.place, storage.goes = id, {}
end

---The places open to this player, by id.
---@return string[]
function places.open()
  local ids = {}
  for _, place in ipairs((places.all())) do
    if not place.unlock or profile.has(place.unlock) then
      table.insert(ids, place.id)
    end
  end
  return ids
end

---Such as "library, lab or lounge".
---@param ids string[]
---@return string
function places.list(ids)
  local names = {}
  for index, id in ipairs(ids) do
    names[index] = places.named(id).name:lower()
  end
  return (names[2] and table.concat(names, ", ", 1, #names - 1) .. " or " or "") .. names[#names]
end

return places
