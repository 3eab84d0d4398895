-- A story of questions that are easy to answer by accident. It ends by listing the answers.

register.story {
  id = "viva",
  title = "Viva",
  rules = "Answer.",
  run = function()
    local answers = { tostring(ui.confirm("Ready?")) }
    ui.sound { notes = "C4 E4", volume = 0 }
    answers[2] = ui.ask("Your subject?")
    for number = 1, 4 do
      answers[#answers + 1] = ui.choose("Question " .. number, { "This", "That" })
    end
    return { won = true, text = "Answers: " .. table.concat(answers, " ") }
  end,
}
