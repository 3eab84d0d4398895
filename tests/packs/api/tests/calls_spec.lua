describe("player", function()
  it("keeps money exact to the cent, and stays inside the hall", function()
    local run = harness.run("stats", { player = { position = 2 } })
    assert.are.same({ seen = { 38, 23, 20.3, 4 }, left = 16 }, run.storage)
  end)

  it("stays at 0, may be spoken to, and is asked nothing more", function()
    local run = harness.run("ruin")
    assert.are.same({ true, "money", 0 }, { run.dead, run.cause, run.player.money })
    assert.matches("Last words", run.text)
    assert.is_nil(run.text:find("Never"))
  end)

  it("can be killed for a reason", function()
    assert.are.equal("A piano.", harness.run("kill").cause)
  end)

  it("gives up items only if there are enough", function()
    local expected = { took = { true, false, true }, count = 2, all = { ["api:tea"] = 2 } }
    assert.are.same(expected, harness.run("bag").storage)
  end)
end)

describe("ui", function()
  it("asks again after bad input, in the pack's words", function()
    local inputs = { "x", "3", "G", "many", "7", "maybe", "no", "x", "" }
    local run = harness.run("prompts", { inputs = inputs })
    assert.are.same({ choice = 2, number = "7", sure = false }, run.storage)
    for _, words in ipairs { "Pick a colour", "isn't open", "Digits", "Yes or no", "Only Enter" } do
      assert.matches(words, run.text)
    end
  end)

  it("shows text, and keeps presentation out of it", function()
    assert.are.equal("Said.\n  /\\  \n1    true    nil\n", harness.run("shows").text)
  end)

  it("can be caught, and can wait, inside pcall", function()
    local run = harness.run("catches", { inputs = { "yes" } })
    assert.matches("^api/calls.lua:%d+: rng.int: the range is empty", run.storage.problem)
    assert.are.equal("yes", run.storage.answer)
  end)
end)

describe("rng", function()
  it("is one stream with math.random", function()
    local run = harness.run("rolls", { rolls = { 4, 0.25, true, 2, 9 } })
    assert.are.same({ 4, 0.25, true, "b" }, run.storage.rolls)
    assert.are.equal(9, run.storage.random)
  end)

  it("shuffles in place", function()
    local stored = harness.run("rolls").storage
    assert.is_true(stored.in_place)
    assert.are_not.equal("12345678", table.concat(stored.list))
    table.sort(stored.list)
    assert.are.equal("12345678", table.concat(stored.list))
  end)
end)

describe("pack", function()
  it("reads its settings, its modules and a fresh copy of each file", function()
    local stored = harness.run("files", { settings = { ghosts = 5 } }).storage
    assert.are.same({ "api", 5, 6 }, { stored.id, stored.ghosts, stored.sides })
    assert.are.same({ list = { 1, 2 } }, stored.json)
    assert.are.equal("Ada", stored.csv[1].name)
    assert.are.equal("plain text\n", stored.text)
  end)
end)

describe("hall", function()
  it("runs a puzzle, a story and a board, and gives what came of each", function()
    local stored = harness.run("nests", { inputs = { "hole", "y", "next", "win" } }).storage
    assert.is_true(stored.solved)
    assert.are.same({ true, 9 }, { stored.story.won, stored.story.score })
    assert.are.same({ won = true, score = 2, moves = 2, hints = 1, quit = false }, stored.board)
  end)

  it("lets the player walk away from a game and go on", function()
    local stored = harness.run("nests", { inputs = { "x", "/quit", "/quit" } }).storage
    assert.are.same({ false, true, true }, { stored.solved, stored.story.quit, stored.board.quit })
  end)
end)
