-- The hall's challenge: an easy level against a limit of moves, which the player may pass by.

local levels = require("lib.levels")

local EASY_LEVELS = 3
local SPARE_MOVES = 5
local PAY, INSIGHT, DELAY = 5, 2, 3

register.encounter {
  id = "sofa",
  title = "the dean's sofa",
  weight = 1,
  once = true,
  ---@param player Player
  run = function(player)
    local level = levels.all()[rng.int(1, EASY_LEVELS)]
    local limit = level.optimum + SPARE_MOVES
    ui.say("The dean's sofa is wedged in a storeroom, behind a decade of filing cabinets.")
    local offer = '"Get it out in %d moves, no hints, and there\'s $%d in it," says the mover. '
      .. '"Fail, and you help me put it all back." That would take %d time.'
    ui.say(offer:format(limit, PAY, DELAY))
    if ui.choose("Lend a hand?", { "Roll up your sleeves", "Walk on" }) == 2 then
      ui.say("You mention your back, and keep walking.")
      return
    end

    local outcome = hall.play("klotski", { variant = level.id .. " in " .. limit })
    if not outcome.won then
      ui.say("Every cabinet goes back where it was. Each one is full.")
      player:add_time(-DELAY)
    elseif outcome.hints > 0 then
      ui.say('"I did the thinking," says the mover, and keeps the money.')
    else
      ui.say("The sofa glides out. The mover pays up, and asks if you have considered the trade.")
      player:add_money(PAY)
      player:add_intelligence(INSIGHT)
    end
  end,
}
