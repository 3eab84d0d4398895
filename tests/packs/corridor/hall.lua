-- An encounter for each kind of prompt, and puzzles, an item, an action and handlers.

register.on("start", function(player)
  storage.bag = { "sword", gold = 3, [10] = true }
  storage.notes = {}
  if ui.confirm("Take the lamp?") then
    player:give("lamp", 2)
  end
end)

register.on("solved", function(_, e)
  storage.notes[e.id] = rng.float()
end)

register.item {
  id = "lamp",
  name = "Lamp",
  use = function(player)
    player:add_time(ui.choose("Rub it how often?", { "Once", "Twice" }))
  end,
}

register.action {
  id = "notes",
  label = "Read your notes",
  key = "notes",
  run = function()
    for key, value in pairs(storage.notes) do
      ui.say(key .. " = " .. tostring(value))
    end
    local bag = storage.bag
    ui.say(("Bag: %s, %d gold, %s"):format(bag[1], bag.gold, tostring(bag[10])))
  end,
}

register.encounter {
  id = "pedlar",
  weight = 20,
  run = function(player)
    local price = rng.int(50, 150) / 100
    if ui.choose("A lamp for $" .. price .. "?", { "Buy", "Pass" }) == 1 then
      player:add_money(-price)
      player:give("lamp")
    end
    storage.notes[ui.ask("Sign here:")] = rng.int(1, 100)
    ui.pause("He packs up.")
  end,
}

register.encounter {
  id = "machine",
  weight = 10,
  run = function(player)
    ui.pause("A machine blinks.")
    if hall.play("pile").won then
      player:add_money(rng.int(1, 3))
    end
    storage.notes.again = ui.confirm("Come again?")
  end,
}

register.encounter {
  id = "bard",
  weight = 10,
  once = true,
  run = function()
    hall.play("tale")
    hall.run("sum")
  end,
}

register.puzzle {
  id = "sum",
  generate = function()
    local a, b = rng.int(1, 3), rng.int(1, 3)
    return { question = ("What is %d + %d?"):format(a, b), answers = { a + b } }
  end,
  reward = { intelligence = { 1, 3 } },
  penalty = { intelligence = -1 },
}

register.puzzle {
  id = "sky",
  question = "What colour is the sky?",
  choices = { "Blue", "Green", "Plaid" },
  correct = 1,
  shuffle = true,
  reward = { money = 2 },
  penalty = { money = -1 },
}
