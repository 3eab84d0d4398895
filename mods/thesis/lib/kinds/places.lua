-- Takes another pack's place. lib/places.lua explains the fields.

local addition = require("lib.addition")
local places = require("lib.places")

---@type table<string, Rule>
local OFFERS = {}
for _, action in ipairs { "read", "search", "experiment", "mingle", "rest" } do
  OFFERS[action .. "?"] = "whole"
end

---@param place any
return function(place)
  addition.check("a place", place, {
    id = addition.new_tag(places.OWN),
    name = "string",
    offers = function(offers)
      addition.check("`offers`", offers, OFFERS)
    end,
  })
  addition.offer("places", { id = place.id, name = place.name, offers = place.offers })
end
