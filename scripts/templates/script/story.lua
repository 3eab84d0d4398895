-- A story is a script from start to end. The host saves it at any prompt and keeps its scores.

register.story {
  id = "PACK_ID",
  title = "PACK_NAME",
  rules = "Borrow as many books as you dare, and get them past the librarian.",
  variants = {
    { id = "evening", title = "A quiet evening", risk = 0.2 },
    { id = "exams", title = "Exam week", risk = 0.4 },
  },

  ---@param variant { risk: number }
  ---@return Outcome
  run = function(variant)
    ui.say("The library closes in five minutes, and your card is full.", { bold = true })
    local books = 0
    while ui.confirm("Slip a book into your bag?") do
      if rng.chance(variant.risk) then
        return { won = false, score = 0, text = "The librarian coughs. You put them all back." }
      end
      books = books + 1
      ui.say("That makes " .. books .. ".")
    end
    return { won = books > 0, score = books, text = "You stroll out, leaning slightly." }
  end,
}
