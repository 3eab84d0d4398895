register.item {
  id = "flask",
  use = function(player)
    player:add_time(storage.strength * 2) -- the bug
  end,
}
register.encounter { id = "shelf", run = function(player) player:give("flask") end }
