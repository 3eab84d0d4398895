-- Matchers such as `match._` and `match.is_string()`, which stand for arguments in `called_with`.

local compare = require("spec.compare")
local inspect = require("spec.inspect")
local matchers = require("spec.matchers")
local words = require("spec.words")

local match = { vocabulary = words.vocabulary("matcher", matchers) }

---@class spec.Values
---@field n integer
---@field [integer] any

---@class spec.Matcher
---@field fits fun(value: any): boolean
---@field by_reference boolean Whether it wants the argument itself rather than the spy's copy.
local Matcher = compare.Matcher

---@param matcher spec.Matcher
---@param value any
---@return boolean
function Matcher.__call(matcher, value)
  return matcher.fits(value)
end

---@return boolean
local function always()
  return true
end

local ANYTHING = inspect.label(setmetatable({ fits = always }, Matcher), "<anything>")

---@param phrase spec.Phrase
---@param ... any
---@return spec.Matcher
local function new_matcher(phrase, ...)
  local name, given = phrase.names[#phrase.names], table.pack(...)
  if not name then
    error("this chain names no matcher; end it with one, as in match.is_not.string()", 0)
  end
  local test, matcher = match.vocabulary:meaning(name)(...), { by_reference = name == "ref" }
  ---@param value any
  ---@return boolean
  function matcher.fits(value)
    return (not test(value)) == phrase.negates
  end
  local label = name .. (given.n > 0 and inspect.values(given) or "")
  label = phrase.negates and "not " .. label or label
  return inspect.label(setmetatable(matcher, Matcher), "<" .. label .. ">")
end

---@param value any
---@return boolean
function match.is_matcher(value)
  return getmetatable(value) == Matcher
end

---@param value any
---@return boolean
local function is_ref_matcher(value)
  return match.is_matcher(value) and value.by_reference == true
end

---The `match` of a spec file.
---@return table
function match.new()
  local root = match.vocabulary:link(function(phrase)
    return new_matcher, phrase
  end)
  root._, root.is_matcher, root.is_ref_matcher = ANYTHING, match.is_matcher, is_ref_matcher
  return root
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
    local got = is_ref_matcher(expected[i]) and record.refs or record.vals
    if not compare.fits(expected[i], got[i]) then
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
