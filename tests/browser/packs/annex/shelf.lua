-- A board that has only a view, with markup in all its words. To win, put the books in order.

local MARKUP = "<img src=x onerror=alert(1)>"

register.board {
  id = "shelf",
  title = "<i>Shelf</i>",
  intro = MARKUP,
  rules = MARKUP,
  color = "#ffee00",
  variants = { { id = "three", title = "<u>Three</u> books" } },
  rank = "low",
  setup = function()
    return { books = { "B", "A", "C" }, note = MARKUP }
  end,
  move = function(state, text)
    local from, to = text:match("^swap ([123]) ([123])$")
    if from then
      from, to = tonumber(from), tonumber(to)
      state.books[from], state.books[to] = state.books[to], state.books[from]
    elseif not text:match("^note ") then
      return nil, "No <b>" .. text .. "</b> here."
    end
    state.note = text
  end,
  moves = function()
    return { "swap 1 2", "swap 2 3" }
  end,
  outcome = function(state, moves)
    if table.concat(state.books) == "ABC" then
      return { won = true, score = moves, text = "All in order." }
    end
  end,
  view = function(state)
    local books = {}
    for place, book in ipairs(state.books) do
      books[place] = { text = "  " .. book .. "  ", bg = "blue", target = tostring(place) }
    end
    local ruled = { { text = "名前▀▄" }, { text = "|", fg = "red" } }
    -- Every JavaScript object has a member of this name.
    local inherited = "valueOf"
    local plain = { { text = "abcdef" }, { text = "|", fg = "red" } }
    return { books, ruled, plain, inherited, state.note }
  end,
  gesture = function(_, gesture)
    if gesture.kind == "drag" then
      return gesture.to and ("swap %s %s"):format(gesture.from, gesture.to)
    end
    return ("note %s %s"):format(gesture.button or gesture.key, gesture.target or "key")
  end,
}
