-- The way out is in a data file.

local words = pack.data("data/words.yaml")

register.encounter {
  id = "mirror",
  run = function()
    local word = rng.pick(words)
    ui.say("The mirror shows: " .. word:reverse())
    while ui.ask("What does it say?") ~= word do
      ui.say("Look again.")
    end
  end,
}
