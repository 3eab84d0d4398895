-- `shelby test` runs this. It holds whatever you write, and `shelby check` tries every way for you.
-- To pin one down, add a test with: harness.run("coffee_cart", { inputs = { 1 } })

it("loads, and lets a game begin", function()
  assert.is_true(harness.game("hall", { seed = 1 }):send("move"))
end)
