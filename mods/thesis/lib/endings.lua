-- The ways in which a run can end, and which of them this one has.

local builds = require("lib.builds")
local perks = require("lib.perks")
local profile = require("shelby:profile")

---@class Ending
---@field id string
---@field title string
---@field epilogue? string Only a win has one.

local endings = {}

---A build is this many perks of one tag.
local BUILD = 5

---Each build has one as well.
---@type Ending[]
local OTHERS = {
  {
    id = "generalist",
    title = "The Polymath",
    epilogue = "Four departments each believe that you belong to one of the other three.",
  },
  {
    id = "corrections",
    title = "Minor Corrections",
    epilogue = "You pass, subject to changes. You make three of them. Nobody ever checks.",
  },
  {
    id = "laureate",
    title = "The Laureate",
    epilogue = "Three distinctions. First-years are shown your desk, from behind a rope.",
  },
  { id = "fail", title = "All But Dissertation" },
  { id = "thesis:stress", title = "The Beekeeper" },
  { id = "time", title = "Out of Time" },
  { id = "money", title = "Out of Pocket" },
  { id = "intelligence", title = "Out of Ideas" },
  { id = "quit", title = "The One with Weekends" },
  { id = "mishap", title = "A Cautionary Tale" },
}

---@return Ending[] in_order, table<string, Ending> by_id
function endings.all()
  local all, by_id = {}, {}
  for index, build in ipairs(builds.all()) do
    all[index] = { id = build.id, title = build.ending, epilogue = build.epilogue }
  end
  for _, ending in ipairs(table.move(OTHERS, 1, #OTHERS, #all + 1, all)) do
    by_id[ending.id] = ending
  end
  return all, by_id
end

---The tags that the player has built on.
---@param player Player
---@return string[]
function endings.builds(player)
  local counts, tags = perks.counts(player), {}
  for _, build in ipairs(builds.all()) do
    if counts[build.id] >= BUILD then
      table.insert(tags, build.id)
    end
  end
  return tags
end

---The largest build. A tie goes to a build whose ending the player has not seen.
---@param player Player
---@return string?
local function main_build(player)
  local counts, best, most = perks.counts(player), nil, 0
  for _, tag in ipairs(endings.builds(player)) do
    local claim = counts[tag] + (profile.get("ending " .. tag) and 0 or 0.5)
    if claim > most then
      best, most = tag, claim
    end
  end
  return best
end

---How many of this run's exams have had this verdict.
---@param verdict string
---@return integer
function endings.verdicts(verdict)
  local count = 0
  for _, exam in ipairs(storage.exams or {}) do
    count = count + (exam.verdict == verdict and 1 or 0)
  end
  return count
end

---@param player Player
---@param cause? string Of the loss.
---@return Ending
function endings.of(player, cause)
  local _, by_id = endings.all()
  if cause then
    return by_id[endings.verdicts("fail") > 0 and "fail" or cause] or by_id.mishap
  elseif endings.verdicts("distinction") == 3 then
    return by_id.laureate
  end
  local scraped = storage.exams[#storage.exams].verdict == "corrections"
  return by_id[main_build(player) or scraped and "corrections" or "generalist"]
end

return endings
