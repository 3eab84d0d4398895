-- The game as the host sees it. Drawing and hints load on first use, to keep start-up short.

local moves = require("lib.moves")
local rules = require("lib.rules")
local variants = require("lib.variants")

local RULES = {
  "Open every cell that hides no mine. Open a mine, and the game is over.",
  "Give a row and then a column, or both at once: 3 4. An open cell shows how many of its eight "
    .. "neighbours are mines. If none is, they all open too.",
  "flag 3 4 marks a mine, or takes the mark off. chord 3 4 opens the other neighbours of a number "
    .. "that has as many flags round it as mines.",
  "Each safe cell opened scores 10 points, win or lose. A win adds 50, and 5 for each move fewer "
    .. "than there are safe cells. Flags are free. There is no undo.",
  "The first cell is always safe. The classic field is 5x5 with 5 mines, and may make you guess. "
    .. "All the others can be solved by logic alone, your own too: 12x9/20 is 12 columns, 9 rows "
    .. "and 20 mines.",
}

register.board {
  id = "minefield",
  title = "Minefield",
  intro = "The Department of Applied Surprises has buried its thesis projects in the lawn, and "
    .. "lost the map. Five mines lie hidden in the classic field, and more in the larger ones. "
    .. "Find all the safe ground, and tread lightly.",
  rules = table.concat(RULES, "\n\n"),
  tutorial = {
    "Mines are hidden in the field. Open every other cell to win.\n\n"
      .. "Type a row and a column, such as 3 4. In full screen, click a cell, or move with the "
      .. "arrows and press Enter. Your first cell is always safe.",
    "A number counts the mines in the eight cells round it.\n\n"
      .. "    1 1 1\n    1 # 1\n    1 1 1\n\n"
      .. "Each of these 1s touches just one hidden cell, so that cell is a mine. And once a "
      .. "number has all its mines, its other neighbours are safe.",
    "Mark a mine with flag 3 4, a right-click or Space. Flags cost nothing.\n\n"
      .. "When a number has all its flags, chord 3 4, or a click or Enter on it, opens its other "
      .. "neighbours in one move. If a flag is wrong, that opens a mine.",
    "Each safe cell scores 10 points, and a win in few moves earns a bonus.\n\n"
      .. "From Beginner up you never have to guess. If you are stuck, hint names a safe cell and "
      .. "says why, and next opens it; but that game is not ranked.",
  },
  farewell = "The groundskeeper counts your limbs and waves you off. Goodbye, and mind the lawn.",
  music = require("lib.sounds").tune,
  variants = variants.LISTED,
  default_variant = "classic",
  custom = variants.custom,
  rank = "high",
  -- Either would let a player use what a lost field gave away.
  undo = false,
  restart = "new",
  setup = rules.setup,
  move = moves.play,
  moves = moves.list,
  prompt = moves.prompt,
  outcome = rules.outcome,
  finish = require("lib.achievements"),
  gesture = require("lib.gestures").read,
  ---@param field Field
  ---@param screen Screen
  ---@return Line[]
  view = function(field, screen)
    return require("lib.view").draw(field, screen)
  end,
  ---@param field Field
  ---@return string? move
  ---@return string why
  hint = function(field)
    return require("lib.hint").give(field.seen, field.mines)
  end,
}
