-- A board whose one move is a dead end.

register.board {
  id = "trap",
  title = "Trap",
  rules = "Type: jump.",
  undo_at_end = true,
  setup = function()
    return {}
  end,
  move = function(state)
    state.fallen = true
  end,
  outcome = function(state)
    return state.fallen and { won = false } or nil
  end,
  view = function(state)
    return { state.fallen and "In the pit." or "At the edge." }
  end,
}
