-- The `assert` of specs: Lua's own when called, and the start of a chain of words when indexed.

local custom = require("spec.custom")
local failure = require("spec.failure")
local inspect = require("spec.inspect")
local spy = require("spec.spy")
local spy_checks = require("spec.spy_checks")
local value_checks = require("spec.value_checks")
local words = require("spec.words")

---@type fun(chain: spec.Chain): table
local new_link

---The words that take an argument and let the chain go on.
---@type table<string, function>
local carriers = {}

---@param chain spec.Chain
---@param message any
---@return table
function carriers.message(chain, message)
  return new_link { wanted = chain.wanted, spy = chain.spy, message = message }
end

---@param chain spec.Chain
---@param target any
---@param message any
---@return table
function carriers.spy(chain, target, message)
  if not spy.is_spy(target) then
    failure.misuse("assert.spy", "a spy or a stub", target)
  end
  return new_link { wanted = chain.wanted, spy = target, message = message or chain.message }
end

carriers.stub = carriers.spy

---@param chain spec.Chain
---@param key string
---@return table|function
local function follow(chain, key)
  local word = words.parse(key)
  if word.negates then
    chain = { wanted = not chain.wanted, spy = chain.spy, message = chain.message }
  end
  if word.name == "" then
    return new_link(chain)
  end

  local checks = chain.spy and spy_checks or value_checks
  local check = custom.checks[word.name] or checks[word.name] or carriers[word.name]
  if not check then
    if spy_checks[word.name] then
      error(("'%s' needs a spy: write assert.spy(s).was.%s(...)"):format(key, word.name), 0)
    end
    local known = {}
    for _, name in ipairs(inspect.keys(checks, carriers)) do
      known[name] = true
    end
    words.unknown("assertion", key, known)
  end
  ---@param ... any
  ---@return any ...
  return function(...)
    return check(chain, ...)
  end
end

-- Where a link keeps its chain: a key that no word can be.
local CHAIN = {}

---Each link keeps what it has resolved, so a chain used again costs only plain table reads.
---@param link table
---@param key any
---@return table|function|nil
local function index(link, key)
  if type(key) ~= "string" then
    return nil
  end
  local next_link = follow(link[CHAIN], key)
  rawset(link, key, next_link)
  return next_link
end

local Link = { __index = index }

---@return nil
function Link.__call()
  error("this chain names no assertion; end it with one, as in assert.is_not.equal(a, b)", 0)
end

---@param chain spec.Chain
---@return table
function new_link(chain)
  return setmetatable({ [CHAIN] = chain }, Link)
end

local Root = { __index = index }

---@param _ table
---@param ... any A value, and the error to raise if it is false or nil.
---@return any ...
function Root.__call(_, ...)
  local value, problem = ...
  if not value then
    error(problem == nil and "assertion failed!" or problem, 0)
  end
  return ...
end

---Busted's parameters only shape its messages, and ours have a shape of their own.
---@return nil
local function set_parameter() end

---@return table
return function()
  local root = { register = custom.register, set_parameter = set_parameter }
  root[CHAIN] = { wanted = true }
  return setmetatable(root, Root)
end
