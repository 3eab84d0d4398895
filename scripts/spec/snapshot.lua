-- `assert:snapshot()`: reverting one undoes the spies, formatters and parameters made since.

local snapshot = {}

---@class spec.Snapshot
---@field formatters (fun(value: any): string?)[] The latest first.
---@field parameters table<any, { value: any }> Boxed, so that nil can hide an earlier value.
---@field spies spec.Spy[]
---@field previous? spec.Snapshot
---@field next? spec.Snapshot
local Snapshot = {}
Snapshot.__index = Snapshot

---@type spec.Snapshot
local current

---@return spec.Snapshot
function snapshot.take()
  local new = { formatters = {}, parameters = {}, spies = {}, previous = current }
  if current then
    current.next = new
  end
  current = setmetatable(new, Snapshot)
  return current
end

---Reverts any later snapshot too.
function Snapshot:revert()
  local previous = self.previous
  if not previous or previous.next ~= self then
    error("this snapshot has been reverted already", 0)
  elseif self.next then
    self.next:revert()
  end
  while #self.spies > 0 do
    table.remove(self.spies):revert()
  end
  current, previous.next = previous, nil
end

Snapshot.__call = Snapshot.revert

---@param spy spec.Spy
function snapshot.add_spy(spy)
  -- The first snapshot is never reverted, and would only keep every spy alive.
  if current.previous then
    table.insert(current.spies, spy)
  end
end

---@param formatter fun(value: any): string?
function snapshot.add_formatter(formatter)
  table.insert(current.formatters, 1, formatter)
end

---@param formatter function
function snapshot.remove_formatter(formatter)
  local level = current ---@type spec.Snapshot?
  while level do
    for i = #level.formatters, 1, -1 do
      if level.formatters[i] == formatter then
        table.remove(level.formatters, i)
      end
    end
    level = level.previous
  end
end

---A value's text from the latest of the spec's own formatters that accepts it, or nil.
---@param value any
---@return string?
function snapshot.format(value)
  local level = current ---@type spec.Snapshot?
  while level do
    for _, formatter in ipairs(level.formatters) do
      local text = formatter(value)
      if text ~= nil then
        return text
      end
    end
    level = level.previous
  end
  return nil
end

---Only a spec's own formatters read parameters: our messages have a shape of their own.
---@param name any
---@param value any
function snapshot.set_parameter(name, value)
  current.parameters[name] = { value = value }
end

---@param name any
---@return any
function snapshot.get_parameter(name)
  local level = current ---@type spec.Snapshot?
  while level and not level.parameters[name] do
    level = level.previous
  end
  return level and level.parameters[name].value
end

snapshot.take()

return snapshot
