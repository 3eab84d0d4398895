-- `shelby test` runs this. It works with any questions, so there is no need to edit it.

it("loads, and asks a first question", function()
  assert.matches("Question 1 of", harness.game("PACK_ID:PACK_ID", { seed = 1 }).text)
end)
