-- The running order of the encore: in each act, pull again for a bigger pot, or bank it.

local cylinder = require("lib.cylinder")
local pot = require("lib.pot")
local revolver = require("lib.revolver")
local sounds = require("lib.sounds")
local stage = require("lib.stage")
local tale = require("lib.tale")

local words = pack.data("data/tales.yaml").encore

local encore = {}

---@param clicks integer
---@param bank integer
---@return boolean
local function dares_again(clicks, bank)
  local worth = pot.worth(clicks)
  local question = ("The pot is %d and the bank is %d. A BANG would leave you %d."):format(
    worth,
    bank,
    pot.after_bang(bank)
  )
  local dare = "Pull again for a pot of %d, with 1 chance in %d of a BANG"
  local options = {
    { label = dare:format(pot.worth(clicks + 1), pot.chambers_left(clicks)), key = "p" },
    { label = ("Bank %d points"):format(worth), key = "b" },
  }
  return ui.choose(question, options, { error = tale.NOT_AN_OPTION }) == 1
end

---Pulls until the player banks, the bucket tips or only the bullet is left.
---@param pull Pull The act's first.
---@param bank integer
---@return integer clicks
---@return boolean fired
local function press_luck(pull, bank)
  local clicks = 0
  while true do
    revolver.reveal(pull)
    stage.draw(cylinder.tried(clicks + 1, pull.fired))
    if pull.fired then
      return clicks, true
    end
    clicks = clicks + 1
    stage.announce("CLICK. " .. words.clicks[clicks], true)
    if clicks == pot.MOST_CLICKS then
      ui.pause()
      return clicks, false
    elseif not dares_again(clicks, bank) then
      return clicks, false
    end
    pull = pot.pull_again(pull)
  end
end

---@param act integer
---@param tally Tally Counts acts, and its score is the bank.
local function play_act(act, tally)
  stage.cylinder(pot.BULLETS)
  ui.sound(sounds.cork)
  stage.narrate(("Act %d of %d. %s"):format(act, pot.ACTS, words.acts[act]))
  local clicks, fired = press_luck(revolver.spin(pot.BULLETS), tally.score)
  if fired then
    tally.lost, tally.score = tally.lost + 1, pot.after_bang(tally.score)
    stage.announce(("BANG! %s The bank is %d."):format(words.bang, tally.score), false)
  else
    tally.won, tally.score = tally.won + 1, tally.score + pot.worth(clicks)
    ui.sound("good")
    stage.scene("bank")
    stage.narrate(words.banked[clicks])
    stage.announce(("You bank %d, which makes %d."):format(pot.worth(clicks), tally.score), true)
  end
  ui.pause()
end

---Plays every act. It is won by staying clean in most of them.
---@return Outcome
function encore.play()
  local tally = { won = 0, lost = 0, score = 0 }
  stage.scene("title")
  stage.narrate(words.opening)
  ui.pause("Press Enter to go back on stage.", { label = "Go back on stage" })
  for act = 1, pot.ACTS do
    play_act(act, tally)
  end
  local won = tally.won > tally.lost
  ui.sound(won and "win" or "lose")
  stage.scene("curtain")
  ui.say(words.reviews[tally.lost + 1])
  local text = ("Clean acts: %d of %d."):format(tally.won, pot.ACTS)
  return { won = won, score = tally.score, text = text }
end

return encore
