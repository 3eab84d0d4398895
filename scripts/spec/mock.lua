-- Mocks: a table with every function in it, at any depth, replaced by a spy or a stub.

local spy = require("spec.spy")
local stub = require("spec.stub")

local mock = {}

---Calls `visit` with the place of each function and spy.
---@param owner any
---@param visit fun(owner: table, key: any, value: any)
---@param seen table<table, boolean>
local function walk(owner, visit, seen)
  if type(owner) ~= "table" or seen[owner] or spy.is_spy(owner) then
    return
  end
  seen[owner] = true
  for key, value in next, owner do
    if type(value) == "function" or spy.is_spy(value) then
      visit(owner, key, value)
    else
      walk(value, visit, seen)
    end
  end
end

---@param target any
---@param stubs? boolean Whether the real functions are left uncalled.
---@param answer? any What each stub returns, or a function that it calls.
---@return any target
function mock.new(target, stubs, answer)
  ---@param owner? table
  ---@param key any
  ---@return spec.Spy
  local function new_stub(owner, key)
    return answer == nil and stub.new(owner, key) or stub.new(owner, key, answer)
  end
  if type(target) == "function" then
    return stubs and new_stub() or spy.new(target)
  end
  ---@param owner table
  ---@param key any
  ---@param value any
  local function replace(owner, key, value)
    if not spy.is_spy(value) then
      (stubs and new_stub or spy.on)(owner, key)
    end
  end
  walk(target, replace, {})
  return target
end

for _, method in ipairs { "revert", "clear" } do
  ---@param _ any
  ---@param value any
  local function apply(_, _, value)
    if spy.is_spy(value) then
      value[method](value)
    end
  end
  ---@param target any
  ---@return any target
  mock[method] = function(target)
    if spy.is_spy(target) then
      return target[method](target)
    end
    walk(target, apply, {})
    return target
  end
end

return setmetatable(mock, {
  ---@param _ table
  ---@param ... any
  ---@return any
  __call = function(_, ...)
    return mock.new(...)
  end,
})
