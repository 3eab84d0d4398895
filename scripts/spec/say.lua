-- `require("say")`: the texts of a spec's own assertions, by language and key.

local failure = require("spec.failure")

local languages = { en = {} }
local chosen, fallback = "en", "en"

local say = {}

---@param _ table
---@param language string
function say.set_namespace(_, language)
  chosen, languages[language] = language, languages[language] or {}
end

---@param _ table
---@param language string Where to look for a key that the chosen one lacks.
function say.set_fallback(_, language)
  fallback, languages[language] = language, languages[language] or {}
end

---@param _ table
---@param key string
---@param text string Each `%s` stands for a value.
function say.set(_, key, text)
  languages[chosen][key] = text
end

---@param _ table
---@param key any
---@param values any A list, which has an `n` if it ends in nil.
---@return string?
local function fill(_, key, values)
  if values ~= nil and type(values) ~= "table" then
    failure.misuse("say", "a list of values after the key", values)
  end
  local text, used = languages[chosen][key] or languages[fallback][key], 0
  if not text or not values or (values.n or #values) == 0 then
    return text and tostring(text)
  end
  ---@param directive string
  ---@return string
  local function next_value(directive)
    if directive == "%%" then
      return "%"
    end
    used = used + 1
    return directive:format(tostring(values[used]))
  end
  return (tostring(text):gsub("%%[-.%d]*[%%dfgqs]", next_value))
end

return setmetatable(say, { __call = fill, __index = languages })
