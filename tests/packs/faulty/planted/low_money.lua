local LINES = { rich = "You tip well." }
register.encounter {
  id = "waiter",
  run = function(player)
    local mood = player:money() < 3 and "poor" or "rich"
    ui.say("The waiter waits. " .. LINES[mood]) -- the bug
  end,
}
