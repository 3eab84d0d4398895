-- `shelby test` runs this. It holds whatever the questions are, so there is no need to edit it.

it("loads, and lets a game begin", function()
  assert.is_true(harness.game("hall", { seed = 1 }):send("move"))
end)
