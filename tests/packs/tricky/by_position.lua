-- What a step stores is there at every later position.

register.on("step", function(player)
  if player:position() >= 5 then
    storage.landmark = storage.landmark or "the fountain"
  end
end)

register.encounter {
  id = "look_back",
  when = function(player)
    return player:position() > 6
  end,
  run = function()
    ui.say("You can still see " .. storage.landmark .. ".")
  end,
}
