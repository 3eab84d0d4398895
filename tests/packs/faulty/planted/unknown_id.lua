register.encounter { id = "vault", run = function() end }
register.encounter {
  id = "dial",
  run = function()
    if ui.ask("Well?") == ("emases"):reverse() then
      hall.run("valut") -- the bug
    end
  end,
}
