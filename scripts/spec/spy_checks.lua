-- The assertions that follow `assert.spy(s)` or `assert.stub(s)`.

local failure = require("spec.failure")
local inspect = require("spec.inspect")
local match = require("spec.match")

local MAX_SHOWN = 5

---@type table<string, function>
local checks = {}

---@param count number
---@return string
local function calls(count)
  return count == 1 and "1 call" or count .. " calls"
end

---Adds an assertion that the number of calls is from `count + low` to `count + high`.
---@param name string
---@param wording string
---@param low number
---@param high number
local function add_count(name, wording, low, high)
  ---@param chain spec.Chain
  ---@param count any
  ---@param message any
  checks[name] = function(chain, count, message)
    if type(count) ~= "number" then
      failure.misuse(name, "a number of calls", count)
    end
    local made = #chain.spy.calls
    if (made >= count + low and made <= count + high) ~= chain.wanted then
      failure.raise(chain, message, wording .. calls(count), calls(made))
    end
  end
end

add_count("called", "", 0, 0)
add_count("called_at_least", "at least ", 0, math.huge)
add_count("called_at_most", "at most ", -math.huge, 0)
add_count("called_more_than", "more than ", 1, math.huge)
add_count("called_less_than", "fewer than ", -math.huge, -1)

local called_exactly = checks.called

---@param chain spec.Chain
---@param count any Nil means at least one call.
---@param message any
function checks.called(chain, count, message)
  local made = #chain.spy.calls
  if count ~= nil then
    called_exactly(chain, count, message)
  elseif (made > 0) ~= chain.wanted then
    failure.raise(chain, message, "called", calls(made))
  end
end

---Adds an assertion that one of a spy's records fits the values given.
---@param name string
---@param field "calls"|"returnvals"
---@param wording string
local function add_search(name, field, wording)
  ---@param chain spec.Chain
  ---@param ... any
  checks[name] = function(chain, ...)
    local expected, records = table.pack(...), chain.spy[field]
    local found = match.find(expected, records)
    if (found ~= nil) == chain.wanted then
      return
    end
    local shown = {}
    for i, record in ipairs(found and { found } or records) do
      if i > MAX_SHOWN then
        shown[i] = ("and %d more"):format(#records - MAX_SHOWN)
        break
      end
      shown[i] = inspect.values(record.vals)
    end
    local got = #shown == 0 and calls(0) or table.concat(shown, ", ")
    failure.raise(chain, nil, wording .. inspect.values(expected), got)
  end
end

add_search("called_with", "calls", "called with ")
add_search("returned_with", "returnvals", "returned with ")

return checks
