-- A fellow student: good company, and nothing but lost time.

local wordings = {
  "You ask another grad student how the thesis is going. They tell you.",
  "A grad student needs an audience for a five-minute talk. It has sixty slides.",
  "A grad student has heard of leftover sandwiches upstairs. You both arrive too late.",
  "A grad student explains a bug to you, solves it halfway, and thanks you for the help.",
  "You and another grad student discuss, at length, how little time you have.",
  "A ninth-year grad student tells you what this hall was like before the carpet.",
}

register.encounter {
  id = "grad_student",
  title = "grad students",
  weight = 10,
  ---@param player Player
  run = function(player)
    ui.say(rng.pick(wordings))
    player:add_time(-rng.int(1, 4))
  end,
}
