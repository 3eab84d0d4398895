-- Drafts and routes.

local student = require("tests.student")

local take = student.take

local function enrol(seed)
  local player = { intelligence = 200, money = 200, time = 99, goodwill = 50 }
  return harness.game("thesis", { seed = seed, player = player, with = { "core", "campus" } })
end

it("the last forecast before an exam counts the time that the step takes", function()
  local function forecast(position, time)
    local player = { position = position, time = time }
    local game = harness.game("thesis", { seed = 1, items = { lesson_plan = 1 }, player = player })
    return take(game, "skip", "plan").last:match("Your best line today: %d+")
  end
  assert.are_not.equal(forecast(8, 36), forecast(8, 35))
  assert.are.equal(forecast(8, 35), forecast(9, 36))
end)

describe("a draft", function()
  it("is dealt again for a price that rises", function()
    local game = enrol(1)
    local first = game.prompt.labels[1]
    assert.matches("(-$12)", (student.option(take(game, "reroll"), "Ask what else")), 1, true)
    assert.is_nil(student.option(game, first))
    assert.are.equal(200 - 6 - 12, take(game, "reroll", "skip").player.money)
  end)

  it("can be skipped for a rest", function()
    assert.are.equal(103, take(enrol(1), "skip").player.time)
  end)

  it("favours a perk that feeds one that is held", function()
    local function offers(items)
      local count = 0
      for seed = 1, 12 do
        local game = harness.game("thesis", { seed = seed, items = items })
        count = count + (student.option(game, "Replication") and 1 or 0)
      end
      return count
    end
    local partners = { salami = 1, catharsis = 1, twin_study = 1, bought_data = 1 }
    assert.is_true(offers(partners) > 2 + 2 * offers {})
  end)
end)

describe("a door", function()
  it("leads to the two that it names, follow-up or not, and to the prize that it shows", function()
    local prizes, interludes, seed = 0, 0, 0
    while prizes < 3 or interludes < 1 do
      seed = seed + 1
      local game, promised = take(enrol(seed), "skip"), nil
      while not game.outcome and game.player.position < 8 do
        local position = game.player.position
        student.walk(take(game, "move"), function()
          return game.prompt.text == "Which door?"
        end)
        if promised and game.player.position == position + 1 then
          assert.are.equal(promised:gsub(" hours", ""), table.concat(game.prompt.keys, " or "))
        end
        local note, before = game.prompt.notes[1], #game.text
        promised = note:match("Then (.-)%.")
        interludes = interludes
          + (take(game, game.prompt.keys[1]).last:find("But first") and 1 or 0)
        while not game.outcome and game.prompt.kind ~= "hall" do
          local options = game.prompt.options
          local any = options[#game.text % math.max(1, #options) + 1]
          game:send(game.prompt.kind == "board" and "/quit" or any or "pass")
        end
        promised = game.player.position == position + 1 and promised or nil
        local since = game.text:sub(before)
        local has_prize = since:find("You come away with")
          or since:find("Somebody h[ea][rs]e? [hg]")
        assert.are.equal(note:find("PRIZE") ~= nil, has_prize ~= nil, since)
        prizes = prizes + (has_prize and 1 or 0)
      end
    end
  end)
end)
