-- The game as the host sees it.

local achievements = require("lib.achievements")
local change = require("lib.words.change")
local gestures = require("lib.gestures")
local hint = require("lib.hint")
local moves = require("lib.moves")
local position = require("lib.words.position")
local rules = require("lib.rules")
local scene = require("lib.scene")
local sounds = require("lib.sounds")
local tutorial = require("lib.tutorial")
local variants = require("lib.variants")
local view = require("lib.view")

local BANNER = {
  [[ _  _ _ _  _ ___ ___ _ ___ _   __]],
  [[ |\/| | |\ | |_  |_  | |_  |   | \]],
  [[ |  | | | \| |__ |   | |__ |__ |_/]],
  [[    |>          \ | /         |>]],
  [[.,;.|,.1.2.,;.,--(*)--,.;,.1.,|.;,.]],
}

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

---@param open string The gesture that opens a cell.
---@param flag string The one that marks it.
---@return string
local function rules_by(open, flag)
  local paragraphs = { unpack(RULES) }
  paragraphs[2] = ("A %s opens a cell, which then shows "):format(open)
    .. "how many of its eight neighbours are mines. If none is, they all open too."
  paragraphs[3] = ("A %s marks a mine, or takes the mark off. A %s on a number "):format(flag, open)
    .. "that has as many flags round it as mines opens its other neighbours."
  paragraphs[5] = RULES[5] .. " Variants, in the lobby, has a box for it."
  return table.concat(paragraphs, "\n\n")
end

register.board {
  id = "minefield",
  title = "Minefield",
  genre = "A logic puzzle",
  banner = BANNER,
  cover = "art/cover.svg",
  color = "green",
  intro = "The Department of Applied Surprises has buried its thesis projects in the lawn, and "
    .. "lost the map. Five mines lie hidden in the classic field, and more in the larger ones. "
    .. "Find all the safe ground, and tread lightly.",
  rules = table.concat(RULES, "\n\n"),
  browser_rules = rules_by("click", "right-click"),
  touch_rules = rules_by("tap", "long press"),
  tutorial = tutorial,
  farewell = "The groundskeeper counts your limbs and waves you off. Goodbye, and mind the lawn.",
  music = sounds.tune,
  variants = variants.LISTED,
  default_variant = "classic",
  custom = variants.custom,
  rank = "high",
  -- An undo, or a restart on the same field, would let a player use what a loss has uncovered.
  undo = false,
  restart = "new",
  setup = rules.setup,
  move = moves.play,
  moves = moves.list,
  prompt = moves.prompt,
  outcome = rules.outcome,
  finish = achievements,
  gesture = gestures.read,
  view = view.draw,
  scene = scene.draw,
  ---@param field Field
  ---@param before Field?
  ---@return string whole
  ---@return string? change
  describe = function(field, before)
    return position.tell(field), before and change.tell(field, before)
  end,
  ---@param field Field
  ---@return string? move
  ---@return string why
  ---@return string? cell
  hint = function(field)
    local move, why = hint.give(field.seen, field.mines)
    return move, why, move and move:match("%d+ %d+")
  end,
}
