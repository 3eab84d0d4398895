-- Busted's everyday dialect, for `shelby test`. The host calls this once for each spec file, runs
-- the file, and then carries out the steps that `plan` gives.

local match = require("spec.match")
local mock = require("spec.mock")
local new_assert = require("spec.assert")
local new_blocks = require("spec.blocks")
local new_harness = require("spec.harness")
local new_require = require("spec.require")
local plan = require("spec.plan")
local spy = require("spec.spy")
local stub = require("spec.stub")

---@param host { call: function, rerun: function } reaches the engine, and runs a module anew
---@param environment table the spec file's globals
---@param scope integer how the host knows that environment
---@return fun(): spec.Step[] plan
return function(host, environment, scope)
  local globals, file = new_blocks()
  globals.assert = new_assert()
  globals.harness = new_harness(host.call)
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
  environment.package = { loaded = provided, path = "" }
  ---@param name string
  ---@return any
  local function rerun(name)
    return host.rerun(scope, name)
  end
  environment.require = new_require(provided, environment.require, rerun)

  return function()
    return plan(file)
  end
end
