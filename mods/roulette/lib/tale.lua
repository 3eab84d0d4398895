-- The tale around a round: who is in it, what they choose, and how that makes it end.
-- The words are in data/tales.yaml.

local canvas = require("shelby:canvas")
local stage = require("lib.stage")

---@class Branch A mission, a contractor or a gambit.
---@field label string Its line in the menu.
---@field text string Said once it is chosen.
---@field click string Said at the end, if the chamber was empty.
---@field bang string Said at the end, if the chamber was loaded.
---@field picture? string

---@class Plot
---@field role Role
---@field names table<string, string> The `victim`, and perhaps a `partner`.
---@field job? Branch The victim's mission, or the assassin's contractor.
---@field gambit Branch

local tales = pack.data("data/tales.yaml")

local tale = {}

tale.NOT_AN_OPTION = "That isn't in the script. Pick one of the options shown."
tale.YES_OR_NO = "That isn't in the script. Answer y or n."

local LONGEST_NAME = 24
local USUAL_NAMES = { victim = "Agent Crumble", partner = "Agent Trifle" }

---@param question string
---@param branches Branch[]
---@return Branch
local function choose(question, branches)
  local labels = {}
  for index, branch in ipairs(branches) do
    labels[index] = branch.label
  end
  return branches[ui.choose(question, labels, { error = tale.NOT_AN_OPTION })]
end

---@param name string
---@return boolean?, string?
local function fits_the_programme(name)
  -- Lua knows only ASCII letters, so any character outside ASCII counts as a letter.
  if name ~= "" and not name:find("[%a\128-\255]") then
    return nil, "Even a code name needs at least one letter."
  elseif canvas.width(name) > LONGEST_NAME then
    return nil, ("The programme has room for %d letters. Try a shorter name."):format(LONGEST_NAME)
  end
  return true
end

---@param question string
---@param usual string
---@return string
local function ask_name(question, usual)
  local name = ui.ask(("%s (Enter for %s):"):format(question, usual), {
    browser = ("%s (or leave it empty for %s):"):format(question, usual),
    validate = fits_the_programme,
  })
  return name == "" and usual or name
end

---The victim's opening scenes.
---@param known table<string, string> The last names given: offered again, and kept up to date.
---@return Plot
function tale.victim(known)
  local words = tales.victim
  stage.scene("spy")
  stage.narrate(words.opening)
  known.victim = ask_name("Your name", known.victim or USUAL_NAMES.victim)
  local names = { victim = known.victim }

  stage.scene("partners")
  stage.narrate(words.company, names, words.company_in_a_browser)
  if ui.confirm("Bring a second victim?", { error = tale.YES_OR_NO }) then
    stage.scene("partners")
    known.partner = ask_name("Your partner's name", known.partner or USUAL_NAMES.partner)
    -- The verdict has to tell the two apart.
    names.partner = known.partner .. (known.partner == known.victim and " II" or "")
  end

  stage.scene("dossier")
  local job = choose("Which mission do you take?", words.missions)
  stage.scene(job.picture)
  stage.narrate(job.text, names)
  return { role = "victim", names = names, job = job, gambit = choose(words.ask, words.gambits) }
end

---The assassin's opening scenes.
---@param known table<string, string> As for `tale.victim`.
---@return Plot
function tale.assassin(known)
  local words = tales.assassin
  stage.scene("assassin")
  stage.narrate(words.opening)
  local job = choose("Whose contract do you take?", words.contractors)

  stage.scene(job.picture)
  stage.narrate(job.text)
  known.victim = ask_name("The victim's name", known.victim or USUAL_NAMES.victim)
  local names = { victim = known.victim }

  stage.scene("cast")
  stage.narrate(words.capture, names)
  return { role = "assassin", names = names, job = job, gambit = choose(words.ask, words.gambits) }
end

---The victim's tale cut down to one choice, for a single round.
---@return Plot
function tale.stand_in()
  local words = tales.victim
  stage.scene("title")
  stage.narrate(words.stand_in)
  local gambit = choose(words.ask, words.gambits)
  return { role = "victim", names = { victim = USUAL_NAMES.victim }, gambit = gambit }
end

---Tells the ending that the player's choices and luck have led to.
---@param plot Plot
---@param pulls Pull[] The victim's, then the partner's if there is one.
function tale.ending(plot, pulls)
  local noise = pulls[1].fired and "bang" or "click"
  stage.scene(pulls[1].fired and "laundry" or "getaway")
  stage.narrate(plot.gambit[noise] .. (plot.job and " " .. plot.job[noise] or ""), plot.names)
  if pulls[2] then
    stage.narrate(tales.verdicts[noise][pulls[2].fired and "bang" or "click"], plot.names)
  end
end

return tale
