-- The running order of the full show, and of a single round.

local guide = require("lib.guide")
local revolver = require("lib.revolver")
local rules = require("lib.rules")
local stage = require("lib.stage")
local tale = require("lib.tale")

local tales = pack.data("data/tales.yaml")

local show = {}

local ROLES = {
  { label = "Victim", key = "v" },
  { label = "Assassin", key = "a" },
  { label = "Rules", key = "r" },
}

---@return Role? role Nil if the player reads the rules and then leaves.
local function choose_role()
  repeat
    stage.scene("cast")
    stage.narrate(tales.cast)
    local key = ROLES[ui.choose("Which part is yours?", ROLES, { error = tale.NOT_AN_OPTION })].key
    if key ~= "r" then
      return key == "v" and "victim" or "assassin"
    end
    stage.scene("rules")
    ui.say(guide.rules .. "\n", { browser = guide.browser_show_rules })
  until not ui.confirm("Play now?", { error = tale.YES_OR_NO })
  return nil
end

---Plays from the choice of difficulty to the tale's ending.
---@param plot Plot
---@param tally Tally
local function play_round(plot, tally)
  local bullets = revolver.choose_bullets(plot)
  local pulls, before = {}, tally.won
  for index, name in ipairs { plot.names.victim, plot.names.partner } do
    pulls[index] = revolver.play(plot.role, name, bullets, index > 1 and tales.reset or nil)
    rules.count(tally, plot.role, bullets, pulls[index])
  end
  ui.sound(tally.won > before and "win" or "lose")
  tale.ending(plot, pulls)
  stage.tally(tally)
end

---@param tally Tally
---@param goodbye string
---@return Outcome
local function curtain(tally, goodbye)
  stage.scene("curtain")
  ui.say(goodbye)
  if tally.won + tally.lost == 0 then
    -- Without a score, a look at the rules stays out of the top ten.
    return { won = false }
  end
  local text = ("Pulls won: %d of %d."):format(tally.won, tally.won + tally.lost)
  return { won = tally.won > tally.lost, score = tally.score, text = text }
end

---Round after round, in any role, until the player has had enough.
---@return Outcome
function show.full()
  local tally, names = rules.new_tally(), {}
  stage.scene("title")
  stage.narrate(tales.welcome)
  ui.pause("Press Enter to test your fate.", { label = "Test your fate" })
  repeat
    local role = choose_role()
    if not role then
      return curtain(tally, tales.goodbye.after_rules)
    end
    play_round(tale[role](names), tally)
  until not ui.confirm("Play again?", { error = tale.YES_OR_NO })
  return curtain(tally, tales.goodbye.after_playing)
end

---One pull as the victim, so a win is always an empty chamber.
---@param bullets integer
---@return Outcome
function show.one_round(bullets)
  local plot = tale.stand_in()
  local pull = revolver.play(plot.role, plot.names.victim, bullets, plot.gambit.text)
  ui.sound(pull.fired and "lose" or "win")
  tale.ending(plot, { pull })
  if pull.fired then
    return { won = false, text = "Splatted." }
  end
  return { won = true, score = rules.points(plot.role, bullets), text = "Spotless!" }
end

return show
