-- Choosing a field of study, and each one's knack and trick.

local function study(field, player, rolls)
  player = player or { intelligence = 20, time = 40, money = 40 }
  return harness.game("hall", { settings = { field = field }, player = player, rolls = rolls })
end

local function offers(game, words)
  return table.concat(game.prompt.labels, "\n"):find(words) ~= nil
end

---What an action adds to a stat. The seed is always the same, so fields can be compared.
local function gain(field, action, stat)
  local game = study(field)
  local before = game.player[stat]
  assert.is_true(game:send(action))
  return game.player[stat] - before
end

describe("the field of study", function()
  it("is asked for at the start", function()
    local game = harness.game("hall")
    assert.are.equal("What do you study?", game.prompt.text)
    game:send("philosophy")
    assert.are.equal("philosophy", game.storage.field)
  end)

  it("may be fixed by a setting, in any case", function()
    assert.are.equal("economics", study("Economics").storage.field)
  end)

  it("is asked for after all if the setting names none", function()
    local game = study("astrology")
    assert.matches('"astrology", which is not taught', game.text)
    assert.are.equal("What do you study?", game.prompt.text)
  end)
end)

describe("mathematics", function()
  it("gets 2 more from reading", function()
    local usual = gain("economics", "read", "intelligence")
    assert.are.equal(usual + 2, gain("mathematics", "read", "intelligence"))
  end)

  it("skips a step for intelligence, but never the last", function()
    assert.are.equal(1, gain("mathematics", "skip", "position"))
    assert.is_true(gain("mathematics", "skip", "intelligence") < 0)
    assert.is_false(offers(study("mathematics", { intelligence = 20, position = 19 }), "reader"))
  end)
end)

describe("economics", function()
  it("gets $2 more from searching", function()
    assert.are.equal(
      gain("mathematics", "search", "money") + 2,
      gain("economics", "search", "money")
    )
  end)

  it("buys time, three times", function()
    local game = study("economics")
    for _ = 1, 3 do
      assert.is_true(game:send("hire"))
    end
    assert.are.equal(49, game.player.time)
    assert.is_false(offers(game, "Hire"))
  end)

  it("can't spend its last dollar", function()
    assert.is_false(offers(study("economics", { money = 5 }), "Hire"))
  end)
end)

describe("engineering", function()
  it("builds three gadgets", function()
    local game = study("engineering")
    for _ = 1, 3 do
      assert.is_true(game:send("build"))
    end
    assert.are.same({ duck = 1, master_key = 1, skateboard = 1 }, game.items)
  end)
end)

describe("philosophy", function()
  local function miss(answer)
    local storage = { field = "philosophy", tricks = 1 }
    return harness.run("logic_socks", { storage = storage, inputs = { "11", answer } })
  end

  it("gets a wrong answer refunded, for time", function()
    local run = miss("y")
    assert.are.equal(20, run.player.intelligence)
    assert.are.equal(39, run.player.time)
    assert.are.equal(0, run.storage.tricks)
  end)

  it("may save the argument for later", function()
    local run = miss("n")
    assert.is_true(run.player.intelligence < 20)
    assert.are.equal(1, run.storage.tricks)
  end)
end)
