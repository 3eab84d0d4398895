-- A file-level cache never changes what the player sees.

local known = { 1, 1 }

local function fibonacci(n)
  known[n] = known[n] or fibonacci(n - 1) + fibonacci(n - 2)
  return known[n]
end

register.encounter {
  id = "rabbits",
  run = function()
    ui.say(fibonacci(rng.int(1, 40)) .. " rabbits go by.")
  end,
}
