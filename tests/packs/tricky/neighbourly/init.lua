-- An optional dependency may be missing, and its ids are then no mistake.

local has_friend = pcall(require, "absent:lib.names")

register.encounter {
  id = "visit",
  run = function()
    if has_friend then
      hall.run("absent:party")
    end
  end,
}
