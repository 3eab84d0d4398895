-- Busted's everyday dialect, for `shelby test`. The host calls this once for each spec file, runs
-- the file, and then carries out the steps that the result gives.

local contents_of = require("spec.plan")
local match = require("spec.match")
local mock = require("spec.mock")
local new_assert = require("spec.assert")
local new_blocks = require("spec.blocks")
local new_harness = require("spec.harness")
local new_package = require("spec.require")
local spy = require("spec.spy")
local stub = require("spec.stub")

---Stands in for `busted.runner`, which runs a spec as a program. Here the spec is running already.
---@return nil
local function run_alone() end

---@param host { call: function, forget: function, locate: function } the engine and the pack
---@param environment table the spec file's globals
---@param scope integer how the host knows that environment
---@return fun(): spec.Contents plan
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
    ["busted.runner"] = run_alone,
    ["luassert"] = globals.assert,
    ["luassert.assert"] = globals.assert,
    ["luassert.match"] = globals.match,
    ["luassert.mock"] = mock,
    ["luassert.spy"] = spy,
    ["luassert.stub"] = stub,
  }
  environment.package, environment.require = new_package(provided, {
    require = environment.require,
    locate = host.locate,
    forget = function(path)
      host.forget(scope, path)
    end,
  })

  local root = file.block --[[@as spec.Block]]
  return function()
    return contents_of(file, root)
  end
end
