-- The `require` of specs, which honours `package.loaded`: a spec puts a stand-in there, or clears
-- a module to get a fresh one.

local custom = require("spec.custom")

---@param loaded table<string, any> The spec's `package.loaded`.
---@param from_pack fun(name: string): any The pack's own `require`, which runs a module only once.
---@param rerun fun(name: string): any
---@return fun(name: string): any
return function(loaded, from_pack, rerun)
  local has_run = {}
  ---@param name string
  ---@return any
  return function(name)
    if loaded[name] then
      return loaded[name]
    elseif name == "say" and not pcall(from_pack, name) then
      return custom.say
    end
    local is_cleared = has_run[name] and not name:find(":")
    local module = (is_cleared and rerun or from_pack)(name)
    has_run[name], loaded[name] = true, module == nil or module
    return loaded[name]
  end
end
