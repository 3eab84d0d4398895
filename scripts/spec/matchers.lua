-- The built-in matchers. Each takes what the spec gives it, and gives the test of a value.

local compare = require("spec.compare")
local failure = require("spec.failure")
local inspect = require("spec.inspect")
local kinds = require("spec.kinds")

---@alias spec.Fits fun(value: any): any

---@type table<string, fun(...: any): spec.Fits>
local matchers = {}

for name, kind in pairs(kinds) do
  ---@return spec.Fits
  matchers[name] = function()
    return kind.fits
  end
end

---@param name string
---@param ... any
---@return any first
local function need_one(name, ...)
  if select("#", ...) == 0 then
    error("match." .. name .. " needs a value to compare with", 0)
  end
  return (...)
end

---@param ... any
---@return spec.Fits
function matchers.equal(...)
  local expected = need_one("equal", ...)
  return function(value)
    return value == expected
  end
end

---@param ... any
---@return spec.Fits
function matchers.same(...)
  local expected = need_one("same", ...)
  return function(value)
    return compare.same(expected, value)
  end
end

---@param ... any
---@return spec.Fits
function matchers.ref(...)
  local expected = need_one("ref", ...)
  return function(value)
    return rawequal(value, expected)
  end
end

---@param expected any
---@param tolerance any
---@return spec.Fits
function matchers.near(expected, tolerance)
  local centre, reach = tonumber(expected), tonumber(tolerance)
  if not centre or not reach then
    failure.misuse("match.near", "a number and a tolerance", centre and tolerance or expected)
  end
  return function(value)
    local number = tonumber(value)
    return number and number >= centre - reach and number <= centre + reach
  end
end

---@param pattern any
---@param start any
---@param plain? boolean
---@return spec.Fits
function matchers.matches(pattern, start, plain)
  if type(pattern) ~= "string" then
    failure.misuse("match.matches", "a pattern", pattern)
  elseif start ~= nil and not tonumber(start) then
    failure.misuse("match.matches", "a number to start at", start)
  end
  return function(value)
    local text = inspect.as_text(value)
    return text and text:find(pattern, start, plain)
  end
end

---@param deep? boolean
---@return spec.Fits
function matchers.unique(deep)
  return function(value)
    return type(value) == "table" and compare.repeated(value, deep) == nil
  end
end

---Adds a matcher that counts how many of its arguments a value fits.
---@param name string
---@param is_enough fun(fitting: integer, all: integer): boolean
local function add_count(name, is_enough)
  ---@param ... any Matchers, or plain values.
  ---@return spec.Fits
  matchers[name] = function(...)
    need_one(name, ...)
    local given = table.pack(...)
    return function(value)
      local fitting = 0
      for i = 1, given.n do
        fitting = fitting + (compare.fits(given[i], value) and 1 or 0)
      end
      return is_enough(fitting, given.n)
    end
  end
end

add_count("all_of", function(fitting, all)
  return fitting == all
end)
add_count("any_of", function(fitting)
  return fitting > 0
end)
add_count("none_of", function(fitting)
  return fitting == 0
end)

matchers.equals = matchers.equal
matchers.match = matchers.matches

return matchers
