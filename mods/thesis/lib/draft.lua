-- Picking a perk.

local builds = require("lib.builds")
local examiners = require("lib.examiners")
local forecast = require("lib.forecast")
local levels = require("lib.levels")
local memory = require("lib.memory")
local perks = require("lib.perks")

local draft = {}

---A forecast's search is short, so a fall of less than this share may be no fault of the perk's.
local SEARCH_ERROR = 0.05

---What taking a perk would change in an exam.
---@param player Player
---@param about About
---@param known { before: Forecast? } What the draft's notes share.
---@return string?
local function effect_of(player, about, known)
  local parts, counts = {}, perks.counts(player)
  for _, build in ipairs(builds.all()) do
    for _, tag in ipairs(about.tags) do
      if tag == build.id then
        local opens = counts[tag] + 1 == builds.BOLD_PERKS and ", and opens its bold form" or ""
        table.insert(parts, ("+1 mark for %s%s."):format(tag, opens))
      end
    end
  end
  local examiner = examiners.next()
  if examiner then
    known.before = known.before or forecast.of(player, examiner)
    local before = known.before
    local after = hall.suppose(function()
      player:give(about.id)
      return forecast.of(player, examiner)
    end)
    local rise = before and after and after.marks - before.marks or 0
    if before and after and (rise > 0 or -rise > SEARCH_ERROR * before.marks) then
      local change = "Your best line against %s goes from %d to %d."
      table.insert(parts, change:format(examiner.name, before.marks, after.marks))
    end
  end
  return parts[1] and table.concat(parts, " ")
end

---Draws perks that the player lacks.
---@param player Player
---@param e table The `draft` event.
---@return string[]
local function draw(player, e)
  local held = player:items()
  return hall.draw {
    kind = "perk",
    count = e.count,
    ---@param about About
    ---@return number
    weight = function(about)
      local weight = held[about.id] and 0 or memory.last_met(about.id) and 1 or 2
      for _, tag in ipairs(about.tags) do
        weight = weight * (e.weights[tag] or 1)
      end
      return weight * (e.weights[about.id] or 1)
    end,
  }
end

---@param player Player
---@param id string
---@param known table
---@return Option
local function option(player, id, known)
  local about = assert(hall.about(id, "item"))
  local tags = about.tags[1] and (" [%s]"):format(table.concat(about.tags, ", ")) or ""
  return {
    label = ("%s%s: %s"):format(about.title, tags, about.description),
    note = function()
      return effect_of(player, about, known)
    end,
  }
end

---@param player Player
function draft.offer(player)
  local count = levels.has("austerity") and 2 or 3
  local e = { count = count, counts = perks.counts(player), weights = {}, others = {} }
  e = pack.emit("draft", e)
  local ids, options, known = draw(player, e), {}, {}
  if not ids[1] then
    return
  end
  for index, id in ipairs(ids) do
    options[index] = option(player, id, known)
  end
  table.move(e.others, 1, #e.others, #ids + 1, options)
  local choice = ui.choose(("Pick a perk. You have %s."):format(perks.tally(player)), options)
  if ids[choice] then
    memory.note(ids[choice])
    player:give(ids[choice])
  end
  if pack.emit("drafted", { id = ids[choice], key = options[choice].key, offered = ids }).again then
    draft.offer(player)
  end
end

return draft
