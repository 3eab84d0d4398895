-- Builds on `fair`, and like it must not change.

local profile = require("shelby:profile")

register.item {
  id = "clover",
  name = "Clover",
  kind = "perk",
  on = {
    met = function(player)
      if ui.confirm("Rub the clover?") then
        player:add("tokens", rng.int(0, 1) + (profile.has("fair:regular") and 1 or 0))
      end
    end,
  },
}

register.on("fair:prizes", function(_, e)
  storage.offers = (storage.offers or 0) + 1
  local label = ("Clover, offer %d of %d"):format(storage.offers, profile.add("offers"))
  table.insert(e.list, { label = label, odds = rng.int(70, 99), win = { gives = "stall:clover" } })
end)
