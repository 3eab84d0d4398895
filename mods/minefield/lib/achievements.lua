-- The achievements. A game with hints earns none.

local profile = require("shelby:profile")

register.achievement { id = "clear", title = "All clear", description = "Win without hints." }
register.achievement {
  id = "bare",
  title = "From memory",
  description = "Win among 40 mines or more with no flag on the field.",
}
register.achievement { id = "expert", title = "Groundskeeper", description = "Win among 99 mines." }
register.achievement { id = "ten", title = "Both legs", description = "Win ten fields." }

---@param field Field
---@param result table
return function(field, result)
  if not result.won or result.hints > 0 then
    return
  end
  profile.award("clear")
  if field.mines >= 40 and field.flags == 0 then
    profile.award("bare")
  end
  if field.mines >= 99 then
    profile.award("expert")
  end
  if profile.add("wins") >= 10 then
    profile.award("ten")
  end
end
