-- Matchers such as `match._` and `match.is_string()`, which stand for arguments in `called_with`.

local compare = require("spec.compare")
local inspect = require("spec.inspect")
local kinds = require("spec.kinds")
local words = require("spec.words")

local match = {}

---@class spec.Values
---@field n integer
---@field [integer] any

---@class spec.Matcher
---@field fits fun(value: any): boolean
---@field by_reference boolean Whether it wants the argument itself rather than the spy's copy.
local Matcher = {}

---@param matcher spec.Matcher
---@param value any
---@return boolean
function Matcher.__call(matcher, value)
  return matcher.fits(value)
end

---@param expected any
---@param got any
---@return boolean? verdict Nil unless `expected` is a matcher.
local function judge(expected, got)
  if getmetatable(expected) == Matcher then
    return expected.fits(got)
  end
  return nil
end

---@param value any
---@param ... any Matchers.
---@return integer
local function count_fits(value, ...)
  local count = 0
  for i = 1, select("#", ...) do
    count = count + (compare.same((select(i, ...)), value, judge) and 1 or 0)
  end
  return count
end

---Each takes the value, and then what the spec gave to the matcher.
---@type table<string, function>
local tests = { ref = rawequal }

for name, kind in pairs(kinds) do
  tests[name] = kind.fits
end

---@param value any
---@param expected any
---@return boolean
function tests.equal(value, expected)
  return value == expected
end

---@param value any
---@param expected any
---@return boolean
function tests.same(value, expected)
  return compare.same(expected, value)
end

---@param value any
---@param expected number
---@param tolerance number
---@return boolean
function tests.near(value, expected, tolerance)
  return type(value) == "number" and value >= expected - tolerance and value <= expected + tolerance
end

---@param value any
---@param pattern string
---@param start? integer
---@param plain? boolean
---@return boolean
function tests.matches(value, pattern, start, plain)
  local text = inspect.as_text(value)
  return text ~= nil and text:find(pattern, start, plain) ~= nil
end

---@param value any
---@param ... spec.Matcher
---@return boolean
function tests.all_of(value, ...)
  return count_fits(value, ...) == select("#", ...)
end

---@param value any
---@param ... spec.Matcher
---@return boolean
function tests.any_of(value, ...)
  return count_fits(value, ...) > 0
end

---@param value any
---@param ... spec.Matcher
---@return boolean
function tests.none_of(value, ...)
  return count_fits(value, ...) == 0
end

tests.equals = tests.equal
tests.match = tests.matches

---@return boolean
local function always()
  return true
end

local ANYTHING = inspect.label(setmetatable({ fits = always }, Matcher), "<anything>")

---@param name string
---@param wanted boolean
---@return fun(...: any): spec.Matcher
local function maker(name, wanted)
  local test = tests[name]
  ---@param ... any
  ---@return spec.Matcher
  return function(...)
    local given = { n = select("#", ...), ... }
    local matcher = { by_reference = name == "ref" }
    ---@param value any
    ---@return boolean
    function matcher.fits(value)
      return test(value, unpack(given, 1, given.n)) == wanted
    end
    local label = (wanted and "" or "not ") .. name .. (given.n > 0 and inspect.values(given) or "")
    return inspect.label(setmetatable(matcher, Matcher), "<" .. label .. ">")
  end
end

---@param wanted boolean
---@return table
local function new_link(wanted)
  return setmetatable({ _ = ANYTHING }, {
    ---@param link table
    ---@param key any
    ---@return table|function
    __index = function(link, key)
      local word = words.parse(tostring(key))
      if word.name ~= "" and not tests[word.name] then
        words.unknown("matcher", tostring(key), tests)
      end
      local sense = wanted ~= word.negates
      link[key] = word.name == "" and new_link(sense) or maker(word.name, sense)
      return link[key]
    end,
  })
end

---The `match` of a spec file.
---@return table
function match.new()
  return new_link(true)
end

---@param value any
---@return boolean
function match.is_matcher(value)
  return getmetatable(value) == Matcher
end

---Whether a call had these values. As in busted, a trailing nil counts as an argument.
---@param expected spec.Values
---@param record spec.Record
---@return boolean
function match.fits(expected, record)
  if expected.n ~= record.vals.n then
    return false
  end
  for i = 1, expected.n do
    local by_reference = getmetatable(expected[i]) == Matcher and expected[i].by_reference
    if not compare.same(expected[i], (by_reference and record.refs or record.vals)[i], judge) then
      return false
    end
  end
  return true
end

---@param expected spec.Values
---@param records spec.Record[]
---@return spec.Record?
function match.find(expected, records)
  for _, record in ipairs(records) do
    if match.fits(expected, record) then
      return record
    end
  end
  return nil
end

return match
