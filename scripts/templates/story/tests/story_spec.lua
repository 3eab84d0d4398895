-- `shelby test` runs this. It works with any story, and `shelby check` tries every way for you.
-- To test one scene yourself, use: harness.run("fork", { inputs = { "Go right" } }).next

it("loads, and begins", function()
  local game = harness.game("PACK_ID", { seed = 1 })
  assert.is_true((game.prompt or game.outcome) ~= nil)
end)
