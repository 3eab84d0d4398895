-- How perks are declared and counted. A perk works by its `on` handlers, or by an edge:
-- a number that the rules look up, so that menus can show the true figure beforehand.

local builds = require("lib.builds")
local profile = require("shelby:profile")

---@class Perk
---@field id string
---@field name string
---@field description string
---@field edge? table<string, integer>
---@field on? table<string, fun(player: Player, e: table)>
---@field unlock? string The achievement that lets it be drafted.

local perks = {}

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
  local counts = {}
  for _, build in ipairs(builds.all()) do
    counts[build.id] = 0
  end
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
  for index, build in ipairs(builds.all()) do
    parts[index] = ("%s %d"):format(build.id, counts[build.id])
  end
  return table.concat(parts, ", ")
end

return perks
