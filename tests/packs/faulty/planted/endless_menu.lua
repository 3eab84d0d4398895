register.encounter {
  id = "shop",
  run = function()
    while ui.choose("Buy?", { "Tea", "Leave" }) ~= "Leave" do -- the bug
      ui.say("Anything else?")
    end
  end,
}
