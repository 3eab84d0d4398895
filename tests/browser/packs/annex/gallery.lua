-- A board whose picture holds a script, which must never run.

register.board {
  id = "gallery",
  title = "Gallery",
  rules = "Look, and type: leave.",
  cover = "art/scripted.svg",
  rank = "low",
  setup = function()
    return {}
  end,
  move = function(state)
    state.left = true
  end,
  moves = function()
    return { "leave" }
  end,
  outcome = function(state)
    return state.left and { won = true } or nil
  end,
  view = function()
    return { "A picture." }
  end,
  scene = function()
    return {
      width = 10,
      height = 10,
      { x = 0, y = 0, width = 10, height = 10, image = "art/scripted.svg", label = "A picture" },
    }
  end,
}
