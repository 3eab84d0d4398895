-- A quiet step: the commonest thing in the hall.

local wordings = {
  "Nothing happens. You make a note to replicate this.",
  "Nothing happens. A light flickers, thinks better of it, and stays on.",
  "Nothing happens. A poster offers free pizza, last Tuesday.",
  "Nothing happens. Somewhere a printer jams, and it is not your job.",
  "Nothing happens. It is your cleanest result all term.",
  "Nothing happens. You pass a whiteboard marked DO NOT ERASE. It is blank.",
  "Nothing happens. The motion sensor declines to count you.",
  "Nothing happens, significantly (p < 0.05).",
}

register.encounter {
  id = "nothing",
  title = "quiet steps",
  weight = 30,
  ---@return nil
  run = function()
    ui.say(rng.pick(wordings))
  end,
}
