-- Turns a block into the steps that the host runs. Nothing here catches an error, so the host sees
-- each failure with its stack, and a spent budget stops the step.

---@class spec.Step
---@field kind "test"|"pending"|"block"|"hook"
---@field name string
---@field run? function For a block, runs its body and gives its `spec.Contents`.
---@field cleanup? function If this fails, calling it again carries on with the rest.
---@field body? function The spec's own function, for its file and line.

---The steps of a block. Its hooks are listed under their names, as in `spec.Block`.
---@alias spec.Contents table<string, spec.Step[]>

local ONCE = { "setup", "lazy_setup", "lazy_teardown", "teardown" }

---@type fun(file: spec.File, block: spec.Block): spec.Contents
local contents_of

---Runs what was given to `finally`, the latest first.
---@param file spec.File
local function finalize(file)
  while #file.finalizers > 0 do
    table.remove(file.finalizers)()
  end
end

---Runs the `before_each` hooks from the outermost block in. Entering a block puts all its
---`before_each` and `after_each` hooks on `due`. So if a hook fails, the cleanup runs the rest of
---that block's hooks, but none of an inner block's.
---@param block? spec.Block
---@param due function[] A stack of the hooks that have yet to run.
local function enter(block, due)
  if not block then
    return
  end
  enter(block.parent, due)
  for _, hooks in ipairs { block.hooks.after_each, block.hooks.before_each } do
    for i = #hooks, 1, -1 do
      due[#due + 1] = hooks[i]
    end
  end
  for _ = 1, #block.hooks.before_each do
    table.remove(due)()
  end
end

---@param file spec.File
---@param block spec.Block
---@param test spec.Test
---@return spec.Step
local function test_step(file, block, test)
  local body, due = test.body, {}
  if test.pending or not body then
    return { kind = "pending", name = test.name, body = body }
  end
  return {
    kind = "test",
    name = test.name,
    body = body,
    ---@return nil
    run = function()
      file.block, file.finalizers = nil, {}
      enter(block, due)
      body()
    end,
    ---@return nil
    cleanup = function()
      finalize(file)
      while #due > 0 do
        table.remove(due)()
        finalize(file)
      end
    end,
  }
end

---@param file spec.File
---@param name string
---@param body function
---@return spec.Step
local function hook_step(file, name, body)
  return {
    kind = "hook",
    name = name,
    body = body,
    ---@return nil
    run = function()
      file.block, file.finalizers = nil, {}
      body()
    end,
    ---@return nil
    cleanup = function()
      finalize(file)
    end,
  }
end

---@param file spec.File
---@param block spec.Block
---@return spec.Step
local function block_step(file, block)
  return {
    kind = "block",
    name = block.name,
    body = block.body,
    ---@return spec.Contents
    run = function()
      file.block = block
      if not block.body then
        error("describe needs a function after its name", 0)
      end
      block.body()
      return contents_of(file, block)
    end,
  }
end

---@param file spec.File
---@param block spec.Block Its body has run.
---@return spec.Contents
function contents_of(file, block)
  local contents = { children = {} }
  for i, child in ipairs(block.children) do
    contents.children[i] = child.children and block_step(file, child --[[@as spec.Block]])
      or test_step(file, block, child --[[@as spec.Test]])
  end
  for _, list in ipairs(ONCE) do
    local word = list:gsub("^lazy_", "")
    contents[list] = {}
    for i, body in ipairs(block.hooks[list]) do
      contents[list][i] =
        hook_step(file, block.name == "" and word or block.name .. " " .. word, body)
    end
  end
  return contents
end

return contents_of
