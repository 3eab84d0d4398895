-- What the table looks like, in windows of every size.

local art = require("lib.art")
local cards = require("lib.cards")
local lay_out = require("tests.lay_out")
local view = require("lib.view")

local LONGEST = "10S 10H 10D 10C 2H 3H 4H 5H 6H 7H 8H 9H KH"
local WINDOWS = { { 80, 19 }, { 80, 21 }, { 100, 25 }, { 120, 28 }, { 200, 60 } }

local function picture(game)
  return table.concat(game.view, "\n")
end

local function count(text, pattern)
  return select(2, text:gsub(pattern, ""))
end

describe("a card", function()
  it("has a frame, an index in two corners, and its pips laid out", function()
    local game = lay_out { "", "", "", "7H", screen = { width = 80, height = 19 } }
    local face = {
      "╭7♥───────╮",
      "│  ♥   ♥  │",
      "│         │",
      "│    ♥    │",
      "│  ♥   ♥  │",
      "│         │",
      "│         │",
      "│  ♥   ♥  │",
      "╰───────7♥╯",
    }
    for row, line in ipairs(face) do
      assert.matches(line, game.view[row + 1], 1, true)
    end
  end)

  it("has as many pips as its number", function()
    for _, window in ipairs { { 80, 19 }, { 80, 21 }, { 100, 25 } } do
      for number = 2, 10 do
        local game = lay_out { number .. "D", screen = { width = window[1], height = window[2] } }
        assert.are.equal(number + 2, count(picture(game), "♦"))
      end
    end
  end)

  it("has a picture of its own if it is a jack, a queen or a king", function()
    for _, index in ipairs { "J", "Q", "K" } do
      local small = lay_out { index .. "S" }
      assert.matches(art.SMALL_COURTS[index][2], picture(small), 1, true)
      local large = lay_out { index .. "S", screen = { width = 200, height = 60 } }
      assert.matches(art.LARGE_COURTS[index][2], picture(large), 1, true)
    end
  end)

  it("is red or black by its suit, and is the target of a click", function()
    local state = { deck = {}, discards = {}, piles = { { "5H" }, { "5D" }, { "5S" }, { "5C" } } }
    local spans = {}
    for _, span in ipairs(view.draw(state, { width = 80, height = 19, unicode = true })[2]) do
      spans[span.text] = span
    end
    for pile, index in ipairs { "5♥", "5♦", "5♠", "5♣" } do
      assert.are.equal(pile <= 2 and "#cc0000" or "#000000", spans[index].fg)
      assert.are.equal("pile " .. pile, spans[index].target)
    end
  end)

  it("grows with the window", function()
    local narrower = 0
    for _, window in ipairs(WINDOWS) do
      local game = lay_out { "5H", screen = { width = window[1], height = window[2] } }
      local width = utf8.len(game.view[2]:match("╭.-╮"))
      assert.is_true(width > narrower)
      narrower = width
    end
  end)
end)

describe("the deck", function()
  it("shows a patterned back until it runs out", function()
    local game = lay_out { "AH", "AS", "AD", "AC" }
    assert.matches("▞▚▞▚", picture(game))
    assert.matches("1 deal left", picture(game))
    game:send("deal")
    assert.are.equal(0, count(picture(game), "▞"))
  end)
end)

describe("the table", function()
  it("fits the longest pile in every window, with each card to be read", function()
    for _, window in ipairs(WINDOWS) do
      for _, mouse in ipairs { true, false } do
        local screen = { width = window[1], height = window[2], unicode = false, mouse = mouse }
        local game = lay_out { LONGEST, "AS", "", "QC", screen = screen }
        assert.is_true(#game.view <= screen.height)
        for _, line in ipairs(game.view) do
          assert.is_true(#line <= screen.width)
        end
        for card in LONGEST:gmatch("%S+") do
          assert.matches(card, picture(game))
        end
      end
    end
  end)

  it("draws every card in ASCII when it must", function()
    local deck = cards.deck(2)
    for _, height in ipairs { 19, 60 } do
      for at = 1, 13 do
        local screen = { width = 200, height = height, unicode = false }
        local game =
          lay_out { deck[at], deck[at + 13], deck[at + 26], deck[at + 39], screen = screen }
        assert.is_nil(picture(game):find("[\128-\255]"))
      end
    end
  end)

  it("keeps its size in full screen as the piles grow", function()
    local screen = { width = 100, height = 40, mouse = true }
    assert.are.equal(
      #lay_out({ "5H", screen = screen }).view,
      #lay_out({ LONGEST, screen = screen }).view
    )
  end)

  it("reminds you of clicks in full screen, and of typed moves elsewhere", function()
    assert.matches("Click", picture(lay_out { "5H", screen = { mouse = true } }))
    assert.matches("Type: deal", picture(lay_out { "5H" }))
  end)

  it("shows the last discard and the score", function()
    local game = lay_out { "AH 5H", "AS 9H", "AD", "AC" }
    game:send("discard 1")
    assert.matches("Discards.*5♥.*1 of 6", picture(game))
  end)
end)
