-- Achievements, what they unlock, and what the end of a run leaves in the profile.

local builds = require("lib.builds")
local endings = require("lib.endings")
local examiners = require("lib.examiners")
local levels = require("lib.levels")
local memory = require("lib.memory")
local profile = require("shelby:profile")
local years = require("lib.years")

for _, achievement in ipairs(pack.data("data/achievements.yaml")) do
  register.achievement(achievement)
end

---Takes pairs of an achievement and a condition, and awards each whose condition holds.
---@param earned { [1]: string, [2]: any }[]
local function award(earned)
  for _, pair in ipairs(earned) do
    if pair[2] then
      profile.award(pair[1])
    end
  end
end

---@param player Player
register.on("met", function(player)
  award {
    { "genius", player:intelligence() >= 70 },
    { "rich", player:money() >= 70 },
    { "popular", player:get("goodwill") >= 25 },
    { "prolific", player:count("result") >= 4 },
    { "nocturnal", (storage.all_nights or 0) >= 6 },
  }
end, { id = "milestones" })

---@param e table
register.on("thesis:door", function(_, e)
  if e.place == "unknown" then
    storage.unknowns = (storage.unknowns or 0) + 1
    award { { "explorer", storage.unknowns >= 7 } }
  end
end)

---@param e table
register.on("thesis:shown", function(_, e)
  award { { "parent", e.item == "campus:whelp" }, { "published", e.item == "campus:paper" } }
end)

---@param e table
register.on("thesis:verdict", function(_, e)
  if e.verdict ~= "fail" then
    profile.max("passed " .. e.examiner, 1)
  end
  local passed = 0
  for _, examiner in ipairs(examiners.OWN) do
    passed = passed + (profile.get("passed " .. examiner.id) or 0)
  end
  award {
    { "distinction", e.verdict == "distinction" },
    { "circuit", passed >= 8 },
    { "collector", passed == #examiners.OWN },
  }
end)

---@param player Player
local function win(player)
  local asked, missed, built = 0, 0, endings.builds(player)
  for _, exam in ipairs(storage.exams) do
    asked, missed = asked + exam.asked, missed + exam.missed
  end
  profile.add("wins")
  profile.award("doctor")
  for _, tag in ipairs(built) do
    for _, own in ipairs(builds.OWN) do
      award { { tag, tag == own.id } }
    end
  end
  award {
    { "generalist", #built == 0 },
    { "laureate", endings.verdicts("distinction") == years.COUNT },
    { "whisker", player:get("stress") >= years.BREAKING_POINT - 2 },
    { "unruffled", player:get("stress") == 0 },
    { "silent", asked == 0 },
    { "flawless", asked >= 5 and missed == 0 },
    { "halfway", levels.current() >= 4 and not hall.variant().added },
    { "summit", levels.current() == levels.HIGHEST and not hall.variant().added },
  }
  levels.win()
end

---@param player Player
---@param e Event
register.on("end", function(player, e)
  -- Another pack's item or action may carry the player past the last exam.
  if e.won and years.current() <= years.COUNT then
    ui.say("You seem to have left without being examined. The journal declines to comment.")
    return
  end
  local ending = endings.of(player, e.cause)
  if ending.epilogue then
    ui.say(ending.epilogue)
  end
  local is_new = profile.add("ending " .. ending.id) == 1
  ui.say(("%s: %s."):format(is_new and "A new ending" or "Ending", ending.title), { bold = true })
  if e.won then
    win(player)
  end
  award { { "bees", e.cause == "thesis:stress" }, { "lifer", memory.run() >= 3 } }
end, { id = "ending" })
