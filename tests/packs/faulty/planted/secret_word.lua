register.encounter {
  id = "cave",
  run = function(player)
    if ui.ask("Say something.") == "xyzzy" then
      player:teleport(3) -- the bug
    end
  end,
}
