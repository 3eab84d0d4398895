-- `shelby test` runs this. It works with any questions, so there is no need to edit it.

it("loads, and lets a game begin", function()
  assert.is_true(harness.game("hall", { seed = 1 }):send("move"))
end)
