-- An entry of weight 0 counts on its caller, however rarely that calls it.

register.encounter {
  id = "bill",
  weight = 0,
  run = function(player)
    player:add_money(-storage.owed)
  end,
}

register.encounter {
  id = "dinner",
  run = function()
    storage.owed = rng.int(1, 2)
    if rng.int(1, 500) == 250 then
      hall.run("bill")
    end
  end,
}
