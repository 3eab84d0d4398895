-- The `assert` of specs: Lua's own when called, and the start of a chain of words when indexed.

local custom = require("spec.custom")
local failure = require("spec.failure")
local match = require("spec.match")
local snapshot = require("spec.snapshot")
local spy = require("spec.spy")
local spy_checks = require("spec.spy_checks")
local value_checks = require("spec.value_checks")
local words = require("spec.words")

---What a word does. It has either `check` or `carry`.
---@class spec.Meaning
---@field check? fun(chain: spec.Chain, ...: any): any Ends the chain with an assertion.
---@field carry? fun(chain: spec.Chain, ...: any) Notes its arguments, and lets the chain go on.

---@type table<string, spec.Meaning>
local built_in = { array = {}, message = {}, spy = {} }

---@param chain spec.Chain
---@param list any
function built_in.array.carry(chain, list)
  if type(list) ~= "table" or chain.array then
    failure.misuse("assert.array", "one table", list)
  end
  chain.array = list
end

---@param chain spec.Chain
---@param message any
function built_in.message.carry(chain, message)
  chain.message = message
end

---@param chain spec.Chain
---@param target any
---@param message any
function built_in.spy.carry(chain, target, message)
  if not spy.is_spy(target) then
    failure.misuse("assert.spy", "a spy or a stub", target)
  end
  chain.spy, chain.message = target, message or chain.message
end

built_in.stub = built_in.spy

for _, checks in ipairs { value_checks, spy_checks } do
  for name, check in pairs(checks) do
    built_in[name] = { check = check }
  end
end

local vocabulary = words.vocabulary("assertion", built_in)

---Makes the table that a chain's next word is looked up in.
---@param before spec.Chain What the calls so far have asked for.
---@return table
local function new_link(before)
  ---@param phrase spec.Phrase
  ---@param key string
  local function vet(phrase, key)
    local name = phrase.names[#phrase.names]
    if phrase.rest or not name or vocabulary:meaning(name) ~= built_in[name] then
      return
    elseif spy_checks[name] and not before.spy then
      error(("'%s' needs a spy: write assert.spy(s).was.%s(...)"):format(key, name), 0)
    elseif value_checks[name] and before.spy then
      error(("'%s' is no assertion about a spy; write assert.%s(...)"):format(key, key), 0)
    end
  end

  ---@param phrase spec.Phrase
  ---@return spec.Chain
  local function chain_for(phrase)
    return {
      wanted = before.wanted ~= phrase.negates,
      message = before.message,
      spy = before.spy,
      array = before.array,
      notes = before.notes,
    }
  end

  ---Carries out the words in turn. The last takes the arguments, unless there is an assertion.
  ---@param phrase spec.Phrase
  ---@param ... any
  ---@return any ...
  local function finish(phrase, ...)
    local chain, check = chain_for(phrase), nil
    for i, name in ipairs(phrase.names) do
      local meaning = vocabulary:meaning(name)
      if meaning.check then
        check = meaning.check
      elseif i == #phrase.names and not check then
        meaning.carry(chain, ...)
        return new_link(chain)
      else
        meaning.carry(chain)
      end
    end
    if not check then
      error("this chain names no assertion; end it with one, as in assert.is_not.equal(a, b)", 0)
    end
    return check(chain, ...)
  end

  ---A plain assertion is called directly, since specs make many within one test's budget.
  ---@param phrase spec.Phrase
  ---@return function
  ---@return spec.Chain|spec.Phrase
  local function resolve(phrase)
    local check = #phrase.names == 1 and vocabulary:meaning(phrase.names[1]).check
    if check then
      return check, chain_for(phrase)
    end
    return finish, phrase
  end

  return vocabulary:link(resolve, vet)
end

-- The metatable of what `assert:level` gives. Levels are ignored: a failure names the spec's line.
local Level = {}

-- The methods of `assert`, such as `assert:snapshot()`. They are not passed `self`.
local methods = {
  snapshot = snapshot.take,
  add_formatter = snapshot.add_formatter,
  remove_formatter = snapshot.remove_formatter,
  get_parameter = snapshot.get_parameter,
  set_parameter = snapshot.set_parameter,
}

---@param kind any
---@return spec.Vocabulary
local function vocabulary_of(kind)
  if kind ~= "assertion" and kind ~= "modifier" and kind ~= "matcher" then
    failure.misuse("assert:register", '"assertion", "modifier" or "matcher"', kind)
  end
  return kind == "matcher" and match.vocabulary or vocabulary
end

---@param kind string
---@param name string
---@param ... any A function; for an assertion, also the keys of its two messages.
function methods.register(kind, name, ...)
  vocabulary_of(kind):set(name, custom[kind](name, ...))
end

---@param kind string
---@param name string
function methods.unregister(kind, name)
  vocabulary_of(kind):set(name, nil)
end

methods.format = custom.format

---@param level integer
---@return table
function methods.level(level)
  return setmetatable({ level = level }, Level)
end

---@param level any
---@return integer?
function methods.get_level(level)
  return getmetatable(level) == Level and level.level or nil
end

---@param _ table
---@param ... any A value, and the error to raise if it is false or nil.
---@return any ...
local function plain_assert(_, ...)
  local value, problem = ...
  if not value then
    error(problem == nil and "assertion failed!" or problem, 0)
  end
  return ...
end

---@return table
return function()
  local root = {}
  for name, method in pairs(methods) do
    ---@param _ table
    ---@param ... any
    ---@return any ...
    root[name] = function(_, ...)
      return method(...)
    end
  end
  return setmetatable(root, { __index = new_link { wanted = true }, __call = plain_assert })
end
