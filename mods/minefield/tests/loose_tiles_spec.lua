-- The hall's challenge.

local SEED = 5

-- The cells that the hints open. Nothing is rolled before the field is dealt, so the same seed
-- and first cell give the same field each time.
local function hinted_run()
  for count = 1, 31 do
    local inputs = { "1" }
    for index = 1, count do
      inputs[index + 1] = "next"
    end
    local ended, run = pcall(harness.run, "loose_tiles", { seed = SEED, inputs = inputs })
    if ended then
      return run
    end
  end
  error("the hints never won")
end

describe("the loose tiles", function()
  it("state their stakes, and cost nothing to refuse", function()
    local run = harness.run("loose_tiles", { inputs = { "2" } })
    assert.matches("%$6.*3 time.*Will you help", run.text)
    assert.are.same({ 20, 40 }, { run.player.money, run.player.time })
  end)

  it("cost 1 time to give up", function()
    assert.are.equal(39, harness.run("loose_tiles", { inputs = { "1", "/quit" } }).player.time)
  end)

  it("pay nothing for a win with hints", function()
    local run = hinted_run()
    assert.matches("no hints.*keeps the money", run.text)
    assert.are.equal(20, run.player.money)
  end)

  it("pay $6 for a win without", function()
    local inputs = { "1" }
    for move in hinted_run().text:gmatch("Playing: (%d %d)") do
      inputs[#inputs + 1] = move
    end
    assert.are.equal(26, harness.run("loose_tiles", { seed = SEED, inputs = inputs }).player.money)
  end)

  it("cost 3 time for a mine", function()
    local row, column = hinted_run().text:match("(%d),(%d) is a mine")
    local inputs = { "1", "3 3", row .. " " .. column }
    local run = harness.run("loose_tiles", { seed = SEED, inputs = inputs })
    assert.are.same({ 20, 37 }, { run.player.money, run.player.time })
  end)
end)
