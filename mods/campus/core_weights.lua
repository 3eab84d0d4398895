-- Makes room in the hall by thinning out the core pack. With core off, these edits are skipped.

local WEIGHTS = { nothing = 3, professor = 6, grad_student = 8, grunt_work = 7, grade_papers = 5 }

for id, weight in pairs(WEIGHTS) do
  ---@param definition Encounter
  register.override("core:" .. id, function(definition)
    definition.weight = weight
  end)
end
