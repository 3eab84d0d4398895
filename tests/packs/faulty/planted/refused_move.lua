register.board {
  id = "count",
  title = "Count",
  rules = "Count to three.",
  setup = function() return { n = 0 } end,
  move = function(state, text)
    if text ~= "1" then return nil, "Type 1." end
    state.n = state.n + 1
  end,
  moves = function() return { "1", "2" } end, -- the bug
  view = function(state) return { tostring(state.n) } end,
  outcome = function(state) return state.n >= 3 and { won = true } or nil end,
}
