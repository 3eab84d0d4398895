-- Takes another pack's examiner. lib/examiners.lua explains the fields.

local addition = require("lib.addition")

---@type table<string, Rule>
local TOLL = {}
for _, stat in ipairs { "intelligence", "time", "money", "stress", "goodwill" } do
  TOLL[stat .. "?"] = "whole"
end

---@param examiner any
---@param adder string
return function(examiner, adder)
  local ways = { "question", "result", unpack(addition.builds) }
  addition.check("an examiner", examiner, {
    id = "string",
    name = "string",
    year = { 1, 2, 3 },
    pass = "whole",
    scorns = ways,
    enters = "string",
    rounds = addition.list_of("rounds", function(round)
      addition.check("a round", round, { favours = ways, say = "string" })
    end),
    passed = "string",
    failed = "string",
    ["toll?"] = function(toll)
      addition.check("`toll`", toll, TOLL)
    end,
    ["fickle?"] = "boolean",
    ["steep?"] = "boolean",
    ["image?"] = "string",
    ["weight?"] = "number",
  })
  local own = {}
  for field, value in pairs(examiner) do
    own[field] = value
  end
  own.id = addition.full(examiner.id, adder)
  addition.offer("examiners", own)
  register.encounter {
    id = examiner.id,
    hall = "thesis",
    title = examiner.name,
    tags = { "exam", "exam " .. examiner.year },
    image = examiner.image,
    weight = examiner.weight,
    -- This copy of the pack's modules knows no perk, so the exam is left to the pack's own.
    run = function()
      storage.visitor = own.id
      hall.run("thesis:visiting_examiner")
    end,
  }
end
