-- The game by ear: the position in words, what each turn changes, and a win without the picture.

local describe_table = require("lib.describe")
local lay_out = require("tests.lay_out")
local listener = require("tests.listener")

local game

before_each(function()
  game = lay_out {
    "KS 3C 5H",
    "JH",
    "",
    "10D AS",
    deck = "7S 7H 7D 7C 2S 2H 2D QC",
    screen = { spoken = true },
  }
end)

-- The words after the last of these inputs, without the prompt.
local function answer(...)
  for _, input in ipairs { ... } do
    assert.is_true(game:send(input))
  end
  return (game.last:gsub("%s*Your move:%s*$", ""))
end

describe("the position", function()
  it("gives each pile from the top down, the deck, the discards and how to type", function()
    local lines = {
      "Pile 1 has the 5 of hearts on top.",
      "Under the 5 of hearts, pile 1 has the 3 of clubs, then the king of spades.",
      "Pile 2 has the jack of hearts on top, and no other card.",
      "Pile 3 is empty, with no top card.",
      "Pile 4 has the ace of spades on top.",
      "Under the ace of spades, pile 4 has the 10 of diamonds.",
      "The deck has 2 deals left.",
      "The discards hold 0 of 10 cards.",
      'Type a move such as "deal", "discard 2" or "move 1 3".',
    }
    assert.matches(table.concat(lines, "\n"), answer("/look"), 1, true)
  end)

  it("names the last discard, and no card that the picture hides", function()
    game = lay_out { "3H 5H", "JH", deck = "7S 7H 7D 7C", screen = { spoken = true } }
    local words = answer("discard 1", "discard 1", "/look")
    assert.matches("2 of 3 cards, most recently the 3 of hearts.", words, 1, true)
    assert.is_nil(words:find("5 of hearts"))
    assert.is_nil(words:find("the 7"))
  end)

  it("can be asked for one pile, or for the top cards alone", function()
    assert.are.equal("Pile 3 is empty, with no top card.", answer("/look pile 3"))
    assert.matches("^Pile 4 .*10 of diamonds%.$", answer("/look pile 4"))
    local tops = answer("/look top")
    assert.matches("^Pile 1 [^.]*%.\nPile 2 [^.]*%.\nPile 3 [^.]*%.\nPile 4 [^.]*%.$", tops)
  end)
end)

describe("the change", function()
  local changes = {
    {
      "of a deal names the four cards, and counts the deals left",
      { "deal" },
      "Dealt the queen of clubs to pile 1, the 2 of diamonds to pile 2, the 2 of hearts to pile 3 "
        .. "and the 2 of spades to pile 4. The deck has 1 deal left.",
    },
    {
      "of a discard names the card that it uncovers",
      { "discard 1" },
      "Discarded the 5 of hearts from pile 1, uncovering the 3 of clubs. That makes 1 of 10.",
    },
    {
      "of a move names both piles, and the card that it uncovers",
      { "move 4 3" },
      "Moved the ace of spades from pile 4 to pile 3, uncovering the 10 of diamonds.",
    },
    {
      "tells when a pile is left empty",
      { "move 2 3" },
      "Moved the jack of hearts from pile 2 to pile 3, leaving pile 2 empty.",
    },
    {
      "of an undone deal names the top cards again",
      { "deal", "undo" },
      "Took back the deal, leaving the 5 of hearts on pile 1, the jack of hearts on pile 2, "
        .. "nothing on pile 3 and the ace of spades on pile 4. The deck has 2 deals left.",
    },
    {
      "of an undone discard tells where the card goes",
      { "discard 1", "undo" },
      "Put the 5 of hearts back on pile 1. That leaves 0 of 10 discarded.",
    },
    {
      "of an undone move tells which pile is empty again",
      { "move 4 3", "undo" },
      "Put the ace of spades back on pile 4, leaving pile 3 empty.",
    },
    {
      "of a redo is that of the move",
      { "move 4 3", "undo", "redo" },
      "Moved the ace of spades from pile 4 to pile 3, uncovering the 10 of diamonds.",
    },
  }
  for _, change in ipairs(changes) do
    it(change[1], function()
      assert.are.equal(change[3], answer(table.unpack(change[2])))
    end)
  end

  it("of the last deal tells that the deck is empty", function()
    assert.matches("to pile 4%. The deck is empty%.", answer("deal", "deal"))
  end)

  it("of a restart is the new position", function()
    assert.matches("Pile 1 has.*Pile 2 has.*Pile 3 has.*Pile 4 has.*12 deals", answer("restart"))
  end)

  it("is nothing when nothing has moved", function()
    assert.are.equal("", select(2, describe_table(game.state, game.state)))
  end)
end)

describe("a player who only listens", function()
  it("wins with all 52 cards", function()
    local heard = harness.game("aces_up", { seed = 5, screen = { spoken = true } })
    local piles = {}
    while not heard.last:find("Aces up!", 1, true) do
      listener.hear(piles, heard.last)
      assert.is_true(heard:send(listener.choose(piles)))
    end
    assert.matches("That makes 48 of 48.", heard.last, 1, true)
    assert.is_true(heard.outcome.won)
  end)
end)
