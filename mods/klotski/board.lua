-- The game as the host sees it. Undo, saves, scores and the move counter are the host's.

local gestures = require("lib.gestures")
local levels = require("lib.levels")
local miniature = require("lib.miniature")
local music = require("lib.music")
local notation = require("lib.notation")
local progress = require("lib.progress")
local rules = require("lib.rules")
local scene = require("lib.scene")
local speech = require("lib.speech")
local text = require("lib.text")
local tutorial = require("lib.tutorial")
local view = require("lib.view")

---@class KlotskiState
---@field layout string Such as "BAAC/BAAC/DEEF/DGHF/I..J".
---@field heading string Such as "Level 7".
---@field name? string
---@field optimum? integer The fewest moves from the start, where that is known.
---@field limit? integer One move more than this loses.
---@field last? string The block that slid last, and so may slide on at no cost.

---@param count integer
---@return string
local function in_moves(count)
  return count == 1 and "1 move" or count .. " moves"
end

register.board {
  id = "klotski",
  title = "Klotski",
  genre = "A sliding puzzle",
  banner = text.banner,
  cover = "art/cover.svg",
  color = "red",
  intro = text.intro,
  rules = text.rules,
  browser_rules = text.browser_rules,
  touch_rules = text.touch_rules,
  tutorial = tutorial,
  farewell = text.farewell,
  music = music.tune,
  variants = levels.all(),
  variants_title = "Levels",
  default_variant = "random",
  up_next = progress.first_unsolved,
  custom = levels.custom,
  rank = "low",
  label = progress.label,
  finish = progress.finish,

  ---@param level Variant
  ---@param screen Screen
  ---@return Line[]
  preview = function(level, screen)
    return miniature.of(level.layout, screen)
  end,

  ---@param level Variant
  ---@return Scene
  preview_scene = function(level)
    return scene.still(level.layout)
  end,

  ---@param level Variant
  ---@return KlotskiState
  setup = function(level)
    return {
      layout = level.layout,
      heading = level.heading,
      name = level.name,
      optimum = level.optimum,
      limit = level.limit,
    }
  end,

  ---@param state KlotskiState
  ---@param typed string
  ---@return MoveResult?, string?
  move = function(state, typed)
    local name, path = notation.read(typed)
    if not name then
      return nil, 'Type a block and where it goes, such as "g down", or "g dl" for down then left.'
    end
    local layout, why = rules.slide(state.layout, name, path)
    if not layout then
      return nil, why
    end
    local slides_on = state.last == name
    state.layout, state.last = layout, name
    ui.sound(rules.is_solved(layout) and music.way_out or music.knock(name == rules.BIG))
    return { merge = slides_on }
  end,

  ---@param state KlotskiState
  ---@return string[]
  moves = function(state)
    local tray, moves = rules.tray(state.layout), {}
    for _, block in ipairs(tray.blocks) do
      for _, stop in ipairs(rules.stops(tray, block)) do
        moves[#moves + 1] = notation.write(block.name, stop.path)
      end
    end
    return moves
  end,

  ---@param state KlotskiState
  ---@param moves integer
  ---@return Outcome?
  outcome = function(state, moves)
    if state.limit and moves > state.limit then
      return { won = false, text = "Too late: you had only " .. in_moves(state.limit) .. "." }
    elseif not rules.is_solved(state.layout) then
      return nil
    end
    local words = "The big block is out in " .. in_moves(moves) .. "."
    if moves == state.optimum then
      words = words .. " It can't be done in fewer."
    elseif state.optimum then
      words = words .. " It can be done in " .. state.optimum .. "."
    end
    return { won = true, score = moves, text = words }
  end,

  ---@param state KlotskiState
  ---@return string? move, string why, string? block
  hint = function(state)
    local slides, why = search.sliding_blocks {
      grid = state.layout,
      goal = rules.EXIT,
      last = state.last,
    }
    if why == "unsolvable" then
      return nil, "This position is unsolvable: no moves bring the big block to the exit."
    elseif not slides then
      return nil, "There are too many ways to go on from here to find the shortest."
    end
    local first = slides[1]
    local why_so = first.block == state.last and "Sliding the same block on costs nothing."
      or "The shortest way out is " .. in_moves(#slides) .. ", counting this one."
    return notation.spell(first.block, first.path), why_so, first.block
  end,

  view = view.draw,
  scene = scene.draw,

  ---@param state KlotskiState
  ---@param before KlotskiState?
  ---@return string, string?
  describe = function(state, before)
    return speech.whole(state), before and speech.change(state, before)
  end,

  ---@param state KlotskiState
  ---@param gesture Gesture
  ---@return (string|table)?, string?
  gesture = function(state, gesture)
    return gestures.read(state.layout, gesture)
  end,
}
