-- The hall's challenge, for a player with 20 intelligence, 40 time and $20. The roll is the level.

local function after(inputs)
  local run = harness.run("sofa", { inputs = inputs, rolls = { 1 } })
  return { run.player.intelligence, run.player.time, run.player.money }, run.text
end

describe("the dean's sofa", function()
  it("states its stakes, and costs nothing to pass by", function()
    local stats, text = after { "2" }
    assert.are.same({ 20, 40, 20 }, stats)
    assert.matches("8 moves.*%$5.*3 time", text)
  end)

  it("pays for a win", function()
    assert.are.same({ 22, 40, 25 }, (after { "1", "h left", "i right", "a down" }))
  end)

  it("pays nothing for a win with hints", function()
    assert.are.same({ 20, 40, 20 }, (after { "1", "next", "next", "next" }))
  end)

  it("costs time to give up", function()
    assert.are.same({ 20, 37, 20 }, (after { "1", "/quit" }))
  end)

  it("costs time to run out of moves", function()
    local stats, text = after { "1", "h l", "i r", "h r", "i l", "h l", "i r", "h r", "i l", "h l" }
    assert.are.same({ 20, 37, 20 }, stats)
    assert.matches("only 8 moves", text)
  end)
end)
