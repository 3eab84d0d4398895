local function walk(game, steps)
  for _ = 1, steps do
    game:send("move")
  end
  return game
end

describe("the draw", function()
  it("brings a `once` entry once", function()
    assert.are.equal(1, walk(harness.game("hall", { storage = { once = true } }), 6).storage.met)
  end)

  it("asks a weight function at every step", function()
    assert.are.equal(3, walk(harness.game("hall", { storage = { late = true } }), 6).storage.met)
  end)

  it("repeats no fixed puzzle while others remain", function()
    local game = harness.game("hall", { storage = { riddles = true } })
    for _ = 1, 4 do
      local asked = {}
      for index = 1, 3 do
        asked[index] = walk(game, 1).prompt.text
        game:send("x")
      end
      table.sort(asked)
      assert.are.same({ "a", "b", "c" }, asked)
    end
  end)
end)

describe("a puzzle", function()
  it("takes an answer however it is typed, but no other", function()
    local answers = { ["A  Hole."] = true, ["-5.0"] = true, ["5"] = false, ["C#"] = false }
    for typed, solved in pairs(answers) do
      assert.are.equal(solved, harness.run("barrel", { inputs = { typed } }).solved, typed)
    end
  end)

  it("pays its reward or takes its penalty, with its words", function()
    local right = harness.run("barrel", { inputs = { "hole" } })
    assert.are.equal(22, right.player.intelligence)
    assert.matches("sulks", right.text)
    local wrong = harness.run("barrel", { inputs = { "air" } })
    assert.is_true(wrong.player.time >= 31 and wrong.player.time <= 35)
    assert.matches("cackles", wrong.text)
  end)

  it("follows the right choice through a shuffle", function()
    for seed = 1, 6 do
      assert.is_true(harness.run("shuffled", { seed = seed, inputs = { "Right" } }).solved)
    end
  end)

  it("lays a generated question over its own stakes", function()
    local run = harness.run("generated", { rolls = { 4 }, inputs = { "8" } })
    assert.are.equal(21.25, run.player.money)
  end)

  it("with `run` is solved, failed or left", function()
    assert.are.equal(41, harness.run("scripted", { inputs = { "Solve" } }).player.time)
    assert.is_false(harness.run("scripted", { inputs = { "Fail" } }).solved)
    assert.is_nil(harness.run("scripted", { inputs = { "Leave" } }).solved)
  end)
end)

describe("the menu", function()
  it("offers an action from 6 on, while its `when` allows", function()
    local game = harness.game("hall", { storage = { tired = true } })
    assert.are.equal("Take a nap", game.prompt.labels[6])
    assert.is_true((game:send("nap")))
    assert.is_false((game:send("nap")))
  end)

  it("uses an item up, unless `use` returns false", function()
    local game = harness.game("hall", { items = { tea = 2, map = 1 } })
    for _, line in ipairs { "use", "tea", "use", "map" } do
      game:send(line)
    end
    assert.are.same({ 1, 1, 1 }, { game.items.tea, game.items.map, game.storage.sips })
  end)
end)

describe("events", function()
  local function listening(force)
    local game = harness.game("hall", { settings = { listen = true, force = force } })
    game:send("y")
    return game
  end

  it("come in order, and `step` can force an entry", function()
    local game = listening("barrel")
    for _, line in ipairs { "move", "hole", "move", "air" } do
      game:send(line)
    end
    local expected = "start change step change solved change step change failed"
    assert.are.equal(expected, table.concat(game.storage.heard, " "))
    assert.are.equal("api:barrel", game.storage.solved.id)
    assert.are.equal("api:barrel", game.storage.change.source)
    assert.is_true(game.storage.ready)
  end)

  it("let `change` set the amount, which is rounded", function()
    local game = listening()
    local before = game.player.intelligence
    game:send("read")
    assert.are.equal(before + 3, game.player.intelligence)
  end)

  it("tell `end` of a win and of quitting", function()
    local won = walk(listening(), 20)
    assert.are.same({ won = true, score = won.outcome.score }, won.storage["end"])
    local quit = listening()
    quit:send("quit")
    assert.are.same({ won = false, score = 0, cause = "quit" }, quit.storage["end"])
  end)
end)
