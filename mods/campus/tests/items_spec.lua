-- The items that do something by themselves, and the store that sells them.

local goods = require("lib.goods")

describe("an item", function()
  it("coffee gives time, once", function()
    local run = harness.run("coffee")
    assert.are.equal(43, run.player.time)
    assert.is_nil(run.items.coffee)
  end)

  it("a textbook gives intelligence", function()
    assert.are.equal(28, harness.run("textbook").player.intelligence)
  end)

  it("a skateboard skips two steps, but never the dragon's", function()
    assert.are.equal(2, harness.run("skateboard").player.position)
    assert.are.equal(19, harness.run("skateboard", { player = { position = 18 } }).player.position)
    local run = harness.run("skateboard", { player = { position = 19 } })
    assert.are.equal(19, run.player.position)
    assert.are.equal(1, run.items.skateboard)
  end)

  it("the duck gives time for a puzzle solved", function()
    local run = harness.run("logic_socks", { items = { "duck" }, inputs = { "3" } })
    assert.are.equal(41, run.player.time)
  end)

  it("a tote bag holds $4 more", function()
    local function search(items)
      local game = harness.game("hall", { items = items, settings = { field = "philosophy" } })
      game:send("search")
      return game.player.money
    end
    assert.are.equal(search {} + 4, search { "tote" })
  end)
end)

describe("the store", function()
  it("sells an item at its marked price", function()
    local run = harness.run("store", { inputs = { "1", "leave" } })
    local name, price = run.text:match("1%) (.-), %$(%d+)")
    assert.are.equal(20 - price, run.player.money)
    assert.are.equal(name, goods[next(run.items)].name)
  end)

  it("won't take the last dollar", function()
    local run = harness.run("store", { player = { money = 4 }, inputs = { "1", "leave" } })
    assert.are.same({}, run.items)
  end)

  it("closes when its four things are sold", function()
    local run = harness.run("store", { player = { money = 99 }, inputs = { 1, 1, 1, 1 } })
    assert.matches("On the way out", run.text)
  end)
end)
