-- The host asks again until `validate` is content.

register.encounter {
  id = "form",
  run = function()
    local room = ui.ask("Your room, such as B-204?", {
      validate = function(text)
        return text:match("^%u%-%d%d%d$") ~= nil, "A letter, a dash and three digits."
      end,
    })
    ui.say("Filed under " .. room .. ".")
  end,
}
