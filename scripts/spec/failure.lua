-- Raises the errors of assertions. They have no position, since the host adds the spec's own line.

local inspect = require("spec.inspect")

local failure = {}

---What the words before an assertion have asked for.
---@class spec.Chain
---@field wanted boolean False after a negation.
---@field message? any From `message(text)`.
---@field spy? spec.Spy From `spy(s)` or `stub(s)`.
---@field array? table From `array(list)`.
---@field notes? table What a spec's own modifiers have left for its own assertions.

---Fails an assertion.
---@param chain spec.Chain
---@param message any The spec's own message, if it gave one.
---@param expected string What passes without a negation.
---@param got string
function failure.raise(chain, message, expected, got)
  local text = "Expected: " .. (chain.wanted and "" or "not ") .. expected .. "\nGot: " .. got
  if message == nil then
    message = chain.message
  end
  error(message == nil and text or inspect.text(message) .. "\n" .. text, 0)
end

---Raises the error for a wrong argument. It fails under a negation too, so a slip can't pass.
---@param name string
---@param needed string
---@param got any
function failure.misuse(name, needed, got)
  error(("%s needs %s, got %s"):format(name, needed, inspect.value(got)), 0)
end

return failure
