-- Stubs: spies that give set answers in place of calling the real function.

local failure = require("spec.failure")
local inspect = require("spec.inspect")
local match = require("spec.match")
local spy = require("spec.spy")

local stub = { is_stub = spy.is_spy }

---@class spec.Rule
---@field arguments? spec.Values The calls that it is for; the default rule has none.
---@field answer function

---@param ... any
---@return function
local function giving(...)
  local values = table.pack(...)
  ---@return any ...
  return function()
    return unpack(values, 1, values.n)
  end
end

---The `returns` and `invokes` that set a rule's answer. Both give the stub, for chaining.
---@param target spec.Spy
---@param rule spec.Rule
---@return { returns: function, invokes: function }
local function setters(target, rule)
  return {
    ---@param ... any
    ---@return spec.Spy
    returns = function(...)
      rule.answer = giving(...)
      return target
    end,
    ---@param callback any
    ---@return spec.Spy
    invokes = function(callback)
      if not inspect.is_callable(callback) then
        failure.misuse("invokes", "a function", callback)
      end
      rule.answer = callback
      return target
    end,
  }
end

---@param owner any If this and `key` are both nil, the stub replaces nothing.
---@param key any
---@param ... any What it returns, or one function to call.
---@return spec.Spy
function stub.new(owner, key, ...)
  if owner == nil and key == nil then
    owner, key = {}, ""
  elseif type(owner) ~= "table" or key == nil then
    failure.misuse("stub", "a table and a key", owner)
  elseif owner[key] ~= nil and not inspect.is_callable(owner[key]) then
    failure.misuse("stub", "a function at " .. inspect.key(key), owner[key])
  end
  local invokes = select("#", ...) == 1 and inspect.is_callable((...))
  local default, rules = { answer = invokes and (...) or giving(...) }, {}

  ---@param ... any
  ---@return any ...
  local function answer(...)
    local values = table.pack(...)
    for _, rule in ipairs(rules) do
      if match.fits(rule.arguments, { vals = values, refs = values }) then
        return rule.answer(...)
      end
    end
    return default.answer(...)
  end

  ---@class spec.Stub: spec.Spy
  local new = inspect.label(spy.install(owner, key, answer), "<stub>")
  new.by_default = setters(new, default)
  new.returns, new.invokes = new.by_default.returns, new.by_default.invokes

  ---@param ... any
  ---@return { returns: function, invokes: function }
  function new.on_call_with(...)
    rules[#rules + 1] = { arguments = spy.copy_values(...), answer = giving() }
    return setters(new, rules[#rules])
  end

  return new
end

return setmetatable(stub, {
  ---@param _ table
  ---@param ... any
  ---@return spec.Spy
  __call = function(_, ...)
    return stub.new(...)
  end,
})
