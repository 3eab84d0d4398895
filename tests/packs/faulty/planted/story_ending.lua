register.story {
  id = "tale",
  title = "Tale",
  rules = "Choose.",
  run = function()
    if ui.confirm("Enter?") and ui.choose("Where?", { "Up", "Down" }) == 2 and rng.chance(0.001) then
      ui.shout("A dragon!") -- the bug
    end
    return { won = true }
  end,
}
