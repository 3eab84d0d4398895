-- What `shelby check` tells a pack whose tags would not do what it hopes.

local builds = require("lib.builds")
local examiners = require("lib.examiners")
local places = require("lib.places")

---@param about About
---@param known { id: string }[]
---@return string? ids Those that are known, unless it has one of them as a tag.
local function lacks_all_of(about, known)
  local ids = {}
  for index, thing in ipairs(known) do
    ids[index] = thing.id
    for _, tag in ipairs(about.tags) do
      if tag == thing.id then
        return nil
      end
    end
  end
  return table.concat(ids, ", ")
end

---@param about About
---@return string?
return function(about)
  if not about.tags[1] or select(2, examiners.all())[about.id] then
    return nil
  end
  local tags = table.concat(about.tags, ", ")
  if about.kind == "encounter" and not lacks_all_of(about, { { id = "exam" } }) then
    local why = '"%s" is tagged exam, so it never comes; list examiners under `thesis:examiners`'
    return why:format(about.id)
  elseif about.kind == "encounter" then
    local known = lacks_all_of(about, (places.all()))
    return known and ('"%s" is tagged %s, but the places are %s'):format(about.id, tags, known)
  elseif about.kind == "perk" then
    local known = lacks_all_of(about, builds.all())
    return known and ('"%s" is tagged %s, but the builds are %s'):format(about.id, tags, known)
  end
end
