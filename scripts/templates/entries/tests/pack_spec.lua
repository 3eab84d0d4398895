-- `shelby test` runs these in the real sandbox, on the real engine.

describe("the coffee cart", function()
  it("trades money for time", function()
    local run = harness.run("coffee_cart", {
      player = { time = 10, money = 5 },
      inputs = { "Buy one" },
      rolls = { 3 },
    })
    assert.are.equal(13, run.player.time)
    assert.are.equal(3, run.player.money)
    assert.are.equal(1, run.storage.cups)
  end)

  it("costs nothing to walk past", function()
    local run = harness.run("coffee_cart", { player = { money = 5 }, inputs = { "Walk on" } })
    assert.are.equal(5, run.player.money)
  end)
end)

describe("the missing letter", function()
  it("is solved by S", function()
    assert.is_true(harness.run("missing_letter", { inputs = { "The letter S." } }).solved)
  end)

  it("costs intelligence otherwise", function()
    local run = harness.run("missing_letter", { player = { intelligence = 9 }, inputs = { "me" } })
    assert.are.equal(6, run.player.intelligence)
  end)
end)
