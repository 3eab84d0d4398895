local LIMIT = 5
local visits = 0 -- the bug
register.encounter {
  id = "regular",
  run = function(player)
    visits = visits + 1
    if visits >= LIMIT then
      player:add_money(1)
    end
  end,
}
