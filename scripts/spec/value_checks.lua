-- The assertions about values. Each takes its chain, and then the spec's arguments.

local compare = require("spec.compare")
local failure = require("spec.failure")
local inspect = require("spec.inspect")
local kinds = require("spec.kinds")

local show = inspect.value

---@type table<string, function>
local checks = {}

---@param name string
---@param count integer
local function need_two(name, count)
  if count < 2 then
    error(("%s needs two values, the expected one first; got %d"):format(name, count), 0)
  end
end

---@param chain spec.Chain
---@param ... any The expected value, the real one, and a message.
---@return any ...
function checks.same(chain, ...)
  need_two("same", select("#", ...))
  local expected, got, message = ...
  if compare.same(expected, got) ~= chain.wanted then
    failure.raise(chain, message, show(expected), show(got) .. compare.explain(expected, got))
  end
  return ...
end

---@param chain spec.Chain
---@param ... any The expected value, the real one, and a message.
---@return any ...
function checks.equal(chain, ...)
  need_two("equal", select("#", ...))
  local expected, got, message = ...
  if (expected == got) ~= chain.wanted then
    local note = compare.explain(expected, got)
    if chain.wanted and compare.same(expected, got) then
      note = "\nThese are two tables with the same contents; `same` compares contents."
    end
    failure.raise(chain, message, show(expected), show(got) .. note)
  end
  return ...
end

---@param value any
---@return number
local function number_for_near(value)
  local number = (type(value) == "number" or type(value) == "string") and tonumber(value)
  if not number then
    failure.misuse("near", "three numbers (expected, got, tolerance)", value)
  end
  return number --[[@as number]]
end

---@param chain spec.Chain
---@param ... any The expected number, the real one, the tolerance, and a message.
---@return any ...
function checks.near(chain, ...)
  local expected, got, tolerance, message = ...
  local centre, value = number_for_near(expected), number_for_near(got)
  local reach = number_for_near(tolerance)
  if (value >= centre - reach and value <= centre + reach) ~= chain.wanted then
    failure.raise(chain, message, ("within %s of %s"):format(show(reach), show(centre)), show(got))
  end
  return ...
end

---Searches text as `matches` and `error_matches` do.
---@param text string
---@param pattern string
---@param ... any The start, and whether the search is plain, with a message anywhere among them.
---@return any[] captures Empty if nothing matches.
---@return string wording What was looked for.
---@return any message
local function search_text(text, pattern, ...)
  local options, message = table.pack(...), nil
  for i = 1, options.n do
    if options[i] and options[i] ~= true and not tonumber(options[i]) then
      message = options[i]
      table.move(options, i + 1, options.n + 1, i)
      break
    end
  end
  local start, plain = tonumber(options[1]), options[2]
  if not start and options[1] and options[1] ~= true then
    failure.misuse("matches", "a number to start at", options[1])
  end
  if plain then
    return { text:find(pattern, start, true) and pattern }, "containing ", message
  end
  return { text:match(pattern, start) }, "matching ", message
end

---@param chain spec.Chain
---@param pattern any
---@param got any
---@param ... any See `search_text`.
---@return any ... The captures.
function checks.matches(chain, pattern, got, ...)
  if type(pattern) ~= "string" then
    failure.misuse("matches", "a pattern first", pattern)
  end
  local text = inspect.as_text(got)
  if not text then
    return failure.misuse("matches", "text to search", got)
  end
  local captures, wording, message = search_text(text, pattern, ...)
  if (captures[1] ~= nil) ~= chain.wanted then
    failure.raise(chain, message, "text " .. wording .. show(pattern), show(text))
  end
  return unpack(captures)
end

---@param chain spec.Chain
---@param ... any A table; whether to compare by contents, and a message, in either order.
---@return any ...
function checks.unique(chain, ...)
  local list, deep, message = ...
  if type(list) ~= "table" then
    failure.misuse("unique", "a table", list)
  end
  if type(deep) == "string" then
    deep, message = message == true, deep
  end
  local repeated = compare.repeated(list, deep)
  if (repeated == nil) ~= chain.wanted then
    local note = chain.wanted and "\nRepeated: " .. show(list[repeated]) or ""
    failure.raise(chain, message, "all different values", show(list) .. note)
  end
  return ...
end

---@param list table
---@return number
local function last_index(list)
  local last = 0
  for key in pairs(list) do
    if type(key) == "number" and key > last and key % 1 == 0 then
      last = key
    end
  end
  return last
end

---@param chain spec.Chain
---@param length any Up to the last index if left out.
---@return integer? hole The first one.
function checks.holes(chain, length)
  local list = chain.array
  if not list then
    error("'holes' needs a list: write assert.array(list).has.no.holes()", 0)
  elseif length ~= nil and type(length) ~= "number" then
    failure.misuse("holes", "the list's length", length)
  end
  local hole
  for i = 1, length or last_index(list) do
    if list[i] == nil then
      hole = i
      break
    end
  end
  if (hole ~= nil) ~= chain.wanted then
    local note = hole and "\nThe first is at " .. hole .. "." or ""
    failure.raise(chain, nil, "a list with holes", show(list) .. note)
  end
  return hole
end

---@param chain spec.Chain
---@param ... any How many values there should be, and then the values.
---@return any ...
function checks.returned_arguments(chain, ...)
  local expected, got = tonumber((...)), table.pack(select(2, ...))
  if not expected then
    failure.misuse("returned_arguments", "a number of values first", (...))
  elseif (got.n == expected) ~= chain.wanted then
    local wording = expected == 1 and "1 value" or expected .. " values"
    failure.raise(chain, nil, wording, got.n .. " " .. inspect.values(got))
  end
  return ...
end

---Calls a function that may fail.
---@param name string
---@param body any
---@return boolean failed
---@return any problem
local function attempt(name, body)
  if not inspect.is_callable(body) then
    failure.misuse(name, "a function to call", body)
  end
  local ok, problem = pcall(body)
  if ok then
    return false, nil
  end
  -- The host's own errors are objects, which a spec can only know by their text.
  return true, type(problem) == "userdata" and tostring(problem) or problem
end

---@param problem any
---@return any
local function without_position(problem)
  return type(problem) == "string" and (problem:gsub("^[^\n]-:%d+: ", "", 1)) or problem
end

---@param chain spec.Chain
---@param body any
---@param ... any The whole error, less its file and line, or nil for any error; and a message.
---@return any problem
---@return any ...
function checks.error(chain, body, ...)
  local expected, message = ...
  local failed, raised = attempt("has_error", body)
  local problem, fits = without_position(raised), failed
  if failed and (type(expected) == "string" or type(expected) == "number") then
    fits = inspect.as_text(problem) == tostring(expected)
    problem = fits and type(expected) == "string" and expected or problem
  elseif failed and expected ~= nil then
    fits = compare.same(expected, problem)
  end
  if fits ~= chain.wanted then
    local wording = expected == nil and "an error" or "the error " .. show(expected)
    failure.raise(chain, message, wording, failed and "the error " .. show(raised) or "no error")
  end
  return problem, ...
end

---@param chain spec.Chain
---@param body any
---@param ... any The pattern, and then see `search_text`.
---@return any first The first capture; or with none, the error.
---@return any ... The other captures, or else these arguments.
function checks.error_matches(chain, body, ...)
  local pattern = ...
  if pattern == nil then
    return checks.error(chain, body)
  elseif type(pattern) ~= "string" then
    failure.misuse("error_matches", "a pattern after the function", pattern)
  end
  local failed, raised = attempt("error_matches", body)
  local problem = without_position(raised)
  local text = type(problem) == "boolean" and tostring(problem) or inspect.as_text(problem)
  local captures, wording, message = search_text(text or "", ...)
  local fits = text ~= nil and captures[1] ~= nil
  if fits ~= chain.wanted then
    local got = failed and "the error " .. show(raised) or "no error"
    failure.raise(chain, message, "an error " .. wording .. show(pattern), got)
  elseif not fits then
    return text or problem, ...
  end
  return unpack(captures)
end

for name, kind in pairs(kinds) do
  ---@param chain spec.Chain
  ---@param ... any The value, and a message.
  ---@return any ...
  checks[name] = function(chain, ...)
    local value, message = ...
    if kind.fits(value) ~= chain.wanted then
      failure.raise(chain, message, kind.wording, show(value))
    end
    return ...
  end
end

checks.equals = checks.equal
checks.match = checks.matches
checks.errors = checks.error
checks.error_match = checks.error_matches
checks.match_error = checks.error_matches
checks.matches_error = checks.error_matches

return checks
