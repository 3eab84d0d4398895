local PRIZES = { "a mug", "a pen", "a hat" } -- the bug
register.encounter {
  id = "raffle",
  run = function()
    ui.say("You win " .. rng.shuffle(PRIZES)[1] .. ".")
  end,
}
