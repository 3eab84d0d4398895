-- A story, and three boards that differ only in what they ask of the host.

register.story {
  id = "tale",
  title = "Tale",
  rules = "Listen.",
  variants = { { id = "short", title = "Short", pages = 1 }, { id = "long", pages = 9 } },
  run = function(variant)
    return { won = ui.confirm("Go on?"), score = variant.pages, text = "The end." }
  end,
}

local MOVES = { "Add", "roll", "slide", "half", "win" }

local function move(state, text)
  state.n = state.n + (text == "roll" and rng.int(1, 1e6) or 1)
  state.last = text
  if text == "slide" then
    return { merge = true }
  elseif text == "half" then
    return { count = 0 }
  elseif text == "no" then
    return nil, "Not that."
  end
end

local function gesture(_, g)
  if g.kind == "click" and g.button == "left" then
    return g.selected and { select = false, move = "Add" } or { select = g.target }
  elseif g.kind == "drag" then
    return g.from .. g.to
  end
  return nil, "Nothing there."
end

local function counter(id, undo, restart)
  register.board {
    id = id,
    title = "Count",
    rules = "Count up.",
    undo = undo,
    restart = restart,
    variants = { { id = "zero", title = "Zero", n = 0 }, { id = "ten", title = "Ten", n = 10 } },
    custom = function(text)
      return tonumber(text) and { n = tonumber(text) }, "give a number"
    end,
    setup = function(variant)
      return { n = variant.n, deal = rng.int(1, 1e9) }
    end,
    move = move,
    moves = function()
      return MOVES
    end,
    view = function(state, screen)
      return { { "n=", { text = state.n, fg = "red", target = "n" } }, "w=" .. screen.width }
    end,
    prompt = function(state)
      return state.last == "half" and "And?" or nil
    end,
    outcome = function(state, moves)
      return state.last == "win" and { won = true, score = moves } or nil
    end,
    hint = function()
      return "Add", "It counts."
    end,
    gesture = gesture,
  }
end

counter("count", true, "same")
counter("redeal", true, "new")
counter("final", false, "same")
