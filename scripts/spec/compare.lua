-- Compares values by their contents, and says where they differ.

local inspect = require("spec.inspect")

local compare = {}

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

---Whether two values have the same contents. As in busted, `__eq` is not asked about tables.
---@param a any
---@param b any
---@param judge? fun(a: any, b: any): boolean? May settle any pair, at any depth.
---@param seen? table
---@return boolean
function compare.same(a, b, judge, seen)
  local verdict = judge and judge(a, b)
  if verdict ~= nil then
    return verdict
  elseif type(a) ~= "table" or type(b) ~= "table" then
    return a == b
  elseif rawequal(a, b) or (seen and met_before(seen, a, b)) then
    return true
  end
  for key, value in next, a do
    -- Flat tables are the usual case, and they need no record of visits.
    seen = seen or (type(value) == "table" and {} or nil)
    if not compare.same(value, b[key], judge, seen) then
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

---@param expected any
---@param got any
---@param path string
---@param lines string[]
---@param seen table
local function add_differences(expected, got, path, lines, seen)
  if type(expected) ~= "table" or type(got) ~= "table" then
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
