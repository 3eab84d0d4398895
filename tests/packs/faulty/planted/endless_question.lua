register.encounter {
  id = "gate",
  run = function()
    repeat
      local answer = ui.ask("Password?") -- the bug
    until answer:lower() == "Swordfish"
  end,
}
