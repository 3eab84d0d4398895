-- How this pack's perks are declared. exams.lua asks those that the player holds about each way.

---A way of earning marks, as the Thesis's lib/ways.lua has it.
---@alias ExamWay table<string, any>

---What a perk knows as it scores a way.
---@class Scoring
---@field player Player
---@field way ExamWay
---@field e table The `thesis:ways` event.
---@field exam ExamSoFar

---@class FacultyPerk
---@field id string
---@field name string
---@field description string
---@field rare? boolean
---@field feeds? string[] Perks that it suits. Each makes the other likelier in a draft.
---@field offer? fun(player: Player, e: table) Changes the list of ways, before any is scored.
---@field add? fun(it: Scoring): number|false|nil Marks to add.
---@field times? fun(it: Scoring): number|false|nil What to multiply by, after all the adding.
---@field on? table<string, fun(player: Player, e: table)>

local perks = {}

---It is complete once the pack has loaded.
---@type FacultyPerk[]
perks.ALL = {}

---@param tag string
---@param list FacultyPerk[]
function perks.register(tag, list)
  for _, perk in ipairs(list) do
    table.insert(perks.ALL, perk)
    register.item {
      id = perk.id,
      kind = "perk",
      name = perk.name,
      description = perk.description,
      tags = { tag, perk.rare and "rare" or nil },
      on = perk.on,
    }
  end
end

---@param player Player
---@return FacultyPerk[]
function perks.held(player)
  local items, held = player:items(), {}
  for _, perk in ipairs(perks.ALL) do
    held[#held + 1] = items["faculty:" .. perk.id] and perk or nil
  end
  return held
end

---An `add` for one way: a mark for every `each` of a stat.
---@param approach string
---@param stat string
---@param each integer
---@return fun(it: Scoring): number|false
function perks.for_every(approach, stat, each)
  return function(it)
    return it.way.approach == approach and math.floor(it.player:get(stat) / each)
  end
end

return perks
