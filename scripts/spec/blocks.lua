-- `describe`, `it` and the hooks. They only note what a block holds: as in busted, the body of a
-- nested block runs in its turn, after the setup and the tests that come before it.

local failure = require("spec.failure")
local inspect = require("spec.inspect")

---@class spec.Block
---@field name string The full name, with those of the blocks round it.
---@field body? function
---@field parent? spec.Block
---@field children (spec.Block|spec.Test)[]
---@field hooks table<string, function[]>

---@class spec.Test
---@field name string
---@field body? function
---@field pending boolean

---@class spec.File
---@field block? spec.Block The block whose body is running; nil in a test or a hook.
---@field finalizers function[] What the running step has given to `finally`.

-- Each hook's name in a spec, and the list that it joins.
local HOOKS = {
  before_each = "before_each",
  after_each = "after_each",
  setup = "setup",
  teardown = "teardown",
  strict_setup = "setup",
  strict_teardown = "teardown",
  lazy_setup = "lazy_setup",
  lazy_teardown = "lazy_teardown",
}

---@param word string
---@param body any
---@return function body
local function need_function(word, body)
  if not inspect.is_callable(body) then
    failure.misuse(word, "a function", body)
  end
  return body
end

---@param parent? spec.Block
---@return spec.Block
local function new_block(parent)
  local hooks = {}
  for _, list in pairs(HOOKS) do
    hooks[list] = {}
  end
  return { name = "", parent = parent, children = {}, hooks = hooks }
end

---@return table<string, any> globals
---@return spec.File
return function()
  local file = { block = new_block(), finalizers = {} }
  local globals = {}

  ---@param word string
  ---@return spec.Block
  local function open_block(word)
    if not file.block then
      error(word .. " can't be called from a test or a hook; move it out to a describe", 0)
    end
    return file.block
  end

  ---Adds a block or a test. The name is optional, and the body may follow: `it "adds" (body)`.
  ---@param word string
  ---@param child table
  ---@param name any
  ---@param body any
  ---@return fun(body: function) give_body
  local function add(word, child, name, body)
    local block = open_block(word)
    if type(name) == "function" and body == nil then
      name, body = nil, name
    end
    name = name == nil and "(unnamed)" or inspect.text(name)
    child.name = block.name == "" and name or block.name .. " " .. name
    ---@param given any
    local function give_body(given)
      child.body = need_function(word, given)
    end
    if body ~= nil then
      give_body(body)
    end
    -- The whole tree is kept until the file ends, so the memory limit stops endless blocks.
    table.insert(block.children, child)
    return give_body
  end

  -- `insulate` and `expose` are plain blocks: released specs may keep the globals set in them.
  for _, word in ipairs { "describe", "context", "insulate", "expose" } do
    ---@param name any
    ---@param body any
    ---@return function
    globals[word] = function(name, body)
      return add(word, new_block(file.block), name, body)
    end
  end

  for _, word in ipairs { "it", "test", "spec" } do
    ---@param name any
    ---@param body any A test without one is pending.
    ---@return function
    globals[word] = function(name, body)
      return add(word, { pending = false }, name, body)
    end
  end

  ---@param name any In a running test, the reason.
  ---@param body any
  ---@return function
  function globals.pending(name, body)
    if not file.block then
      -- No ordinary message starts with a control byte, so the host can tell this from a failure.
      error("\1pending:" .. (name == nil and "" or inspect.text(name)), 0)
    end
    return add("pending", { pending = true }, name, type(body) == "function" and body or nil)
  end

  ---@param body any
  function globals.finally(body)
    if file.block then
      error("finally belongs inside a test; in a describe, use after_each or teardown", 0)
    end
    table.insert(file.finalizers, need_function("finally", body))
  end

  for word, list in pairs(HOOKS) do
    ---@param label any Busted allows a hook a name, which it doesn't use.
    ---@param body any
    globals[word] = function(label, body)
      table.insert(open_block(word).hooks[list], need_function(word, body or label))
    end
  end

  return globals, file
end
