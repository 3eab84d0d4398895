-- The table in a window of fewer than 80 columns.

local art = require("lib.art")
local lay_out = require("tests.lay_out")
local view = require("lib.view")

local LONGEST = "10S 10H 10D 10C 2H 3H 4H 5H 6H 7H 8H 9H KH"
local NARROWEST = { width = 40, height = 19 }

local function picture(game)
  return table.concat(game.view, "\n")
end

local function text_of(line)
  if type(line) == "string" then
    return line
  end
  local parts = {}
  for at, span in ipairs(line) do
    parts[at] = span.text
  end
  return table.concat(parts)
end

-- What a click on the first span that holds some text would hit.
local function target_of(lines, text)
  for _, line in ipairs(lines) do
    for _, span in ipairs(type(line) == "table" and line or {}) do
      if span.text:find(text, 1, true) then
        return span.target
      end
    end
  end
end

describe("a narrow table", function()
  for _, height in ipairs { 19, 21, 40 } do
    for _, mouse in ipairs { true, false } do
      local name = "fits the longest pile and every word in %d rows, %s a mouse"
      it(name:format(height, mouse and "with" or "without"), function()
        local deck = ("2S "):rep(48)
        local state = lay_out({ LONGEST, "AS", "", "QC", deck = deck, discards = "3D" }).state
        for width = 40, 79 do
          local screen = { width = width, height = height, mouse = mouse, color = mouse }
          local lines = view.draw(state, screen)
          assert.is_true(#lines <= height)
          for row, line in ipairs(lines) do
            lines[row] = text_of(line)
            assert.is_true(#lines[row] <= width)
          end
          local text = table.concat(lines, "\n")
          assert.is_nil(text:find("[\128-\255]"))
          for word in (LONGEST .. " AS QC 3D Deck Discards empty"):gmatch("%S+") do
            assert.matches(word, text)
          end
          assert.matches("12 deals left", text)
          assert.matches("1 of 60", text)
        end
      end)
    end
  end

  it("has the deck and the discards above the piles", function()
    local game = lay_out { "3C 5H", "JH", "", "10D", discards = "4S", screen = NARROWEST }
    local lines = {
      "╭─────╮     Deck       Discards ╭─────╮",
      "│▞▚▞▚▞│  1 deal left    1 of 5  │4♠   │",
      "╰─────╯                         ╰─────╯",
      "    1         2         3         4",
      "╭3♣─────╮ ╭J♥─────╮ ╭───────╮ ╭10♦────╮",
      "╭5♥─────╮ │ ___,~ │ │       │ │ ♦   ♦ │",
    }
    for row, line in ipairs(lines) do
      assert.are.equal(line, (game.view[row]:gsub("%s+$", "")))
    end
  end)

  it("still has every pip, and a picture for each court card", function()
    for number = 2, 10 do
      local game = lay_out { number .. "D", screen = NARROWEST }
      assert.are.equal(number + 2, select(2, picture(game):gsub("♦", "")))
    end
    for _, index in ipairs { "J", "Q", "K" } do
      local game = lay_out { index .. "S", screen = NARROWEST }
      assert.matches(art.TINY_COURTS[index][1], picture(game), 1, true)
    end
  end)

  it("has a target for each card and place, and for the words beside them", function()
    local state = lay_out({ "3C 5H", "JH", "", "10D", discards = "4S" }).state
    local lines = view.draw(state, { width = 40, height = 19, mouse = true })
    local targets = {
      ["/\\/\\/"] = "deck",
      ["1 deal left"] = "deck",
      ["4S"] = "discards",
      ["Discards"] = "discards",
      ["3C"] = "under 1",
      ["5H"] = "pile 1",
      ["JH"] = "pile 2",
      ["empty"] = "pile 3",
      ["10D"] = "pile 4",
    }
    for text, target in pairs(targets) do
      assert.are.equal(target, target_of(lines, text))
    end
  end)

  it("shows the cursor, which Down takes from the deck to the piles", function()
    local game = lay_out { "5H", screen = { width = 40, height = 19, mouse = true } }
    assert.matches(">> Deck <<", picture(game))
    game:gesture { kind = "key", key = "down" }
    assert.matches(">> 1 <<", picture(game))
  end)

  it("keeps its size in full screen, and elsewhere is only as tall as its piles", function()
    local full = { width = 40, height = 19, mouse = true }
    assert.are.equal(19, #lay_out({ "5H", screen = full }).view)
    assert.are.equal(19, #lay_out({ LONGEST, screen = full }).view)
    assert.are.equal(12, #lay_out({ "5H", screen = NARROWEST }).view)
  end)
end)
