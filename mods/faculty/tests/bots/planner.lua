-- The Thesis's sensible player, who has also learnt what the perks do and reads the doors' signs.
-- It takes that bot's `--bot-option`s, `teaching` among the builds, and these:
--
--   tags    drafts by tag alone
--   blind   takes a prize that is behind a door, but doesn't look further ahead
--   dice    leaves only a third of its doors and perks to chance, since with all it would never win

local student = require("thesis:tests.bots.student") { ... }
local given, held, now, perks = student.given, student.held, student.now, student.perks

-- What each perk is worth in marks, to any player and then more to one of its own build.
-- stylua: ignore
local WORTH = {
  Corollary = { 7, 0 }, ["First Principles"] = { 0, 2 }, Momentum = { 6, 0 },
  ["Chain of Lemmas"] = { 0, 7 }, ["Show-off"] = { 3, 2 }, ["Deep Thought"] = { 0, 5 },
  ["Deep Pockets"] = { 0, 5 }, Overheads = { 1, 5 }, ["Reassuringly Dear"] = { 1, 7 },
  ["Bulk Order"] = { 0, 3 }, ["Bought Data"] = { 0, 2 }, ["White Elephant"] = { 4, 2 },
  ["Twin Study"] = { 2, 4 }, ["Salami Slicing"] = { 3, 2 }, Replication = { 1, 4 },
  ["White Knuckles"] = { 3, 3 }, ["Last Stand"] = { 4, 4 }, Catharsis = { 0, 4 },
  ["Word of Mouth"] = { 0, 5 }, Applause = { 1, 5 }, ["Warm-up Act"] = { 1, 5 },
  Heckler = { 1, 4 }, Networker = { 4, 0 }, Encore = { 7, 2 },
  ["Lesson Plan"] = { 0, 5 }, Sabbatical = { 1, 4 }, ["Good Question"] = { 3, 1 },
  Recap = { 3, 3 }, ["Summing Up"] = { 5, 0 }, ["Teach to the Test"] = { 3, 4 },
  Repetition = { 2, 6 }, ["Eager Students"] = { 1, 1 },
  ["Deadline Junkie"] = { 2, 1 }, ["Thick Skin"] = { 0, 2 },
  Stipend = { 1, 2 }, Daydreamer = { 1, 2 },
  ["Steady Hands"] = { 1, 2 }, ["Research Assistant"] = { 2, 0 }, ["Old Friends"] = { 0, 2 },
  ["Occam's Razor"] = { 0, 2 }, ["Running on Fumes"] = { 2, 1 }, Regular = { 0, 2 },
}
-- stylua: ignore
local PAIRS = {
  { "First Principles", "Corollary", 3 }, { "First Principles", "Momentum", 7 },
  { "First Principles", "Good Question", 4 }, { "Show-off", "Momentum", 3 },
  { "Deep Pockets", "Overheads", 3 }, { "Reassuringly Dear", "Overheads", 4 },
  { "Twin Study", "Salami Slicing", 5 }, { "Replication", "Salami Slicing", 4 },
  { "Bought Data", "Twin Study", 4 }, { "Catharsis", "Replication", 2 },
  { "White Knuckles", "Last Stand", 4 }, { "Word of Mouth", "Applause", 4 },
  { "Lesson Plan", "Sabbatical", 4 }, { "Repetition", "Sabbatical", 3 },
  { "Networker", "Summing Up", 2 }, { "Recap", "Corollary", 3 },
}
local PRIZES = { ["a rare perk"] = 9, ["a perk"] = 6, ["a rehearsal"] = 3, ["two Results"] = 3 }
-- A perk of no more worth than this is not worth taking, while there is money to ask again.
local POOR = 5

local function leaning(tag)
  local most = 0
  for other in pairs(perks) do
    most = math.max(most, other ~= "" and student.appeal(other) or 0)
  end
  local appeal = perks[tag] and student.appeal(tag) or 0
  return math.max(0, most < 1 and 0.5 or (appeal + 0.5) / (most + 0.5)) ^ 2
end

local function worth_of_perk(label, key)
  if key == "reroll" then
    return now.money > 12 + 2 * label:match("%-%$([%d.]+)") and POOR or 0
  elseif key == "skip" then
    return now.stress > 13 and 6 or 0
  end
  local name, tag = label:match("^(.-) %[(%a+)")
  local worth, lean = WORTH[name] or { 0, 0 }, leaning(tag)
  local total = worth[1] + (worth[2] + 4) * lean + (given[tag] and 6 or 0) + rng.float() / 2
  for _, pair in ipairs(PAIRS) do
    local has_partner = name == pair[1] and held[pair[2]] or name == pair[2] and held[pair[1]]
    total = total + (has_partner and pair[3] or 0)
  end
  return total
end

function student.rolls()
  return given.dice and rng.chance(1 / 3)
end

student.perk = given.tags and student.perk or worth_of_perk

local by_place = student.door
function student.door(label, key, note)
  local total = by_place(label, key) + (PRIZES[(note or ""):match("PRIZE: (.-)%.")] or 0)
  for name in (given.blind and "" or note or ""):gmatch("Misses (.-) at") do
    total = total - PRIZES[name]
  end
  return total
end

function student.foresee(label, rounds_left)
  local tag = label:match("%[(%a+)") or label:find("^Show") and "result"
  local is_right = label:find("^Take a") or tag == "theory" and held["First Principles"]
  local each_round = (is_right and held.Momentum and 2 or 0)
    + (tag == "theory" and held["Chain of Lemmas"] and 1.5 or 0)
    + (tag == "teaching" and held.Repetition and 1.5 or 0)
  local next_round = (is_right and held.Corollary and rounds_left > 2 and 2 + now.position / 5 or 0)
    + (is_right and held["Good Question"] and 2 or 0)
    + (tag == "people" and held["Warm-up Act"] and 3 or 0)
    + (tag == "people" and held.Heckler and 2 or 0)
    + (tag and held.Encore and 2 + now.position / 10 or 0)
  return rounds_left * each_round + (rounds_left > 0 and next_round or 0)
end

return student.answer
