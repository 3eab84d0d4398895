-- A spec's own assertions, added as in busted: `say:set(key, text)` and `assert:register(...)`.

local inspect = require("spec.inspect")
local words = require("spec.words")

local custom = { checks = {}, say = {} }

local messages = {}

---@param _ table
---@param key string
---@param text string Each `%s` stands for an argument of the assertion.
function custom.say.set(_, key, text)
  messages[key] = text
end

---@param text string
---@param arguments any[]
---@return string
local function fill(text, arguments)
  local used = 0
  ---@return string
  local function next_argument()
    used = used + 1
    return inspect.value(arguments[used])
  end
  return (text:gsub("%%s", next_argument))
end

---@param _ table
---@param kind string
---@param name string
---@param holds fun(state: table, arguments: any[]): any
---@param positive? string The key of the message for when it should hold, and doesn't.
---@param negative? string The same for when it shouldn't, and does.
function custom.register(_, kind, name, holds, positive, negative)
  if kind ~= "assertion" then
    error('assert:register takes only the kind "assertion"', 0)
  end
  ---@param chain spec.Chain
  ---@param ... any
  ---@return any ...
  local function check(chain, ...)
    local state, arguments = { mod = chain.wanted }, { n = select("#", ...), ... }
    if (not holds(state, arguments)) == chain.wanted then
      local text = messages[chain.wanted and positive or negative]
      local usual = text and fill(text, arguments)
        or name .. " fails on " .. inspect.values(arguments)
      error(chain.message or state.failure_message or usual, 0)
    end
    return ...
  end
  custom.checks[words.parse(name).name] = check
end

return custom
