-- Takes another pack's level. lib/levels.lua explains the fields.

local addition = require("lib.addition")
local levels = require("lib.levels")

local OWN = {}
for level = 1, levels.HIGHEST do
  OWN[level] = level
end

---@param level any
---@param adder string
return function(level, adder)
  addition.check("a level", level, {
    id = "string",
    title = "string",
    text = "string",
    ["like?"] = OWN,
    ["after?"] = OWN,
    ["pass?"] = "whole",
    ["time?"] = "whole",
    ["gives?"] = addition.list_of("gives", "string"),
  })
  local variant = levels.variant(level.id, level.title, level.like or 1)
  variant.added = { text = level.text, after = level.after, pass = level.pass, time = level.time }
  variant.added.gives = {}
  for index, item in ipairs(level.gives or {}) do
    variant.added.gives[index] = addition.full(item, adder)
    addition.check_names { gives = variant.added.gives[index] }
  end
  ---@param def table
  register.override("thesis:thesis", function(def)
    def.variants = { unpack(def.variants) }
    table.insert(def.variants, variant)
  end)
end
