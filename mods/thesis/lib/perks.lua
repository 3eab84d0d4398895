-- How perks are declared, counted and drafted. A perk works by its `on` handlers, or by an edge:
-- a number that the rules look up, so that menus can show the true figure beforehand.

local levels = require("lib.levels")
local memory = require("lib.memory")
local profile = require("shelby:profile")

---@class Perk
---@field id string
---@field name string
---@field description string
---@field edge? table<string, integer>
---@field on? table<string, fun(player: Player, e: table)>
---@field unlock? string The achievement that lets it be drafted.

local perks = {}

perks.TAGS = { "theory", "funding", "grind", "people" }

---By an edge's name, the items that give it. It is complete once the pack has loaded.
---@type table<string, { item: string, amount: integer }[]>
local EDGES = {}

---@param item string
---@param edge table<string, integer>
function perks.add_edge(item, edge)
  for name, amount in pairs(edge) do
    EDGES[name] = EDGES[name] or {}
    table.insert(EDGES[name], { item = item, amount = amount })
  end
end

---@param player Player
---@param name string
---@return integer
function perks.edge(player, name)
  local total = 0
  for _, edge in ipairs(EDGES[name] or {}) do
    total = total + edge.amount * player:count(edge.item)
  end
  return total
end

---@param tag string
---@param list Perk[]
function perks.register(tag, list)
  for _, perk in ipairs(list) do
    perks.add_edge(perk.id, perk.edge or {})
    register.item {
      id = perk.id,
      kind = "perk",
      name = perk.name,
      description = perk.description,
      tags = { tag },
      on = perk.on,
      when = perk.unlock and function()
        return profile.has(perk.unlock)
      end,
    }
  end
end

---How many perks the player has, by tag. Other packs' perks count too.
---@param player Player
---@return table<string, integer>
function perks.counts(player)
  local counts = { theory = 0, funding = 0, grind = 0, people = 0 }
  for id in pairs(player:items()) do
    local about = hall.about(id, "item")
    for _, tag in ipairs(about and about.kind == "perk" and about.tags or {}) do
      counts[tag] = (counts[tag] or 0) + 1
    end
  end
  return counts
end

---Such as "theory 2, funding 0, grind 1, people 0".
---@param player Player
---@return string
function perks.tally(player)
  local counts, parts = perks.counts(player), {}
  for index, tag in ipairs(perks.TAGS) do
    parts[index] = ("%s %d"):format(tag, counts[tag])
  end
  return table.concat(parts, ", ")
end

---Offers perks that the player lacks.
---@param player Player
function perks.draft(player)
  local held = player:items()
  local ids = hall.draw {
    kind = "perk",
    count = levels.has("austerity") and 2 or 3,
    ---@param about About
    ---@return number
    weight = function(about)
      return held[about.id] and 0 or memory.last_met(about.id) and 1 or 2
    end,
  }
  local labels = {}
  for index, id in ipairs(ids) do
    local about = hall.about(id, "item")
    local tags = about.tags[1] and (" [%s]"):format(table.concat(about.tags, ", ")) or ""
    labels[index] = ("%s%s: %s"):format(about.title, tags, about.description)
  end
  if ids[1] then
    local id = ids[ui.choose(("Pick a perk. You have %s."):format(perks.tally(player)), labels)]
    memory.note(id)
    player:give(id)
  end
end

return perks
