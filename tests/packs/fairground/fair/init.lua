-- A hall whose play turns on perks, events, bookings and the profile.
-- The files of tests/formats/2 were played on it, so it must not change.

local dilemma = require("shelby:dilemma")
local profile = require("shelby:profile")

register.stat { id = "legs", start = 30 }
register.stat { id = "tokens", start = 5, fatal = false }
register.achievement { id = "regular", title = "Regular" }

register.hall {
  id = "fair",
  title = "The Fair",
  rules = "Walk to the gate.",
  steps = 10,
  step_cost = { legs = -2 },
  score = function(player)
    return player:get("legs") + player:get("tokens") + (profile.get("rides") or 0)
  end,
}

register.item {
  id = "skates",
  name = "Skates",
  kind = "status",
  lasts = 2,
  on = {
    change = function(_, e)
      if e.source == "hall:move" then
        e.amount = -rng.int(0, 1)
      end
    end,
  },
}

register.encounter {
  id = "ride",
  run = function(player)
    ui.say("Ride number " .. profile.add("rides") .. ".")
    if ui.confirm("Again?") then
      player:add("tokens", profile.max("loudest", rng.int(1, 9)))
    end
    if profile.get("rides") > 3 then
      profile.award("regular")
    end
  end,
}

register.encounter {
  id = "booth",
  run = function(player)
    local ways = {
      { label = "Skates", tokens = -1, gives = "skates" },
      { label = "Queue", legs = { -2, -1 }, sequel = "ride" },
    }
    dilemma.offer(player, pack.emit("prizes", { list = ways }).list)
    profile.set("last", { at = player:position(), word = ui.ask("A word for the book?") })
  end,
}
