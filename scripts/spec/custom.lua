-- A spec's own assertions, modifiers and matchers, which `assert:register` takes in busted's form.

local inspect = require("spec.inspect")
local say = require("spec.say")

local custom = {}

-- Busted passes an error level to these functions. Our errors have no position, so it is always 1.
local LEVEL = 1

---Turns each argument into the text that a message shows, but for those marked in `nofmt`.
---@param arguments table
---@return table arguments
function custom.format(arguments)
  for i = 1, arguments.n or #arguments do
    if not (arguments.nofmt and arguments.nofmt[i]) then
      arguments[i] = inspect.value(arguments[i])
    end
  end
  return arguments
end

---The chain as a spec's function sees it, with whatever its modifiers have left there.
---@param chain spec.Chain
---@return table
local function state_of(chain)
  local state = {}
  for key, value in pairs(chain.notes or {}) do
    state[key] = value
  end
  state.mod, state.failure_message, state.payload =
    chain.wanted, chain.message, chain.spy or state.payload
  return state
end

---@param name string
---@param holds fun(state: table, arguments: table, level: integer): any, any[]?
---@param positive? string The key of the message for when it should hold, and doesn't.
---@param negative? string The key of the message for when it shouldn't hold, and does.
---@return spec.Meaning
function custom.assertion(name, holds, positive, negative)
  ---@param chain spec.Chain
  ---@param ... any
  ---@return any ...
  local function check(chain, ...)
    local state, arguments = state_of(chain), table.pack(...)
    local verdict, results = holds(state, arguments, LEVEL)
    if (not verdict) == state.mod then
      local plain = name .. " fails on " .. inspect.values(arguments)
      local usual = say(state.mod and positive or negative, custom.format(arguments))
      error(chain.message or state.failure_message or usual or plain, 0)
    elseif type(results) == "table" then
      return unpack(results, 1, rawget(results, "n") or #results)
    end
    return ...
  end
  return { check = check }
end

---@param _ string
---@param modify fun(state: table, arguments: table, level: integer)
---@return spec.Meaning
function custom.modifier(_, modify)
  ---@param chain spec.Chain
  ---@param ... any
  local function carry(chain, ...)
    local state = state_of(chain)
    modify(state, table.pack(...), LEVEL)
    chain.wanted, chain.message, chain.notes = state.mod, state.failure_message, state
  end
  return { carry = carry }
end

---@param _ string
---@param make fun(state: table, arguments: table, level: integer): spec.Fits
---@return fun(...: any): spec.Fits
function custom.matcher(_, make)
  return function(...)
    return make({ mod = true }, table.pack(...), LEVEL)
  end
end

return custom
