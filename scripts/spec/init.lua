-- Busted's everyday dialect, for `shelby test`. The host calls this once for each spec file, runs
-- the file, and then carries out the steps that `plan` gives.

local match = require("spec.match")
local mock = require("spec.mock")
local new_assert = require("spec.assert")
local new_blocks = require("spec.blocks")
local new_harness = require("spec.harness")
local plan = require("spec.plan")
local spy = require("spec.spy")
local stub = require("spec.stub")

---@param call function how the harness reaches the engine
---@param environment table the spec file's globals
---@return fun(): spec.Step[] plan
return function(call, environment)
  local globals, file = new_blocks()
  globals.assert = new_assert()
  globals.harness = new_harness(call)
  globals.match = match.new()
  globals.mock = mock
  globals.spy = spy
  globals.stub = stub
  for name, value in pairs(globals) do
    environment[name] = value
  end

  -- Specs written for busted often ask for these by name.
  local provided = {
    ["busted"] = globals,
    ["luassert"] = globals.assert,
    ["luassert.match"] = globals.match,
    ["luassert.mock"] = mock,
    ["luassert.spy"] = spy,
    ["luassert.stub"] = stub,
  }
  local require_from_pack = environment.require
  ---@param name string
  ---@return any
  function environment.require(name)
    return provided[name] or require_from_pack(name)
  end

  return function()
    return plan(file)
  end
end
