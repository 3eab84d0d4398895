-- The hall's challenge. The player starts with 40 time and $20.

local function stats(run)
  return { run.player.time, run.player.money }
end

describe("the rehearsal", function()
  it("can be refused for nothing", function()
    assert.are.same({ 40, 20 }, stats(harness.run("rehearsal", { inputs = { "4" } })))
  end)

  for bullets, prize in ipairs { 1, 2.5, 5 } do
    local inputs = { tostring(bullets), "1", "s", "" }

    it("pays $" .. prize .. " for an empty chamber", function()
      local run = harness.run("rehearsal", { inputs = inputs, rolls = { bullets + 1 } })
      assert.are.same({ 40, 20 + prize }, stats(run))
    end)

    it("charges for the laundry after bullet " .. bullets, function()
      local run = harness.run("rehearsal", { inputs = inputs, rolls = { bullets } })
      assert.are.same({ 39, 16 }, stats(run))
    end)
  end

  it("charges as much for walking out", function()
    local run = harness.run("rehearsal", { inputs = { "1", "1", "/quit" } })
    assert.matches("forfeit", run.text)
    assert.are.same({ 39, 16 }, stats(run))
  end)

  it("is offered only to a player who can survive losing", function()
    local function offered(money, time)
      local game = harness.game("hall", { player = { money = money, time = time } })
      game:send("1")
      return game.text:find("drama society") ~= nil
    end
    assert.is_true(offered(4.01, 3))
    assert.is_false(offered(4, 3))
    assert.is_false(offered(20, 2))
  end)
end)
