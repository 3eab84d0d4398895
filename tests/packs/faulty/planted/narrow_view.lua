register.board {
  id = "count",
  title = "Count",
  rules = "Count to three.",
  setup = function() return { n = 0 } end,
  move = function(state, text)
    if text ~= "1" then return nil, "Type 1." end
    state.n = state.n + 1
  end,
  moves = function() return { "1" } end,
  view = function(_, screen) return { screen.width < 60 and NARROW.title or "Count" } end, -- the bug
  outcome = function(state) return state.n >= 3 and { won = true } or nil end,
}
