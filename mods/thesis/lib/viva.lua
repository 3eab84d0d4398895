-- Forms of question for exams, and for ways that set a test. They stake nothing of their own.

local viva = {}

---@param id string
---@param title string
---@param generate fun(): table A `question`, and its `answers` or its `choices`.
function viva.form(id, title, generate)
  register.puzzle {
    id = id,
    title = title,
    tags = { "viva" },
    ---@return table
    generate = function()
      local puzzle = generate()
      local answer = puzzle.answers and puzzle.answers[1] or puzzle.choices[puzzle.correct]
      puzzle.wrong = ("No: %s."):format(tostring(answer))
      return puzzle
    end,
  }
end

return viva
