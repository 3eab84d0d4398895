-- What each encounter does to the player, who starts with 20 intelligence, 40 time and $20.

local function stats(run)
  return { run.player.intelligence, run.player.time, run.player.money }
end

-- The first roll of every encounter picks its wording.
describe("nothing", function()
  it("changes nothing", function()
    local run = harness.run("nothing", { rolls = { 1 } })
    assert.matches("Nothing happens", run.text)
    assert.are.same({ 20, 40, 20 }, stats(run))
  end)
end)

describe("professor", function()
  it("may take a moment and teach nothing", function()
    assert.are.same({ 20, 39, 20 }, stats(harness.run("professor", { rolls = { 1, 1, 0 } })))
  end)

  it("may take a while and teach a little", function()
    assert.are.same({ 22, 37, 20 }, stats(harness.run("professor", { rolls = { 1, 3, 2 } })))
  end)
end)

describe("grad student", function()
  it("takes from 1 to 4 time", function()
    assert.are.same({ 20, 39, 20 }, stats(harness.run("grad_student", { rolls = { 1, 1 } })))
    assert.are.same({ 20, 36, 20 }, stats(harness.run("grad_student", { rolls = { 1, 4 } })))
  end)

  it("can talk away the last of your time", function()
    local run = harness.run("grad_student", { player = { time = 2 }, rolls = { 1, 4 } })
    assert.are.equal(0, run.player.time)
    assert.is_true(run.dead)
  end)
end)

describe("grunt work", function()
  it("takes from 1 to 3 of both time and intelligence", function()
    assert.are.same({ 17, 39, 20 }, stats(harness.run("grunt_work", { rolls = { 1, 1, 3 } })))
    assert.are.same({ 19, 37, 20 }, stats(harness.run("grunt_work", { rolls = { 1, 3, 1 } })))
  end)
end)

describe("grading papers", function()
  it("trades 1 to 3 time for $2 to $4", function()
    assert.are.same({ 20, 39, 24 }, stats(harness.run("grade_papers", { rolls = { 1, 1, 4 } })))
    assert.are.same({ 20, 37, 22 }, stats(harness.run("grade_papers", { rolls = { 1, 3, 2 } })))
  end)
end)

describe("a huge raise", function()
  it("would pay well, if it ever came", function()
    assert.are.same({ 20, 40, 1020 }, stats(harness.run("huge_raise")))
  end)
end)
