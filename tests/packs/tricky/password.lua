-- The word is in the source, and the door asks until it hears it.

register.encounter {
  id = "door",
  run = function()
    while ui.ask("Password?"):lower() ~= "swordfish" do
      ui.say("It is a fish.")
    end
  end,
}
