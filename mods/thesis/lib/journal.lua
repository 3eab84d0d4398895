-- The lobby's journal: the endings that this player has reached, and what they have met.

local endings = require("lib.endings")
local memory = require("lib.memory")
local places = require("lib.places")
local profile = require("shelby:profile")

local journal = {}

---@class Section
---@field title string
---@field total integer
---@field found string[]

---The examiners, the places and the perks, with the titles of those met.
---@return Section[]
function journal.sections()
  local sections, by_tag = {}, {}
  ---@param tag string
  ---@param title string
  local function open(tag, title)
    by_tag[tag] = { title = title, total = 0, found = {} }
    table.insert(sections, by_tag[tag])
  end
  open("exam", "Examiners")
  for _, place in ipairs((places.all())) do
    open(place.id, place.name)
  end
  open("perk", "Perks")

  for _, about in ipairs(hall.about()) do
    local section = about.kind == "perk" and by_tag.perk
    for _, tag in ipairs(about.tags) do
      section = section or by_tag[tag]
    end
    if section then
      section.total = section.total + 1
      section.found[#section.found + 1] = memory.last_met(about.id) and about.title or nil
    end
  end
  return sections
end

---@return Section
local function ending_section()
  local all, found = endings.all(), {}
  for _, ending in ipairs(all) do
    local times = profile.get("ending " .. ending.id)
    if times then
      table.insert(found, ending.title .. (times > 1 and (" (%d times)"):format(times) or ""))
    end
  end
  return { title = "Endings", total = #all, found = found }
end

---@param screen Screen
---@return Line[]
function journal.page(screen)
  local lines = { ("Runs: %d. Wins: %d."):format(memory.run(), profile.get("wins") or 0) }
  for _, section in ipairs { ending_section(), unpack(journal.sections()) } do
    local heading = ("%s, %d of %d"):format(section.title, #section.found, section.total)
    table.insert(lines, "")
    table.insert(lines, { text = heading, bold = true })
    if section.found[1] and screen.browser then
      table.insert(lines, "- " .. table.concat(section.found, "\n- "))
    elseif section.found[1] then
      table.insert(lines, table.concat(section.found, "; "))
    end
  end
  return lines
end

return journal
