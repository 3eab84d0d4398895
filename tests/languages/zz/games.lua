register.achievement { id = "tidy", title = "סדר" }

register.board {
  id = "z3",
  title = "גפרורים",
  rules = "לקחת את כולם.",
  tutorial = { "אחד או שניים." },
  setup = function()
    return { left = 3 }
  end,
  move = function(state, text)
    if text ~= "1" and text ~= "2" then
      return nil, "אחד או שניים."
    end
    state.left = math.max(0, state.left - tonumber(text))
  end,
  moves = function()
    return { "1", "2" }
  end,
  view = function(state)
    return { ("|"):rep(state.left) .. "." }
  end,
  hint = function()
    return "1"
  end,
  outcome = function(state, moves)
    return state.left == 0 and { won = true, score = moves } or nil
  end,
}

register.story {
  id = "z4",
  title = "שאלה",
  rules = "לענות.",
  run = function()
    ui.pause()
    return { won = ui.confirm("כן?"), score = 1 }
  end,
}
