-- What the modules of lib/kinds/ share. They run as part of the pack that is adding, so what they
-- register is that pack's, and an error is that pack's mistake.

local dilemma = require("shelby:dilemma")

local addition = {}

---A type's name, a list of the values that are allowed, or a function that checks one.
---@alias Rule string|any[]|fun(value: any)

---The tags of the builds so far: this pack's, and then the adding pack's.
addition.builds = { "theory", "funding", "grind", "people" }

local TYPES = { string = "text", number = "a number", boolean = "yes or no", table = "a list" }

---@param name string
---@param value any
---@param rule Rule
local function check_value(name, value, rule)
  if type(rule) == "function" then
    rule(value)
  elseif type(rule) == "table" then
    for _, allowed in ipairs(rule) do
      if value == allowed then
        return
      end
    end
    local all = table.concat(rule, ", ")
    error(('`%s` must be one of %s, not "%s"'):format(name, all, tostring(value)))
  elseif rule == "whole" then
    assert(type(value) == "number" and value % 1 == 0, ("`%s` must be a whole number"):format(name))
  else
    assert(type(value) == rule, ("`%s` must be %s"):format(name, TYPES[rule]))
  end
end

---Raises an error unless `thing` has just these fields. One whose name ends in "?" may be left out.
---@param what string Such as "a place".
---@param thing any
---@param fields table<string, Rule>
function addition.check(what, thing, fields)
  local names = {}
  for name in pairs(fields) do
    names[#names + 1] = name:gsub("%?$", "")
  end
  table.sort(names)
  local all = table.concat(names, ", ")
  assert(type(thing) == "table", ("%s must have fields: %s"):format(what, all))
  for name in pairs(thing) do
    local is_known = fields[name] or fields[tostring(name) .. "?"]
    assert(is_known, ('%s has no field "%s"; its fields are %s'):format(what, tostring(name), all))
  end
  for _, name in ipairs(names) do
    if thing[name] ~= nil then
      check_value(name, thing[name], fields[name] or fields[name .. "?"])
    elseif fields[name] then
      error(("%s needs its `%s`"):format(what, name))
    end
  end
end

---The rule for a list of one or more things.
---@param name string
---@param rule Rule For each.
---@return Rule
function addition.list_of(name, rule)
  return function(list)
    assert(type(list) == "table" and list[1], ("`%s` must be a list"):format(name))
    for _, value in ipairs(list) do
      check_value(name, value, rule)
    end
  end
end

---The rule for an id that is also a tag.
---@param taken { id: string }[]
---@return Rule
function addition.new_tag(taken)
  return function(id)
    assert(type(id) == "string" and id:find("^%l[%l%d_]*$"), "`id` must be one word, in lower case")
    for _, thing in ipairs(taken) do
      assert(thing.id ~= id, ('"%s" is taken; choose another `id`'):format(id))
    end
  end
end

---@param name string An id, as the adding pack writes it.
---@param adder string
---@return string
function addition.full(name, adder)
  return name:find(":", 1, true) and name or adder .. ":" .. name
end

---Has the host check the stats and items that an effect names, once all the packs have loaded.
---@param effect table
function addition.check_names(effect)
  effect.label = "?"
  dilemma.of("", { effect })
end

---@type table<string, table[]>?
local lists

---Hands a thing to lib/added.lua, whenever that asks.
---@param kind string
---@param thing table
function addition.offer(kind, thing)
  if not lists then
    lists = {}
    ---@param e table
    register.on("thesis:gather", function(_, e)
      for _, it in ipairs(lists[e.kind] or {}) do
        table.insert(e.list, it)
      end
    end)
  end
  lists[kind] = lists[kind] or {}
  table.insert(lists[kind], thing)
end

return addition
