-- A hall of two steps, each with a challenge at the shelf.

register.stat { id = "patience", start = 10, death = "You give up." }

register.hall {
  id = "annex",
  title = "The Annex",
  rules = "Tidy the shelves.",
  steps = 2,
  step_cost = { patience = -1 },
  puzzle_weight = 0,
  words = {
    unit = "aisle",
    units = "aisles",
    won = "All shelved",
    quit = "Leave the stacks",
    landmark = "{label}, {steps} on",
  },
  score = function(player)
    return player:get("patience")
  end,
}

register.on("start", function()
  hall.mark(2, "D", "Desk")
end)

register.encounter {
  id = "untidy",
  weight = 1,
  run = function()
    ui.say(hall.play("shelf").won and "The librarian nods." or "The librarian sighs.")
  end,
}
