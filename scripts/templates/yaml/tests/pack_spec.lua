-- `shelby test` runs this. It works with any content, and `shelby check` tries every way for you.
-- To test one way yourself, use: harness.run("coffee_cart", { inputs = { 1 } })

it("loads, and lets a game begin", function()
  assert.is_true(harness.game("hall", { seed = 1 }):send("move"))
end)
