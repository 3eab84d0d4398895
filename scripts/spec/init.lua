-- Busted's everyday dialect, for `shelby test`. The host calls this once for each spec file, runs
-- the file with `globals` in its environment, and then carries out the steps that `plan` gives.

local match = require("spec.match")
local mock = require("spec.mock")
local new_assert = require("spec.assert")
local new_blocks = require("spec.blocks")
local plan = require("spec.plan")
local spy = require("spec.spy")
local stub = require("spec.stub")

---@class spec.Suite
---@field globals table<string, any>
---@field plan fun(): spec.Step[]

---@return spec.Suite
return function()
  local globals, file = new_blocks()
  globals.assert = new_assert()
  globals.match = match.new()
  globals.mock = mock
  globals.spy = spy
  globals.stub = stub
  return {
    globals = globals,
    ---@return spec.Step[]
    plan = function()
      return plan(file)
    end,
  }
end
