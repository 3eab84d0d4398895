-- The checker never guesses its way to the call, which is no reason to play the callee cold.

register.encounter {
  id = "vault",
  weight = 0,
  run = function(player)
    player:add_money(storage.loot.dollars)
  end,
}

register.encounter {
  id = "dial",
  run = function()
    if ui.ask("Say 'emases' backwards.") == ("emases"):reverse() then
      storage.loot = { dollars = 5 }
      hall.run("vault")
    end
  end,
}
