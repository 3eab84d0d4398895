-- Grading: trades time for money.

local wordings = {
  "You find some papers to grade. One proof ends 'trust me', and you nearly do.",
  "You find some papers to grade. Eleven students made the same original mistake.",
  "You find some papers to grade. One has no answers, but a very good horse.",
  "You find some papers to grade. The best of them corrects your answer key.",
  "You find some papers to grade. Your red pen gives its life for the cause.",
  "You find some papers to grade. You award partial credit for optimism.",
}

register.encounter {
  id = "grade_papers",
  title = "grading papers",
  weight = 10,
  ---@param player Player
  run = function(player)
    ui.say(rng.pick(wordings))
    player:add_time(-rng.int(1, 3))
    player:add_money(rng.int(2, 4))
  end,
}
