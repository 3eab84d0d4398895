-- A board and a story, each with some chance in it.

register.board {
  id = "pile",
  title = "Pile",
  rules = "Take one or two stones, until none are left.",
  setup = function()
    return { stones = rng.int(4, 6), finds = {} }
  end,
  move = function(state, text)
    if text ~= "1" and text ~= "2" then
      return nil, "Take 1 or 2."
    end
    state.stones = state.stones - tonumber(text)
    table.insert(state.finds, rng.int(1, 99))
  end,
  moves = function()
    return { "1", "2" }
  end,
  view = function(state)
    return { ("o"):rep(state.stones), table.concat(state.finds, " ") }
  end,
  hint = function()
    return "2", "It is quicker."
  end,
  outcome = function(state, moves)
    return state.stones <= 0 and { won = true, score = moves } or nil
  end,
}

register.story {
  id = "tale",
  title = "Tale",
  rules = "Pick a door.",
  run = function()
    local prize = rng.int(1, 2)
    local won = ui.choose("Which door?", { "Left", "Right" }) == prize
    ui.say("Farewell, " .. ui.ask("Who goes there?") .. ".")
    return { won = won, score = rng.int(1, 100) }
  end,
}
