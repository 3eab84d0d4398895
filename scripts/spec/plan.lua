-- Flattens a spec file's tree into the ordered steps that the host runs. Nothing here catches an
-- error, so the host sees each failure with its stack, and a spent budget stops the step.

---@class spec.Step
---@field kind "test"|"pending"|"setup"|"teardown"
---@field name string
---@field run? function
---@field cleanup? function Of a test. If a hook fails, another call goes on with the next one.
---@field body? function The spec's own function, for its file and line.
---@field first? integer Of a setup or teardown: the first step that it encloses.
---@field last? integer The last such step; less than `first` if there is none.

local NONE = {}

---@param a function[]
---@param b function[]
---@return function[]
local function joined(a, b)
  if #a == 0 or #b == 0 then
    return #a == 0 and b or a
  end
  local both = { unpack(a) }
  for _, hook in ipairs(b) do
    both[#both + 1] = hook
  end
  return both
end

---Runs what was given to `finally`, the latest first.
---@param file spec.File
local function finalize(file)
  while #file.finalizers > 0 do
    table.remove(file.finalizers)()
  end
end

---@param file spec.File
---@param test spec.Test
---@param before function[]
---@param after function[]
---@return spec.Step
local function test_step(file, test, before, after)
  local body, done = test.body, 0
  if test.pending or not body then
    return { kind = "pending", name = test.name, body = body }
  end
  return {
    kind = "test",
    name = test.name,
    body = body,
    ---@return nil
    run = function()
      file.finalizers, done = {}, 0
      for i = 1, #before do
        before[i]()
      end
      body()
    end,
    ---@return nil
    cleanup = function()
      finalize(file)
      while done < #after do
        done = done + 1
        after[done]()
        finalize(file)
      end
    end,
  }
end

---@param file spec.File
---@param block spec.Block
---@param kind "setup"|"teardown"
---@param body function
---@return spec.Step
local function hook_step(file, block, kind, body)
  return {
    kind = kind,
    name = block.name == "" and kind or block.name .. " " .. kind,
    body = body,
    ---@return nil
    run = function()
      file.finalizers = {}
      body()
      finalize(file)
    end,
  }
end

---@param node spec.Block|spec.Test
---@return boolean
local function has_test(node)
  if not node.children then
    return not node.pending
  end
  for _, child in ipairs(node.children) do
    if has_test(child) then
      return true
    end
  end
  return false
end

---@param steps spec.Step[]
---@param file spec.File
---@param block spec.Block
---@param before function[] The `before_each` hooks of the blocks round this one.
---@param after function[] Their `after_each` hooks.
local function add_block(steps, file, block, before, after)
  local hooks = block.hooks
  local setups, teardowns = hooks.setup or NONE, hooks.teardown or NONE
  if (hooks.lazy_setup or hooks.lazy_teardown) and has_test(block) then
    setups = joined(setups, hooks.lazy_setup or NONE)
    teardowns = joined(hooks.lazy_teardown or NONE, teardowns)
  end
  before = joined(before, hooks.before_each or NONE)
  after = joined(hooks.after_each or NONE, after)

  for _, body in ipairs(setups) do
    steps[#steps + 1] = hook_step(file, block, "setup", body)
  end
  local first = #steps + 1
  for _, child in ipairs(block.children) do
    if child.children then
      add_block(steps, file, child --[[@as spec.Block]], before, after)
    else
      steps[#steps + 1] = test_step(file, child --[[@as spec.Test]], before, after)
    end
  end
  local last = #steps
  for _, body in ipairs(teardowns) do
    steps[#steps + 1] = hook_step(file, block, "teardown", body)
  end

  for i = first - #setups, first - 1 do
    steps[i].first, steps[i].last = first, last
  end
  for i = last + 1, #steps do
    steps[i].first, steps[i].last = first, last
  end
end

---@param file spec.File
---@return spec.Step[]
return function(file)
  local steps = {}
  file.planned = true
  add_block(steps, file, file.root, NONE, NONE)
  return steps
end
