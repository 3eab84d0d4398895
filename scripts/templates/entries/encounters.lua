-- Encounters are what a step down the hall can bring. Every .lua file here runs once, at start-up.

register.encounter {
  id = "coffee_cart",
  -- How often it comes. The other encounters' weights add up to about 75: see `shelby mods odds`.
  weight = 5,
  ---@param player Player
  ---@return boolean
  when = function(player)
    return player:money() > 2
  end,
  ---@param player Player
  run = function(player)
    ui.say("A coffee cart has broken down in the hall, and is making the best of it.")
    if ui.choose("A cup is $2.", { "Buy one", "Walk on" }) == 1 then
      player:add_money(-2)
      player:add_time(rng.int(1, 3))
      -- What must last for the run goes in `storage`, which is saved with the game.
      storage.cups = (storage.cups or 0) + 1
    end
  end,
}
