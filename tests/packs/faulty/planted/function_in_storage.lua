register.encounter {
  id = "promise",
  run = function()
    if ui.confirm("Promise?") then
      storage.later = function() end -- the bug
    end
  end,
}
