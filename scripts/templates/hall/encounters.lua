-- What a jump can bring. Every .lua file here runs once, at start-up.

register.encounter {
  id = "meteors",
  weight = 4,
  ---@param player Player
  run = function(player)
    ui.say("Meteors rake the ship.")
    player:add("hull", -rng.int(1, 2))
  end,
}

register.encounter {
  id = "wreck",
  weight = 4,
  ---@param player Player
  run = function(player)
    ui.say("An old freighter tumbles past, with its lights still on.")
    if ui.choose("There is time for one trip.", { "Drain its tanks", "Strip its plates" }) == 1 then
      player:add("fuel", 3)
    else
      player:add("hull", 2)
    end
  end,
}

register.puzzle {
  id = "beacon",
  intro = "A toll beacon wakes up, and wants to know that you are no rock.",
  question = "Which planet of the Sun is the largest?",
  answers = { "Jupiter" },
  reward = { fuel = 2 },
  penalty = { hull = -2 },
}
