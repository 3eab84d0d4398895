register.encounter {
  id = "lottery",
  run = function(player)
    if ui.choose("A ticket?", { "No", "Maybe", "Yes" }) == 3 and rng.int(1, 1000) == 777 then
      player:add_monye(50) -- the bug
    end
  end,
}
