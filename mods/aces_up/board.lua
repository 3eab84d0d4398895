-- Aces Up as the host sees it: its words, and where each part of the game is found.

local achievements = require("lib.achievements")
local cards = require("lib.cards")
local describe = require("lib.describe")
local gestures = require("lib.gestures")
local hint = require("lib.hint")
local rules = require("lib.rules")
local scene = require("lib.scene")
local sounds = require("lib.sounds")
local tutorial = require("lib.tutorial")
local view = require("lib.view")

local AIM = "Discard every card but the four aces. Each deal puts one card on each of four "
  .. "piles, and only the top card of a pile is in play.\n\n"
local ENDING = "\n\nThe game ends when only the aces are left, or when the deck is empty and "
  .. "nothing can move. Your score is the number of cards discarded."
local TYPED = '"deal" deals four more cards, until the deck is empty.\n'
  .. '"discard 2" discards the top card of pile 2, if a higher card of the same suit is on top '
  .. "of another pile. Aces are high.\n"
  .. '"move 1 3" moves the top card of pile 1 to pile 3, if that is empty.'
local POINTED = "Click the deck to deal four more cards, until it is empty.\n\n"
  .. "Click a top card to discard it, if a higher card of the same suit is on top of another "
  .. "pile. Aces are high.\n\nDrag a top card to an empty pile to move it there."

local BANNER = {
  [[.--.--.--.---------.]],
  [[|A |A |A |A  / \   |   A C E S]],
  [[|  |  |  |  (_ _)  |]],
  [[|  |  |  |   /_\  A|     U P]],
  [['--'--'--'---------']],
}

local FAREWELL = "The cards go back in their box, with the four aces on top. "
  .. "The next deal may be the one that comes out.\n\n"
  .. "Thanks for playing Aces Up!"

register.board {
  id = "aces_up",
  title = "Aces Up",
  genre = "A game of patience",
  banner = BANNER,
  cover = "art/cover.svg",
  color = "green",
  intro = "Four piles, one deck, and room at the end for only the aces.",
  rules = AIM .. TYPED .. ENDING,
  browser_rules = AIM .. POINTED .. ENDING,
  touch_rules = AIM .. POINTED:gsub("Click", "Tap") .. ENDING,
  tutorial = tutorial,
  farewell = FAREWELL,
  music = sounds.MUSIC,
  variants = {
    { id = "classic", title = "Classic: 52 cards", lowest = 2 },
    { id = "short", title = "Short: 24 cards, nines and up", lowest = 9 },
    { id = "daily", title = "Daily: one deal for everyone today (UTC)", lowest = 2, daily = true },
  },
  default_variant = "classic",
  rank = "high",
  undo = true,
  undo_at_end = true,
  restart = "new",
  moves = rules.moves,
  outcome = rules.outcome,
  finish = achievements,
  view = view.draw,
  scene = scene.draw,
  describe = describe,
  gesture = gestures.read,

  ---@param variant Variant
  ---@return AcesState
  setup = function(variant)
    return rules.start(rng.shuffle(cards.deck(variant.lowest)))
  end,

  ---@param state AcesState
  ---@param text string
  ---@return nil
  ---@return string? why
  move = function(state, text)
    local move, why = rules.parse(text)
    why = why or move and rules.objection(state, move)
    if not move or why then
      return nil, why
    end
    rules.play(state, move)
    local outcome = rules.outcome(state)
    if outcome then
      ui.sound(outcome.won and "win" or "lose")
    else
      ui.sound(sounds.EFFECTS[move.verb])
    end
  end,

  ---@param state AcesState
  ---@return string move
  ---@return string why
  hint = function(state)
    return hint.suggest(state.piles)
  end,
}
