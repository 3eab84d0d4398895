-- Prints values for failure messages: briefly, and the same way on every run, so with no addresses.

local snapshot = require("spec.snapshot")

local inspect = {}

local MAX_DEPTH = 5
local MAX_ENTRIES = 60
-- Text on its own gets more room than text in a table: it is often a whole run's output.
local MAX_TEXT, MAX_INNER_TEXT = 2000, 100
local PAGE_ENTRIES, PAGE_WIDTH = 400, 60

local ESCAPES = { ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t", ['"'] = '\\"', ["\\"] = "\\\\" }
local KEY_ORDER = { number = 1, string = 2, boolean = 3 }

---Tables that stand for something else, such as spies and matchers, and what to print for each.
---@type table<table, string>
local labels = setmetatable({}, { __mode = "k" })

---@param character string
---@return string
local function escape(character)
  return ESCAPES[character] or ("\\%03d"):format(character:byte())
end

---@param text string
---@param limit integer
---@return string
local function quote(text, limit)
  local rest = ""
  if #text > limit then
    -- Back up to the start of a character, so that the message stays valid UTF-8.
    while limit > 0 and text:byte(limit + 1) >= 0x80 and text:byte(limit + 1) < 0xC0 do
      limit = limit - 1
    end
    text, rest = text:sub(1, limit), ("... (%d bytes)"):format(#text)
  end
  return '"' .. text:gsub('[%c"\\]', escape) .. '"' .. rest
end

---Prints anything but the inside of a table.
---@param value any
---@param limit integer
---@return string
local function atom(value, limit)
  local kind = type(value)
  if kind == "string" then
    return quote(value, limit)
  elseif kind == "number" then
    return value ~= value and "nan" or tostring(value)
  elseif kind == "nil" or kind == "boolean" then
    return tostring(value)
  end
  return labels[value] or ("<" .. kind .. ">")
end

---@param a any
---@param b any
---@return boolean
local function key_before(a, b)
  local rank_a, rank_b = KEY_ORDER[type(a)] or 4, KEY_ORDER[type(b)] or 4
  if rank_a ~= rank_b then
    return rank_a < rank_b
  elseif rank_a <= 2 then
    return a < b
  end
  return atom(a, 0) < atom(b, 0)
end

---The keys of the tables, each once: numbers, then text, then the rest.
---@param ... table
---@return any[]
function inspect.keys(...)
  local keys, seen = {}, {}
  for _, source in ipairs { ... } do
    for key in next, source do
      if not seen[key] then
        keys[#keys + 1], seen[key] = key, true
      end
    end
  end
  table.sort(keys, key_before)
  return keys
end

---A key as a table constructor writes it: `name`, `[2]` or `["two words"]`.
---@param key any
---@return string
function inspect.key(key)
  if type(key) == "string" and #key <= MAX_INNER_TEXT and key:find("^[%a_][%w_]*$") then
    return key
  end
  return "[" .. atom(key, MAX_INNER_TEXT) .. "]"
end

---@param value any
---@param depth integer
---@param walk { open: table<table, boolean>, room: integer, width?: integer }
---@return string
local function show(value, depth, walk)
  if type(value) ~= "table" or labels[value] then
    return atom(value, depth == 0 and MAX_TEXT or MAX_INNER_TEXT)
  elseif next(value) == nil then
    return "{}"
  elseif walk.open[value] then
    return "<cycle>"
  elseif depth >= MAX_DEPTH then
    return "{...}"
  end

  walk.open[value] = true
  local keys, parts, position = inspect.keys(value), {}, 1
  for i, key in ipairs(keys) do
    if walk.room == 0 then
      parts[i] = ("... (%d more)"):format(#keys - i + 1)
      break
    end
    walk.room = walk.room - 1
    parts[i] = show(rawget(value, key), depth + 1, walk)
    if key == position then
      position = position + 1
    else
      parts[i] = inspect.key(key) .. " = " .. parts[i]
    end
  end
  -- Tables as keys have no order of their own, so their entries go in order of their text.
  local unordered = {}
  while #parts > 0 and parts[#parts]:find("^%[<") do
    unordered[#unordered + 1] = table.remove(parts)
  end
  table.sort(unordered)
  for _, part in ipairs(unordered) do
    parts[#parts + 1] = part
  end
  walk.open[value] = nil
  local line = "{ " .. table.concat(parts, ", ") .. " }"
  -- A list of numbers or the like stays a line, however long: it would fill screens.
  if walk.width and #line > walk.width and line:find("[={]", 2) then
    return "{\n  " .. table.concat(parts, ",\n"):gsub("\n", "\n  ") .. "\n}"
  end
  return line
end

---@param value any
---@return string
function inspect.value(value)
  return snapshot.format(value) or show(value, 0, { open = {}, room = MAX_ENTRIES })
end

---Like `value`, but at more length, and with a line for each entry of a wide table.
---@param value any
---@return string
function inspect.page(value)
  return show(value, 0, { open = {}, room = PAGE_ENTRIES, width = PAGE_WIDTH })
end

---Like `value`, but text is left as it is: for names and messages.
---@param value any
---@return string
function inspect.text(value)
  return type(value) == "string" and value or inspect.value(value)
end

---Arguments or results, in brackets.
---@param values spec.Values
---@return string
function inspect.values(values)
  local parts = {}
  for i = 1, values.n do
    parts[i] = snapshot.format(values[i]) or show(values[i], 1, { open = {}, room = MAX_ENTRIES })
  end
  return "(" .. table.concat(parts, ", ") .. ")"
end

---@param value any
---@param name string
---@return boolean
local function has_metamethod(value, name)
  local meta = getmetatable(value)
  return type(meta) == "table" and rawget(meta, name) ~= nil
end

---The text of a string, a number or an object with `__tostring`; nil for anything else.
---@param value any
---@return string?
function inspect.as_text(value)
  if type(value) == "string" or type(value) == "number" or has_metamethod(value, "__tostring") then
    return tostring(value)
  end
  return nil
end

---@param value any
---@return boolean
function inspect.is_callable(value)
  return type(value) == "function" or has_metamethod(value, "__call")
end

---Makes a table print as `label`.
---@generic T: table
---@param value T
---@param label string
---@return T
function inspect.label(value, label)
  labels[value] = label
  return value
end

return inspect
