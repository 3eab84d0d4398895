-- The places behind the doors. An encounter belongs to a place if it has that place's id as a tag.

local profile = require("shelby:profile")

---@class Place
---@field id string
---@field name string
---@field offers table<string, integer> By action, what the first go at it gives.
---@field unlock? string The achievement that opens it.

local places = {}

---@type Place[]
places.ALL = {
  { id = "library", name = "Library", offers = { read = 9, search = 4 } },
  { id = "lab", name = "Lab", offers = { experiment = 1, rest = 3 } },
  { id = "lounge", name = "Lounge", offers = { mingle = 3, rest = 4 } },
  { id = "office", name = "Office hours", offers = { search = 11, read = 5 } },
  { id = "basement", name = "Basement", offers = { search = 7, rest = 3 }, unlock = "lifer" },
  { id = "unknown", name = "Unknown", offers = { read = 5, search = 5 } },
}

---@type table<string, Place>
places.BY_ID = {}
for _, place in ipairs(places.ALL) do
  places.BY_ID[place.id] = place
end

---@return Place
function places.here()
  return places.BY_ID[storage.place or "unknown"]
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
  for _, place in ipairs(places.ALL) do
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
    names[index] = places.BY_ID[id].name:lower()
  end
  return table.concat(names, ", ", 1, #names - 1) .. " or " .. names[#names]
end

return places
