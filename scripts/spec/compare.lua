-- Compares values by their contents, and says where they differ.

local inspect = require("spec.inspect")

local compare = {}

-- The metatable of matchers. `compare.fits` lets a matcher judge the value that it stands for.
compare.Matcher = {}

local MAX_DIFFERENCES = 10

---Notes that two tables are being compared, and tells if they were already. That ends cycles.
---@param seen table<table, table<table, boolean>>
---@param a table
---@param b table
---@return boolean
local function met_before(seen, a, b)
  local partners = seen[a] or {}
  local met = partners[b] or false
  seen[a], partners[b] = partners, true
  return met
end

---Whether two tables share a metatable that says when they are equal.
---@param a table
---@param b table
---@return boolean
local function have_eq(a, b)
  local meta = getmetatable(a)
  return type(meta) == "table" and rawequal(meta, getmetatable(b)) and rawget(meta, "__eq") ~= nil
end

---@param a any
---@param b any
---@param asks_matchers boolean
---@param seen? table Nil for the outermost pair, whose `__eq` is not asked.
---@return boolean
local function agree(a, b, asks_matchers, seen)
  if type(a) ~= "table" then
    return a == b
  elseif asks_matchers and getmetatable(a) == compare.Matcher then
    return a.fits(b)
  elseif type(b) ~= "table" or rawequal(a, b) then
    return rawequal(a, b)
  elseif seen and have_eq(a, b) then
    return a == b
  elseif seen and met_before(seen, a, b) then
    return true
  end
  seen = seen or {}
  for key, value in next, a do
    if not agree(value, b[key], asks_matchers, seen) then
      return false
    end
  end
  for key in next, b do
    if a[key] == nil then
      return false
    end
  end
  return true
end

---Whether two values have the same contents. As in busted, `__eq` decides for the tables inside
---them, but not for the two themselves.
---@param a any
---@param b any
---@return boolean
function compare.same(a, b)
  return agree(a, b, false)
end

---Whether an argument is what a spec expects. Matchers and `__eq` decide at any depth.
---@param expected any
---@param got any
---@return boolean
function compare.fits(expected, got)
  return agree(expected, got, true, {})
end

---The key of the first value that a table has twice, if there is one.
---@param list table
---@param deep any Whether tables are compared by their contents.
---@return any
function compare.repeated(list, deep)
  local seen, tables = {}, {}
  for _, key in ipairs(inspect.keys(list)) do
    local value = list[key]
    if type(value) == "table" then
      for _, other in ipairs(tables) do
        if value == other or (deep and compare.same(value, other)) then
          return key
        end
      end
      tables[#tables + 1] = value
    elseif seen[value] then
      return key
    elseif value == value then
      seen[value] = true
    end
  end
  return nil
end

---@param expected any
---@param got any
---@param path string
---@param lines string[]
---@param seen table
local function add_differences(expected, got, path, lines, seen)
  local are_tables = type(expected) == "table" and type(got) == "table"
  if not are_tables or (path ~= "" and have_eq(expected, got)) then
    if expected ~= got then
      local line = "  %s: expected %s, got %s"
      lines[#lines + 1] = line:format(path, inspect.value(expected), inspect.value(got))
    end
  elseif not rawequal(expected, got) and not met_before(seen, expected, got) then
    for _, key in ipairs(inspect.keys(expected, got)) do
      if #lines > MAX_DIFFERENCES then
        return
      end
      local step = inspect.key(key)
      local dot = (path == "" or step:sub(1, 1) == "[") and "" or "."
      add_differences(expected[key], got[key], path .. dot .. step, lines, seen)
    end
  end
end

---Lines to add to a failure, where the difference would be hard to spot; else "".
---@param expected any
---@param got any
---@return string
function compare.explain(expected, got)
  if type(expected) == "table" and type(got) == "table" then
    local lines = {}
    add_differences(expected, got, "", lines, {})
    if #lines > MAX_DIFFERENCES then
      lines[#lines] = "  and more"
    end
    return #lines == 0 and "" or "\nDifferences:\n" .. table.concat(lines, "\n")
  elseif type(expected) == "string" and type(got) == "string" and #expected > 40 then
    for i = 1, #expected + 1 do
      if expected:byte(i) ~= got:byte(i) then
        return ("\nThey first differ at byte %d."):format(i)
      end
    end
  end
  return ""
end

return compare
