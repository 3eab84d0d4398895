-- These ask until they hear one number, which a player finds by halving.

for _, highest in ipairs { 100, 1000, 1000000 } do
  register.encounter {
    id = "up_to_" .. highest,
    run = function()
      local secret = rng.int(2, highest - 1)
      repeat
        local guess = tonumber(ui.ask("My number?")) or 0
        ui.say(guess < secret and "Higher." or "No higher.")
      until guess == secret
    end,
  }
end
