-- The hall's challenge: a bet on one short game.

local STAKE, PRIZE, JACKPOT = 3, 4, 10
-- Discards, of the short deck's twenty. Good play reaches this about half the time.
local TARGET = 16

register.encounter {
  id = "card_sharp",
  title = "the card sharp",
  weight = 1,
  once = true,
  ---Losing the bet must not end the run.
  ---@param player Player
  ---@return boolean
  when = function(player)
    return player:money() > STAKE
  end,
  ---@param player Player
  run = function(player)
    ui.say("A ninth-year student riffles a thin deck on the lid of the recycling bin.")
    local terms = '"Aces Up, nines and higher. Discard %d of the 20 and I pay $%d; all 20, $%d. '
      .. 'Fall short, give up or take a hint, and you pay me $%d."'
    ui.say(terms:format(TARGET, PRIZE, JACKPOT, STAKE))
    if ui.choose("Take the bet?", { "Deal me in", "Walk on" }) == 2 then
      ui.say('"Some of us have work to do," they agree, and deal themselves another hand.')
      return
    end

    local result = hall.play("aces_up", { variant = "short", undo = false })
    if result.quit or result.hints > 0 then
      ui.say(result.quit and '"A fold is a loss."' or '"I heard that hint."')
      player:add_money(-STAKE)
    elseif result.won then
      ui.say('"Nine years," they whisper, "and I have never seen it done."')
      player:add_money(JACKPOT)
    elseif result.score >= TARGET then
      ui.say("They pay up in laundry quarters.")
      player:add_money(PRIZE)
    else
      ui.say('"And that," they say, "is how I am funded."')
      player:add_money(-STAKE)
    end
  end,
}
