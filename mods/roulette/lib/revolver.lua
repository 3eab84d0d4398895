-- The scenes with the revolver: loading it, spinning it and pulling the trigger.

local rules = require("lib.rules")
local sounds = require("lib.sounds")
local stage = require("lib.stage")
local tale = require("lib.tale")

local revolver = {}

-- By the number of bullets.
local LEVELS = {
  { key = "easy", label = "Easy: one bullet", load = "One cork bullet goes" },
  { key = "medium", label = "Medium: two bullets", load = "Two cork bullets go" },
  { key = "hard", label = "Hard: three bullets", load = "Three cork bullets go" },
}

---Asks for the difficulty.
---@param plot Plot
---@return integer bullets
function revolver.choose_bullets(plot)
  stage.scene("revolver")
  stage.narrate(plot.gambit.text, plot.names)
  local options = {}
  for bullets, level in ipairs(LEVELS) do
    local chances, points = rules.chances(plot.role, bullets), rules.points(plot.role, bullets)
    local label = ("%-20s %d in 6 to win %d points"):format(level.label, chances, points)
    options[bullets] = { label = label, key = level.key }
  end
  local question = ("How hard will it be for %s?"):format(plot.names.victim)
  return ui.choose(question, options, { error = tale.NOT_AN_OPTION })
end

---Has the player spin the loaded cylinder and pull the trigger.
---@param bullets integer
---@return Pull
function revolver.spin(bullets)
  ui.choose("The cylinder is waiting.", { { label = "Spin", key = "s" } }, {
    error = "Only s will spin it. The doors are locked until the interval.",
  })

  ui.sound(sounds.spin)
  stage.spin(bullets)
  stage.narrate("The cylinder spins: whirrrrrrrr... tick tick tick... tick... tick.")
  ui.wait(0.5)
  stage.narrate("A drum rolls. The front row puts up its umbrellas.")
  ui.pause("Press Enter to pull the trigger.", {
    label = "Pull the trigger",
    strict = true,
    error = "No stalling: the custard is growing a skin. Press Enter alone.",
  })
  return rules.spin(bullets)
end

---Keeps the house waiting, then shows the click or the flag.
---@param pull Pull
function revolver.reveal(pull)
  local noise = pull.fired and "bang" or "click"
  ui.wait(0.6)
  ui.sound(sounds[noise])
  stage.scene(noise)
end

---Loads, spins and pulls for one victim, and shows what happens.
---@param role Role
---@param name string Who is under the bucket.
---@param bullets integer
---@param preface? string Narrated first.
---@return Pull
function revolver.play(role, name, bullets, preface)
  stage.cylinder(bullets)
  if preface then
    stage.narrate(preface)
  end
  ui.sound(sounds.cork)
  local loading = LEVELS[bullets].load .. " into the six chambers. {victim} is under the bucket."
  stage.narrate(loading, { victim = name })
  local pull = revolver.spin(bullets)
  revolver.reveal(pull)
  stage.chambers(bullets, pull)
  local result = pull.fired and "BANG! %s is covered in custard. The assassin wins."
    or "CLICK. %s stays clean. The assassin loses."
  stage.announce(result:format(name), rules.wins(role, pull))
  ui.pause()
  return pull
end

return revolver
