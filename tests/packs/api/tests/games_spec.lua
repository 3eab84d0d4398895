local function play(id, lines)
  local game = harness.game(id)
  for line in lines:gmatch("%S+") do
    game:send(line)
  end
  return game
end

local function after(lines)
  local game = play("count", lines)
  return { game.state.n, game.moves }
end

describe("a board", function()
  it("starts from a listed or a custom variant", function()
    assert.are.equal(10, harness.game("count", { variant = "Ten" }).state.n)
    assert.are.equal(7, harness.game("count", { variant = "7" }).state.n)
    assert.error_matches(function()
      harness.game("count", { variant = "x" })
    end, "give a number")
  end)

  it("is drawn for its screen", function()
    assert.are.same({ "n=0", "w=50" }, harness.game("count", { screen = { width = 50 } }).view)
  end)

  it("gets a listed move as it spelt it", function()
    assert.are.equal("Add", play("count", "aDD").state.last)
  end)

  it("is unchanged by a refused move", function()
    assert.are.same({ false, "Not that." }, { harness.game("count"):send("no") })
    assert.are.same({ 1, 1 }, after("add no"))
  end)

  it("undoes and redoes, until a new move", function()
    assert.are.same({ 0, 0 }, after("add add undo undo undo"))
    assert.are.same({ 2, 2 }, after("add add undo undo redo redo redo"))
    assert.are.same({ 1, 1 }, after("add add undo undo add redo"))
    assert.are.equal(1, play("final", "add undo").state.n)
  end)

  it("rewinds the generator with an undo", function()
    assert.are.same(after("roll roll"), after("roll roll undo undo roll roll"))
    assert.are.same(after("roll roll"), after("roll undo redo roll"))
  end)

  it("makes a merged move part of the one before", function()
    assert.are.same({ 3, 1 }, after("add slide slide"))
    assert.are.same({ 0, 0 }, after("add slide slide undo"))
    assert.are.same({ 3, 1 }, after("add slide slide undo redo"))
    assert.are.same({ 1, 1 }, after("slide"))
  end)

  it("neither counts half an entry nor stops an undo there", function()
    assert.are.equal("And?", play("count", "half").prompt.text)
    assert.are.same({ 2, 1 }, after("half add"))
    assert.are.same({ 0, 0 }, after("half add undo"))
    assert.are.same({ 1, 1 }, after("add half undo"))
  end)

  it("restarts with the same deal or a new one, and no history", function()
    assert.are.same(play("count", "").state, play("count", "roll restart undo").state)
    local first, second = play("redeal", "").state.deal, play("redeal", "restart").state.deal
    assert.are_not.equal(first, second)
    assert.are_not.equal(second, play("redeal", "restart restart").state.deal)
  end)

  it("shows a hint, plays it on `next`, and then ranks no score", function()
    assert.matches("Hint: Add. It counts.", play("count", "hint").last)
    assert.are.same({ 1, 1 }, after("hint next"))
    assert.matches("not ranked", play("count", "hint restart win").last)
    assert.is_nil(play("redeal", "hint restart win").last:find("not ranked"))
  end)

  it("turns gestures into a selection, which is no move, or into moves", function()
    local game = harness.game("count")
    game:gesture { kind = "click", target = "n" }
    assert.are.same({ "n", 0 }, { game.selected, game.moves })
    game:gesture { kind = "click", target = "n" }
    assert.are.same({ nil, 1 }, { game.selected, game.moves })
    assert.are.same({ false, "Nothing there." }, { game:gesture { kind = "key", key = "up" } })
    game:gesture { kind = "drag", from = "w", to = "in" }
    assert.are.same({ won = true, score = 2 }, game.outcome)
  end)
end)

describe("a story", function()
  it("runs its first variant to an outcome", function()
    assert.are.same({ won = true, score = 1, text = "The end." }, play("tale", "y").outcome)
  end)
end)
