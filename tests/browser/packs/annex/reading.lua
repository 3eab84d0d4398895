-- Turns that are longer than a screen.

register.story {
  id = "reading",
  title = "Reading",
  rules = "Read on.",
  run = function()
    for chapter = 1, 4 do
      for line = 1, 40 do
        ui.say(("Chapter %d, line %d."):format(chapter, line))
      end
      ui.say("שלום עולם")
      if ui.choose("Well?", { "Read on", "Be asked" }) == 2 then
        ui.choose("What was it about?", { "Lines", "Chapters       and their numbers" })
      end
    end
  end,
}
