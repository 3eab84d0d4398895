-- The part of the sandbox that has to be Lua. A script can't yield across a Rust function, and
-- wrapping a built-in here costs a fraction of a call into Rust.
--
-- This file runs once in each VM, with the real globals. It is the only code that sees them.
-- luacheck: globals coroutine string table
---@diagnostic disable: duplicate-set-field, undefined-global

---@type table<string, function>, table<string, table>
local host, api = ...
local before_search, caught, charge = host.before_search, host.caught, host.charge

local yield = coroutine.yield
local type, error, next, rawget = type, error, next, rawget
local setmetatable, getmetatable = setmetatable, getmetatable
local raw_pcall, raw_xpcall, raw_tostring = pcall, xpcall, tostring
local rep, find, format = string.rep, string.find, string.format
local sort, move, concat = table.sort, table.move, table.concat

-- Asking. Rust checks the arguments and notes the request; then the script waits for the engine.

---@param request function
---@return function
local function waiting(request)
  return function(...)
    request(...)
    return yield()
  end
end

api.ui.choose = waiting(api.ui.choose)
api.ui.confirm = waiting(api.ui.confirm)
api.ui.pause = waiting(api.ui.pause)
api.hall.run = waiting(api.hall.run)
api.hall.play = waiting(api.hall.play)

local ask = api.ui.ask

---@param text string
---@param options? table
---@return string
function api.ui.ask(text, options)
  while true do
    local validate = ask(text, options)
    local answer = yield()
    if not validate then
      return answer
    end
    local ok, why = validate(answer)
    if ok then
      return answer
    end
    host.reject(why)
  end
end

-- Picking. Rust checks that the list has something in it, and rolls the index.

---@type fun(list: any): integer
local pick_place = api.rng.pick

---@param list any
---@return any
function api.rng.pick(list)
  return rawget(list, pick_place(list))
end

-- Changing a stat. Every change calls its handlers, and their event table is much cheaper to make
-- and read in Lua than in Rust.

---Calls a `change` handler, and gives the amount that it leaves. If the handler has added or
---removed a field or set a metatable, or if `always` is set, gives nil and the event for the host
---to check.
---@param handler function
---@param player table
---@param stat string
---@param source string
---@param amount number
---@param always boolean
---@return any amount
---@return table? event
local function consult(handler, player, stat, source, amount, always)
  local e = { stat = stat, source = source, amount = amount }
  handler(player, e)
  local fields = 0
  for _ in next, e do
    fields = fields + 1
    if fields > 3 then
      break
    end
  end
  if always or fields ~= 3 or getmetatable(e) or not (e.stat and e.source and e.amount) then
    return nil, e
  end
  return e.amount
end

-- Catching. `caught` turns the host's errors into text, and raises again those that mean "stop".

---@param ok boolean
---@param ... any
---@return boolean, any
local function settle(ok, ...)
  if ok then
    return ok, ...
  end
  return false, caught((...))
end

---@param ... any
---@return boolean, any
function _G.pcall(...)
  return settle(raw_pcall(...))
end

---@param body function
---@param handler function
---@param ... any
---@return boolean, any
function _G.xpcall(body, handler, ...)
  return settle(raw_xpcall(body, function(problem)
    return handler(caught(problem))
  end, ...))
end

-- An address differs from one process to the next, so tables and functions get serial numbers.

local serials, last_serial = setmetatable({}, { __mode = "k" }), 0

---@param ... any
---@return string
function _G.tostring(...)
  local value, text = ..., raw_tostring(...)
  local kind = type(value)
  if (kind ~= "table" and kind ~= "function") or not find(text, "^%a+: 0x%x+$") then
    return text
  end
  if not serials[value] then
    last_serial = last_serial + 1
    serials[value] = last_serial
  end
  return format("%s: 0x%08x", kind, serials[value])
end

-- The work budget counts calls and loop turns, so it can't see how much one built-in does.
-- These are charged by size before they start.

local BYTES_PER_STEP, SMALL = 32, 4096

---@param bytes number
local function charge_bytes(bytes)
  if bytes > SMALL then
    charge(bytes / BYTES_PER_STEP)
  end
end

---@param value any
---@return number
local function length(value)
  return type(value) == "string" and #value or 0
end

for _, name in ipairs { "upper", "lower", "reverse" } do
  local builtin = string[name]
  string[name] = function(text, ...)
    charge_bytes(length(text))
    return builtin(text, ...)
  end
end

---@param text string
---@param times integer
---@param separator? string
---@return string
function string.rep(text, times, separator)
  local count = tonumber(times) or 0
  charge_bytes((length(text) + length(separator)) * count)
  if separator ~= nil and count >= 1 then
    return rep(text .. separator, count - 1) .. text
  end
  return rep(text, times)
end

-- A search usually ends early, so charging by size would be unfair: a parser searches one long text
-- thousands of times. Instead the host refuses a huge search, and watches a large one closely.
local LARGE_SEARCH = 1e6

for _, name in ipairs { "find", "match", "gmatch", "gsub" } do
  local builtin = string[name]
  string[name] = function(text, pattern, ...)
    local size = length(text) * length(pattern)
    if size > LARGE_SEARCH then
      before_search(size)
    end
    return builtin(text, pattern, ...)
  end
end

---@param ... any
---@return string
function table.concat(...)
  local text = concat(...)
  charge_bytes(#text)
  return text
end

---@param from table
---@param first integer
---@param last integer
---@param ... any
---@return table
function table.move(from, first, last, ...)
  local count = (tonumber(last) or 0) - (tonumber(first) or 0)
  -- NaN fails every comparison, so it would go uncharged, and then become a huge index.
  charge_bytes(count == count and math.abs(count) * BYTES_PER_STEP or math.huge)
  return move(from, first, last, ...)
end

---@param list table
---@param before? function
function table.sort(list, before)
  if before ~= nil and type(before) ~= "function" then
    error("invalid argument #2 to 'sort' (function expected, got " .. type(before) .. ")", 2)
  end
  -- Each comparison goes through a Lua function, which the budget does count.
  sort(list, function(a, b)
    if before then
      return before(a, b)
    end
    return a < b
  end)
end

-- Environments. Each pack has a table of globals of its own.

local scopes = setmetatable({}, { __mode = "k" })
local environment_rules = {
  __metatable = "locked",
  ---@param environment table
  ---@param name any
  ---@return table?
  __index = function(environment, name)
    if name == "storage" then
      return host.storage(scopes[environment])
    end
  end,
  ---@param environment table
  ---@param name any
  ---@param value any
  __newindex = function(environment, name, value)
    -- A global of that name would hide the real one, and nothing in it would be saved.
    if name == "storage" then
      error("`storage` can't be replaced; set its fields, inside a function such as `run`", 2)
    end
    rawset(environment, name, value)
  end,
}

-- Strings share one metatable, which would lead every pack to the same table.
---@param ... any
---@return any
function _G.getmetatable(...)
  return type((...)) == "string" and "locked" or getmetatable(...)
end

local clone = table.clone ---@diagnostic disable-line: undefined-field

---@param globals table what every pack sees
---@param scope integer the host's number for this environment
---@param pack table
---@return table
local function new_environment(globals, scope, pack)
  local environment = clone(globals)
  environment._G = environment
  environment.pack = pack
  environment.require = function(name)
    return host.require(scope, name)
  end
  pack.data = function(path, options)
    return host.data(scope, path, options)
  end
  pack.emit = function(name, e, check)
    return host.emit(scope, name, e, check)
  end
  scopes[environment] = scope
  return setmetatable(environment, environment_rules)
end

return new_environment, clone, consult
