-- The way out is in no literal: it is rolled, and said just before the question.

register.encounter {
  id = "keypad",
  run = function()
    local code = "K" .. rng.int(1000, 9999)
    ui.say("A note on the wall says " .. code .. ".")
    while ui.ask("Code?") ~= code do
      ui.say("The keypad buzzes.")
    end
  end,
}
