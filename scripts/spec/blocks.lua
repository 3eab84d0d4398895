-- `describe`, `it` and the hooks: they collect a spec file into a tree, and run no test.

local inspect = require("spec.inspect")

---@class spec.Block
---@field name string The full name, with those of the blocks round it.
---@field children (spec.Block|spec.Test)[]
---@field hooks table<string, function[]>

---@class spec.Test
---@field name string
---@field body? function
---@field pending boolean

---@class spec.File
---@field root spec.Block
---@field planned boolean Whether collecting is over, so that any call comes from a running step.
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
local function need_function(word, body)
  if type(body) ~= "function" then
    error(word .. " needs a function, got " .. inspect.value(body), 0)
  end
end

---@return table<string, any> globals
---@return spec.File
return function()
  local block = { name = "", children = {}, hooks = {} }
  local file = { root = block, planned = false, finalizers = {} }
  local globals = {}

  ---@param word string
  local function need_collecting(word)
    if file.planned then
      error(word .. " can't be called from a test or a hook; move it out to a describe", 0)
    end
  end

  ---Reads the arguments of a block or a test, whose name may be left out.
  ---@param name any
  ---@param body any
  ---@return string full_name
  ---@return any body
  local function named(name, body)
    if type(name) == "function" and body == nil then
      name, body = nil, name
    end
    name = name == nil and "(unnamed)" or inspect.text(name)
    return block.name == "" and name or block.name .. " " .. name, body
  end

  ---@param name any
  ---@param body any
  function globals.describe(name, body)
    need_collecting("describe")
    name, body = named(name, body)
    need_function("describe", body)
    local outer = block
    block = { name = name, children = {}, hooks = {} }
    table.insert(outer.children, block)
    body()
    block = outer
  end

  ---@param name any
  ---@param body any A test without one is pending.
  function globals.it(name, body)
    need_collecting("it")
    name, body = named(name, body)
    if body ~= nil then
      need_function("it", body)
    end
    table.insert(block.children, { name = name, body = body, pending = body == nil })
  end

  ---@param name any In a running test, the reason.
  ---@param body any
  function globals.pending(name, body)
    if file.planned then
      -- No ordinary message starts with a zero byte, so the host can tell this from a failure.
      error("\1pending:" .. (name == nil and "" or inspect.text(name)), 0)
    end
    name, body = named(name, body)
    body = type(body) == "function" and body or nil
    table.insert(block.children, { name = name, body = body, pending = true })
  end

  ---@param body any
  function globals.finally(body)
    if not file.planned then
      error("finally belongs inside a test; in a describe, use after_each or teardown", 0)
    end
    need_function("finally", body)
    table.insert(file.finalizers, body)
  end

  for word, list in pairs(HOOKS) do
    ---@param label any Busted allows a hook a name, which it doesn't use.
    ---@param body any
    globals[word] = function(label, body)
      need_collecting(word)
      body = body or label
      need_function(word, body)
      block.hooks[list] = block.hooks[list] or {}
      table.insert(block.hooks[list], body)
    end
  end

  -- `insulate` and `expose` are plain blocks here: they don't save or restore globals.
  globals.context = globals.describe
  globals.insulate = globals.describe
  globals.expose = globals.describe
  globals.test = globals.it
  globals.spec = globals.it
  return globals, file
end
