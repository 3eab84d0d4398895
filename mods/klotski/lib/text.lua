-- What the game says about itself.

local text = {}

text.banner = {
  "+---+---+---+   +---+---+---+",
  "| K | L | O | ^ | S | K | I |",
  "+---+---+---+---+---+---+---+",
  "            | T |",
  "            +---+",
}

text.intro = "One big block, one small door, and everything else in the way."

text.farewell = "The blocks go back in their box. They fit first time, of course."

local AIM = "Slide the blocks until the big one, A, stands at the exit: bottom centre. Blocks "
  .. "never turn, jump or push one another, and only A may leave."
local COUNTING = "Slides of one block in a row count as one move, and fewer moves rank higher. "
local HINTS = "Hint shows the best move and Next move plays it, but the game is then not ranked."
local BY_MOUSE = "Drag a block; or click it, then press the arrows or click a gap."
local BY_FINGER = "Drag a block; or tap it, then tap a gap."

text.rules = table.concat({
  AIM,
  'Type a block and a direction, such as "g down". Join first letters for a longer slide: '
    .. '"g dl" is down, then left.',
  "In full screen, drag a block; or click it, then press the arrows or click a gap. Space and "
    .. "Enter go through the blocks that can move.",
  COUNTING .. '"hint" shows the best move and "next" plays it, but the game is then not ranked.',
}, "\n\n")

text.browser_rules = table.concat({
  AIM,
  BY_MOUSE .. " Space and Enter go through the blocks that can move.",
  COUNTING .. HINTS,
}, "\n\n")

text.touch_rules = table.concat({ AIM, BY_FINGER, COUNTING .. HINTS }, "\n\n")

text.tutorial = {
  "The tray holds blocks of several shapes, and very little room. Bring the big block, A, down "
    .. "to the exit in the middle of the bottom wall.",
  {
    text = 'Blocks slide into gaps. Type "g down" to slide block G, or "g dl" for down and then '
      .. "left.\n\nIn full screen you can drag a block, or click it and press the arrows. With no "
      .. "mouse, Space picks the next block that can move.",
    browser = "Blocks slide into gaps. " .. BY_MOUSE,
    touch = "Blocks slide into gaps. " .. BY_FINGER,
  },
  "However far one block slides, it is one move until you slide another. Each level shows the "
    .. "fewest moves that can solve it. Can you match that?",
  {
    text = '"undo" takes a move back, and "restart" all of them. "hint" shows the best move and '
      .. '"next" plays it, though the game is then not ranked. "save" keeps a game for later.\n\n'
      .. 'A new game is any of the forty levels. To go in order, choose "next" in the lobby.',
    browser = "Undo takes a move back, and Restart all of them. "
      .. HINTS
      .. "\n\nThe lobby offers the first level that you have not solved. New game is any of the "
      .. "forty, and Levels shows them all.",
  },
}

return text
