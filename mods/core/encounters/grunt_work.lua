-- Grunt work: costs both time and intelligence.

local wordings = {
  "Grunt work attacks! Two hundred citations need their commas moved.",
  "Grunt work attacks! The travel form needs a form to say why it is late.",
  "Grunt work attacks! The data has arrived, as photographs of a spreadsheet.",
  "Grunt work attacks! You fixed the projector once, and now it is yours for life.",
  "Grunt work attacks! Every figure must be redrawn in a slightly different blue.",
  "Grunt work attacks! Your ladder safety training has expired. There is no ladder.",
}

register.encounter {
  id = "grunt_work",
  title = "grunt work",
  weight = 15,
  ---@param player Player
  run = function(player)
    ui.say(rng.pick(wordings))
    player:add_time(-rng.int(1, 3))
    player:add_intelligence(-rng.int(1, 3))
  end,
}
