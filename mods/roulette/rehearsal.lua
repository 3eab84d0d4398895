-- The hall's challenge: a bet on one round, which can be refused.

local LAUNDRY = { money = 4, time = 1 }
local BETS = {
  { variant = "easy", label = "One bullet in six, to win $1.00", prize = 1 },
  { variant = "medium", label = "Two bullets in six, to win $2.50", prize = 2.5 },
  { variant = "hard", label = "Three bullets in six, to win $5.00", prize = 5 },
}

register.encounter {
  id = "rehearsal",
  title = "the drama society's rehearsal",
  weight = 1,
  once = true,
  ---A bucket of custard should never be what ends a run.
  ---@param player Player
  ---@return boolean
  when = function(player)
    return player:money() > LAUNDRY.money and player:time() > LAUNDRY.time
  end,
  ---@param player Player
  run = function(player)
    ui.say("The drama society needs a stand-in spy to sit under a bucket of custard.")
    local terms = "Stay clean and they pay. A splat, or walking out, costs $%d and %d time."
    ui.say(terms:format(LAUNDRY.money, LAUNDRY.time))

    local options = {}
    for index, bet in ipairs(BETS) do
      options[index] = { label = bet.label, key = bet.variant }
    end
    options[#options + 1] = "Walk away"
    local bet = BETS[ui.choose("Will you take the part?", options)]
    if not bet then
      ui.say("You plead a prior engagement. They turn, hopefully, to the dean.")
      return
    end

    local outcome = hall.play("roulette", { variant = bet.variant })
    if outcome.won then
      ui.say("The director pays you out of the custard budget.")
      player:add_money(bet.prize)
      return
    end
    -- Walking out costs as much as losing, or a player could see the flag and then leave.
    ui.say("You forfeit the deposit on the white suit.")
    player:add_money(-LAUNDRY.money)
    player:add_time(-LAUNDRY.time)
  end,
}
