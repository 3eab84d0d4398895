register.encounter {
  id = "stairs",
  run = function(player)
    local left = player:time()
    while left ~= 0 do left = left - 2 end -- the bug
  end,
}
