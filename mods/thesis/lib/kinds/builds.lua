-- Takes another pack's build. lib/builds.lua explains the fields.

local addition = require("lib.addition")
local builds = require("lib.builds")

local TAKEN = { { id = "question" }, { id = "result" }, { id = "trophy" }, unpack(builds.OWN) }
local STATS = { intelligence = true, time = true, money = true, stress = true, goodwill = true }

---@param build any
---@param adder string
return function(build, adder)
  addition.check("a build", build, {
    id = addition.new_tag(TAKEN),
    stat = "string",
    price = "whole",
    rise = "whole",
    label = "string",
    bold = "string",
    says = addition.list_of("says", "string"),
    ending = "string",
    epilogue = "string",
  })
  local own = {}
  for field, value in pairs(build) do
    own[field] = value
  end
  own.stat = STATS[build.stat] and build.stat or addition.full(build.stat, adder)
  own.keeps = build.stat == "goodwill" and 0 or build.stat ~= "stress" and 1 or nil
  addition.check_names { needs = { [own.stat] = 1 } }
  addition.check_names { [own.stat] = -1 }
  table.insert(addition.builds, build.id)
  addition.offer("builds", own)
end
