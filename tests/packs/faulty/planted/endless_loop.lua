register.encounter {
  id = "stairs",
  run = function(player)
    local left = player:time()
    -- On one line, since the limit may be reached at any line of a loop.
    -- stylua: ignore
    while left ~= 0 do left = left - 2 end -- the bug
  end,
}
