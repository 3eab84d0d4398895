-- The console of `--dev`: its globals, how it prints, and the names that Tab offers.

local inspect = require("spec.inspect")

local MOST_NAMES, DEEPEST_NAME = 3000, 4

---Says the values on one line, unless there are none.
---@param show fun(value: any): string
---@param ... any
local function say(show, ...)
  local parts = {}
  for i = 1, select("#", ...) do
    parts[i] = show((select(i, ...)))
  end
  if parts[1] then
    ui.say(table.concat(parts, "  "))
  end
end

---@param ... any
local function print_readably(...)
  say(function(value)
    return inspect.as_text(value) or inspect.page(value)
  end, ...)
end

---@param chunk function
---@return function
local function printing(chunk)
  return function()
    say(inspect.page, chunk())
  end
end

---The names that can be reached from `globals` and `home`, such as `hall.run` or `player:give`.
---@param globals table
---@param home table
---@return string[]
local function names(globals, home)
  local found, queue = {}, {}

  ---@param parent { path: string, depth: integer }
  ---@param key any
  ---@param value any
  local function add(parent, key, value)
    if type(key) ~= "string" or not key:find("^[%a_][%w_]*$") or key == "_G" then
      return
    end
    found[#found + 1] = parent.path .. key
    if type(value) == "table" and parent.depth < DEEPEST_NAME then
      local path = parent.path .. key .. (key == "player" and ":" or ".")
      queue[#queue + 1] = { source = value, path = path, depth = parent.depth + 1 }
    end
  end

  queue[1] = { source = globals, path = "", depth = 1 }
  queue[2] = { source = home, path = "", depth = 1 }
  -- Breadth first, so that a large table can't crowd out the API.
  for _, parent in ipairs(queue) do
    local source = parent.source
    local is_pack = source ~= globals and rawget(source, "_G") == source
    if is_pack then
      add(parent, "storage", source.storage)
    end
    for key, value in next, source do
      if #found >= MOST_NAMES then
        return found
      elseif not (is_pack and parent.depth > 1 and rawequal(value, rawget(_G, key))) then
        add(parent, key, value)
      end
    end
  end
  return found
end

---@param home table The globals of the pack that the console speaks for.
---@param packs table<string, table> Every pack's globals, by its id.
---@param player table
---@return table globals
---@return function printing
---@return function names
return function(home, packs, player)
  local globals = { player = player, packs = packs, print = print_readably }
  globals._G = globals
  setmetatable(globals, {
    __metatable = "locked",
    __index = home,
    __newindex = function(_, name, value)
      if name == "storage" then
        error("`storage` can't be replaced; set its fields", 2)
      end
      rawset(globals, name, value)
    end,
  })
  return globals, printing, function()
    return names(globals, home)
  end
end
