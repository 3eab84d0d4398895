register.encounter {
  id = "gala",
  when = function(player)
    return player:intelligence() > 200 and player.invited -- the bug
  end,
  run = function() end,
}
