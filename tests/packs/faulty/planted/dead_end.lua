register.board {
  id = "count",
  title = "Count",
  rules = "Count to three.",
  setup = function() return { n = 0 } end,
  move = function(state, text)
    if text ~= "up" then return nil, "Type up." end
    state.n = state.n + 1
  end,
  moves = function(state) return state.n < 3 and { "up" } or {} end,
  view = function(state) return { tostring(state.n) } end,
  outcome = function(state) -- the bug
    if state.n > 3 then return { won = true } end
  end,
}
