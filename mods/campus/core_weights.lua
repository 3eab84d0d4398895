-- Makes room in the hall by thinning out the core pack. With core off, these edits are skipped.

local WEIGHTS = { nothing = 4, professor = 5, grad_student = 5, grunt_work = 7, grade_papers = 4 }

for id, weight in pairs(WEIGHTS) do
  ---@param definition Encounter
  register.override("core:" .. id, function(definition)
    definition.weight = weight
  end)
end
