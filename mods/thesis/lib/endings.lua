-- The ways in which a run can end, and which of them this one has.

local perks = require("lib.perks")
local profile = require("shelby:profile")

---@class Ending
---@field id string
---@field title string
---@field epilogue? string Only a win has one.

local endings = {}

---A build is this many perks of one tag.
local BUILD = 5

---@type Ending[]
endings.ALL = {
  {
    id = "theory",
    title = "The Theorist",
    epilogue = "A conjecture is named after you. Nobody can tell what it says, so it lasts.",
  },
  {
    id = "funding",
    title = "The Founder",
    epilogue = "You endow a building. Your old advisor applies to you for a desk in it.",
  },
  {
    id = "grind",
    title = "The Machine",
    epilogue = "You take the afternoon off, dislike it, and have a second thesis by Friday.",
  },
  {
    id = "people",
    title = "The Dean",
    epilogue = "Four hundred come to the party. By the end of it you are somehow in charge.",
  },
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

---@type table<string, Ending>
local BY_ID = {}
for _, ending in ipairs(endings.ALL) do
  BY_ID[ending.id] = ending
end

---The tags that the player has built on.
---@param player Player
---@return string[]
function endings.builds(player)
  local counts, builds = perks.counts(player), {}
  for _, tag in ipairs(perks.TAGS) do
    if counts[tag] >= BUILD then
      table.insert(builds, tag)
    end
  end
  return builds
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
  if cause then
    return BY_ID[endings.verdicts("fail") > 0 and "fail" or cause] or BY_ID.mishap
  elseif endings.verdicts("distinction") == 3 then
    return BY_ID.laureate
  end
  local scraped = storage.exams[#storage.exams].verdict == "corrections"
  return BY_ID[main_build(player) or scraped and "corrections" or "generalist"]
end

return endings
