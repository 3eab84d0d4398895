local profile = require("shelby:profile")
local sights = pack.data("data/sights.yaml")

register.stat { id = "oil", start = { 12, 15 }, max = 20, death = "The dark closes in." }
register.achievement { id = "moths", title = "Moth friend", description = "Meet three moths." }

register.hall {
  id = "lantern",
  title = "Lantern",
  rules = "Walk six steps. Your score is the oil that is left.",
  steps = 6,
  step_cost = { oil = -1 },
  score = function(player)
    return player:get("oil")
  end,
}

register.encounter {
  id = "moth",
  run = function(player)
    ui.say(rng.pick(sights))
    storage.met = (storage.met or 0) + pack.settings.moths
    if ui.confirm("That makes " .. storage.met .. ". Turn the wick up?") then
      player:add("oil", -rng.int(1, 2))
    end
    if profile.add("moths") >= 3 then
      profile.award("moths")
    end
  end,
}
