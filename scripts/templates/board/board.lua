-- A board is a state and some functions. Undo, saves, scores and the mouse come from the host.

local canvas = require("shelby:canvas")
local rules = require("lib.rules")

register.board {
  id = "PACK_ID",
  title = "PACK_NAME",
  rules = "Put out every lamp. Type a lamp's number, or click it, to switch it and its neighbours.",
  touch_rules = "Put out every lamp. Tap one to switch it and its neighbours.",
  variants = {
    { id = "short", title = "Six lamps", size = 6 },
    { id = "long", title = "Nine lamps", size = 9 },
  },
  rank = "low",

  ---@param variant { size: integer }
  ---@return Lamps
  setup = function(variant)
    return rules.scrambled(variant.size)
  end,

  ---@param state Lamps
  ---@param text string
  ---@return nil, string?
  move = function(state, text)
    local lamp = tonumber(text)
    if not lamp or state.lit[lamp] == nil then
      return nil, "Type a number from 1 to " .. #state.lit .. "."
    end
    rules.press(state, lamp)
    ui.sound("click")
  end,

  ---@param state Lamps
  ---@return string[]
  moves = function(state)
    local moves = {}
    for lamp = 1, #state.lit do
      moves[lamp] = tostring(lamp)
    end
    return moves
  end,

  ---@param state Lamps
  ---@return table[]
  view = function(state)
    local picture = canvas.new(6 * #state.lit, 4)
    for lamp, lit in ipairs(state.lit) do
      local x, style = 6 * lamp - 5, { fg = lit and "yellow" or nil, target = tostring(lamp) }
      picture:frame(x, 1, 5, 3, "ascii", style)
      picture:text(x + 1, 2, lit and "###" or "   ", style)
      picture:center(x, 4, 5, lamp)
    end
    return picture:lines()
  end,

  -- A browser draws this in place of `view`, scaled to fit its window.
  ---@param state Lamps
  ---@return Scene
  scene = function(state)
    local shapes = { width = 100 * #state.lit, height = 100, fill = "#1d2233" }
    shapes.tip = "Put out every lamp. Each one switches its neighbours too."
    for lamp, lit in ipairs(state.lit) do
      shapes[lamp] = {
        x = 100 * (lamp - 1) + 8,
        y = 8,
        width = 84,
        height = 84,
        radius = 42,
        fill = lit and "#ffd23f" or "#3a4160",
        text = tostring(lamp),
        target = tostring(lamp),
        label = ("Lamp %d is %s"):format(lamp, lit and "lit" or "out"),
      }
    end
    return shapes
  end,

  -- What a screen reader says in place of either picture.
  ---@param state Lamps
  ---@return string
  describe = function(state)
    local lines = {}
    for lamp, lit in ipairs(state.lit) do
      lines[lamp] = ("Lamp %d is %s."):format(lamp, lit and "lit" or "out")
    end
    return table.concat(lines, "\n")
  end,

  ---@param state Lamps
  ---@param moves integer
  ---@return Outcome?
  outcome = function(state, moves)
    if rules.is_dark(state) then
      return { won = true, score = moves, text = "Darkness at last." }
    end
  end,

  ---@param state Lamps
  ---@return string?, string?
  hint = function(state)
    for lamp, pressed in ipairs(state.pressed) do
      if pressed then
        return tostring(lamp), "That lamp undoes part of the scramble."
      end
    end
  end,

  ---@param _ Lamps
  ---@param gesture Gesture
  ---@return string?
  gesture = function(_, gesture)
    return gesture.target
  end,
}
