-- Spies: stand-ins for a function that call it, and remember each call and what it gave.

local failure = require("spec.failure")
local inspect = require("spec.inspect")
local match = require("spec.match")
local snapshot = require("spec.snapshot")

local spy = {}

---@class spec.Record
---@field vals spec.Values Copies, so that a later change to a table doesn't alter the record.
---@field refs spec.Values The values themselves.

---@class spec.Spy
---@field callback function
---@field calls spec.Record[]
---@field returnvals spec.Record[]
---@field replaced? { owner: table, key: any, value: any }
local Spy = {}
Spy.__index = Spy

---@param value any
---@param copies table<table, table>
---@return any
local function copy(value, copies)
  if type(value) ~= "table" or getmetatable(value) == Spy or match.is_matcher(value) then
    return value
  elseif not copies[value] then
    local twin, meta = {}, getmetatable(value)
    copies[value] = twin
    for key, item in next, value do
      twin[key] = copy(item, copies)
    end
    setmetatable(twin, type(meta) == "table" and meta or nil)
  end
  return copies[value]
end

---The values as they are now, whatever later happens to the tables among them.
---@param ... any
---@return spec.Values
function spy.copy_values(...)
  return copy(table.pack(...), {})
end

---@param records spec.Record[]
---@param ... any
---@return any ...
local function remember(records, ...)
  local refs = table.pack(...)
  records[#records + 1] = { refs = refs, vals = copy(refs, {}) }
  return ...
end

---@param ... any
---@return any ...
function Spy:__call(...)
  remember(self.calls, ...)
  return remember(self.returnvals, self.callback(...))
end

---Forgets the calls so far.
---@return spec.Spy
function Spy:clear()
  self.calls, self.returnvals = {}, {}
  return self
end

---Puts back what the spy replaced, and gives it.
---@return any
function Spy:revert()
  local replaced = self.replaced
  if not replaced then
    return self.callback
  end
  self.replaced = nil
  replaced.owner[replaced.key] = replaced.value
  return replaced.value
end

---@param count? integer Nil means at least one call.
---@param is_right? fun(made: integer, count: integer?): boolean Decides in place of `==`.
---@return boolean
---@return integer made
function Spy:called(count, is_right)
  local made = #self.calls
  if is_right then
    return is_right(made, count), made
  end
  return made == count or (count == nil and made > 0), made
end

---@param records spec.Record[]
---@param values any[]
---@return boolean found
---@return spec.Values? values Those found, or else the latest.
local function search(records, values)
  local found = match.find(table.pack(unpack(values, 1, rawget(values, "n") or #values)), records)
  local record = found or records[#records]
  return found ~= nil, record and record.vals
end

---@param values any[]
---@return boolean
---@return spec.Values?
function Spy:called_with(values)
  return search(self.calls, values)
end

---@param values any[]
---@return boolean
---@return spec.Values?
function Spy:returned_with(values)
  return search(self.returnvals, values)
end

---@return nil
local function nothing() end

---@param callback? any
---@return spec.Spy
function spy.new(callback)
  if callback ~= nil and not inspect.is_callable(callback) then
    failure.misuse("spy.new", "a function", callback)
  end
  local new = setmetatable({ callback = callback or nothing, calls = {}, returnvals = {} }, Spy)
  return inspect.label(new, "<spy>")
end

---Replaces `owner[key]` with a spy that calls `callback`, until it is reverted.
---@param owner table
---@param key any
---@param callback any
---@return spec.Spy
function spy.install(owner, key, callback)
  local new = spy.new(callback)
  -- Raw, so that reverting leaves an inherited method inherited.
  new.replaced = { owner = owner, key = key, value = rawget(owner, key) }
  owner[key] = new
  snapshot.add_spy(new)
  return new
end

---@param owner any
---@param key any
---@return spec.Spy
function spy.on(owner, key)
  if type(owner) ~= "table" then
    failure.misuse("spy.on", "a table and a key", owner)
  elseif owner[key] ~= nil and not inspect.is_callable(owner[key]) then
    failure.misuse("spy.on", "a function at " .. inspect.key(key), owner[key])
  end
  return spy.install(owner, key, owner[key])
end

---@param value any
---@return boolean
function spy.is_spy(value)
  return getmetatable(value) == Spy
end

return setmetatable(spy, {
  ---@param _ table
  ---@param callback? function
  ---@return spec.Spy
  __call = function(_, callback)
    return spy.new(callback)
  end,
})
