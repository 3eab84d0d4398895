-- A story that takes its time.

register.story {
  id = "lecture",
  title = "Lecture",
  rules = "Listen.",
  run = function()
    ui.say("Good morning.")
    ui.choose("Ready?", { "Begin", "Sigh" })
    ui.clear()
    ui.art("A WIDE SLIDE", { narrow = "SLIDE", alt = "A slide.", frames = { "A", "A WIDE" } })
    ui.say(("And furthermore. "):rep(20), { slow = true })
    ui.wait(5)
    ui.say("In conclusion.")
    ui.choose("Questions?", { "Silence", "Murmurs" })
    ui.say("You said: " .. ui.ask("What did you learn?"))
    return { won = true }
  end,
}
