-- A huge raise. At weight 0 it is never drawn, unless your config is kinder than the dean.

local wordings = {
  "You get a huge raise! Payroll has checked twice, and is as surprised as you are.",
  "You get a huge raise! The dean has tried living on your stipend for a weekend.",
  "You get a huge raise! A decimal point has slipped, and nobody has the form to move it.",
}

register.encounter {
  id = "huge_raise",
  title = "a huge raise",
  weight = 0,
  ---@param player Player
  run = function(player)
    ui.say(rng.pick(wordings))
    player:add_money(1000)
  end,
}
