-- Everything here counts on what `start` has stored.

register.on("start", function()
  storage.diary = {}
end)

register.item {
  id = "pen",
  use = function()
    ui.say(storage.ink .. " ink.")
  end,
}

register.encounter {
  id = "desk",
  run = function(player)
    table.insert(storage.diary, "A desk.")
    storage.ink = "Blue"
    player:give("pen")
  end,
}
