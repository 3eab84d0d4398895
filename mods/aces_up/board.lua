-- Aces Up as the host sees it: its words, and where each part of the game is found.

local cards = require("lib.cards")
local rules = require("lib.rules")
local sounds = require("lib.sounds")

local RULES = "Discard every card but the four aces. Each deal puts one card on each of four "
  .. "piles, and only the top card of a pile is in play.\n\n"
  .. '"deal" deals four more cards, until the deck is empty.\n'
  .. '"discard 2" discards the top card of pile 2, if a higher card of the same suit is on top '
  .. "of another pile. Aces are high.\n"
  .. '"move 1 3" moves the top card of pile 1 to pile 3, if that is empty.\n\n'
  .. "The game ends when only the aces are left, or when the deck is empty and nothing can move. "
  .. "Your score is the number of cards discarded."

local TUTORIAL = {
  "Aces Up is a game of patience. Four cards lie face up, one on each pile. "
    .. "Your aim is to discard every card but the four aces.",
  "When two top cards share a suit, the lower one may go. Aces are high.\n\n"
    .. "  1: 5 of hearts   2: king of clubs   3: jack of hearts   4: 2 of spades\n\n"
    .. 'Here the jack beats the 5. Click the 5, or type "discard 1".',
  "An empty pile takes any top card, which uncovers the card beneath. "
    .. 'Drag the card there, or type "move 2 1".\n\n'
    .. "Aces like empty piles best: whatever lies under an ace is stuck until the ace moves.",
  'When nothing more can be done, click the deck or type "deal" for four more cards.\n\n'
    .. "In full screen the keys work too. Left and Right choose the deck or a pile, Enter deals "
    .. "or discards, and Space moves the card to an empty pile.",
  "Wins are rare, so each discard scores a point. "
    .. '"undo" takes a move back and "restart" shuffles anew. '
    .. '"hint" suggests a move, but a game with hints is not ranked.',
}

register.board {
  id = "aces_up",
  title = "Aces Up",
  intro = "Four piles, one deck, and room at the end for only the aces.",
  rules = RULES,
  tutorial = TUTORIAL,
  farewell = "The cards go back in their box. Thanks for playing Aces Up!",
  music = sounds.MUSIC,
  variants = {
    { id = "classic", title = "Classic: 52 cards", lowest = 2 },
    { id = "short", title = "Short: 24 cards, nines and up", lowest = 9 },
    { id = "daily", title = "Daily: one deal for everyone today (UTC)", lowest = 2, daily = true },
  },
  default_variant = "classic",
  rank = "high",
  undo = true,
  restart = "new",
  moves = rules.moves,
  outcome = rules.outcome,
  finish = require("lib.achievements"),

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

  -- These three are required only when first needed, which keeps the program's start quick.

  ---@param state AcesState
  ---@param screen Screen
  ---@return Line[]
  view = function(state, screen)
    return require("lib.view").draw(state, screen)
  end,

  ---@param state AcesState
  ---@return string move
  ---@return string why
  hint = function(state)
    return require("lib.hint").suggest(state.piles)
  end,

  ---@param state AcesState
  ---@param gesture Gesture
  ---@return string|{ select: string }|nil
  ---@return string? why
  gesture = function(state, gesture)
    return require("lib.gestures").read(state, gesture)
  end,
}
