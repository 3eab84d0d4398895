register.encounter {
  id = "loyalty",
  run = function(player)
    storage.stamps = (storage.stamps or 0) + 1
    if storage.stamps == 10 then
      player:give("free_cofee") -- the bug
    end
  end,
}
register.item { id = "free_coffee" }
