-- The `package` and `require` of specs. A spec puts a stand-in in `package.loaded` or
-- `package.preload`, or clears a module to get a fresh one.

local say = require("spec.say")

---@class spec.Modules
---@field require fun(name: string): any The pack's own, which runs a module only once.
---@field locate fun(name: string): string? A module's path in the pack.
---@field forget fun(path: string?) Makes the next `require` run that module again.

---@param loaded table<string, any> What busted has loaded before a spec begins.
---@param modules spec.Modules
---@return table package
---@return fun(name: string): any require
return function(loaded, modules)
  local package, has_run = { loaded = loaded, preload = {}, path = "", cpath = "" }, {}
  -- As in busted, `say` is loaded already. Only a say.lua in the pack's root replaces it.
  local own_say = modules.locate("say")
  if not own_say or own_say:lower():find("^lib/") then
    loaded.say = say
  end

  ---@param name string
  ---@return any
  local function run(name)
    if package.preload[name] then
      return package.preload[name](name)
    elseif name == "say" and not own_say then
      return say
    elseif has_run[name] and not name:find(":") then
      modules.forget(modules.locate(name))
    end
    local module = modules.require(name)
    has_run[name] = true
    return module
  end

  ---@param name string
  ---@return any
  local function require(name)
    if not loaded[name] then
      local module = run(name)
      -- A module that returns nothing may have put itself there.
      if module == nil or module == true then
        module = loaded[name] or true
      end
      loaded[name] = module
    end
    return loaded[name]
  end

  return package, require
end
