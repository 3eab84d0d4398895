-- What the hall draws and offers. Storage switches each on, so a spec meets only what it asks for.

local function when_stored(name)
  return function()
    return storage[name]
  end
end

local function tally(name)
  return function()
    storage[name] = (storage[name] or 0) + 1
  end
end

register.encounter { id = "once", once = true, when = when_stored("once"), run = tally("met") }

register.encounter {
  id = "late",
  weight = function(player)
    return storage.late and player:position() > 3 and 1 or 0
  end,
  run = tally("met"),
}

for _, id in ipairs { "a", "b", "c" } do
  register.puzzle { id = id, when = when_stored("riddles"), question = id, answers = { id } }
end

register.puzzle {
  id = "barrel",
  weight = 0,
  question = "What makes a barrel lighter?",
  answers = { "hole", "-5", "C++" },
  reward = { intelligence = 2 },
  penalty = { time = { -9, -5 } },
  right = "The imp sulks.",
  wrong = "The imp cackles.",
}

register.puzzle {
  id = "shuffled",
  weight = 0,
  question = "Which?",
  choices = { "Wrong", "Right", "Worse" },
  correct = 2,
  shuffle = true,
}

register.puzzle {
  id = "generated",
  weight = 0,
  reward = { money = 1.25 },
  generate = function()
    local n = rng.int(1, 9)
    return { question = "Twice " .. n .. "?", answers = { 2 * n } }
  end,
}

register.puzzle {
  id = "scripted",
  weight = 0,
  reward = { time = 1 },
  run = function()
    return ({ true, false })[ui.choose("Well?", { "Solve", "Fail", "Leave" })]
  end,
}

register.item { id = "tea", name = "Tea", use = tally("sips") }
register.item {
  id = "map",
  use = function()
    return false
  end,
}

register.action {
  id = "nap",
  label = "Take a nap",
  key = "nap",
  when = when_stored("tired"),
  run = function()
    storage.tired = nil
  end,
}

if pack.settings.listen then
  for _, event in ipairs { "start", "step", "change", "solved", "failed", "end" } do
    register.on(event, function(_, e)
      storage.heard = storage.heard or {}
      table.insert(storage.heard, event)
      storage[event] = e
    end)
  end
  register.on("start", function()
    storage.ready = ui.confirm("Ready?")
  end)
  register.on("change", function(_, e)
    if e.source == "hall:read" and e.stat == "intelligence" then
      e.amount = 2.6
    end
  end)
  register.on("step", function(_, e)
    e.id = pack.settings.force ~= "" and pack.settings.force or nil
  end)
end
