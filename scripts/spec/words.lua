-- Reads the words of a chain such as `assert.is_not.same` or `match.is_string`.

local words = {}

-- Whether each modifier negates what follows. The others are only there to read well.
local MODIFIERS =
  { is = false, are = false, was = false, has = false, does = false, no = true, ["not"] = true }

---@class spec.Word
---@field negates boolean
---@field prefix string The modifiers, as written.
---@field name string What follows them; "" if nothing does.

---@type table<string, spec.Word>
local parsed = {}

---Splits a key such as "is_not_nil". Case is ignored, which allows `is.Not.True`.
---@param key string
---@return spec.Word
function words.parse(key)
  if not parsed[key] then
    local negates, name = false, key:lower()
    while true do
      local first, rest = name:match("^(%a+)_?(.*)$")
      if MODIFIERS[first] == nil then
        break
      end
      negates, name = negates ~= MODIFIERS[first], rest
    end
    parsed[key] = { negates = negates, prefix = key:sub(1, #key - #name), name = name }
  end
  return parsed[key]
end

---The number of letters to add, drop, change or swap to turn one word into the other.
---@param a string
---@param b string
---@return integer
local function distance(a, b)
  local older, previous = {}, {}
  for j = 0, #b do
    previous[j] = j
  end
  for i = 1, #a do
    local row = { [0] = i }
    for j = 1, #b do
      local change = a:byte(i) == b:byte(j) and 0 or 1
      row[j] = math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change)
      if i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j) then
        row[j] = math.min(row[j], older[j - 2] + 1)
      end
    end
    older, previous = previous, row
  end
  return previous[#b]
end

---Raises the error for a key that names nothing, with the nearest key that would.
---@param what string
---@param key string
---@param known table<string, any>
function words.unknown(what, key, known)
  local word, candidates = words.parse(key), {}
  for name in pairs(known) do
    candidates[word.prefix .. name] = true
  end
  -- The slip may be in a modifier, as in "iss_true".
  local rest = word.name:match("_.*") or ""
  if rest == "" or known[words.parse(rest:sub(2)).name] then
    for modifier in pairs(MODIFIERS) do
      candidates[word.prefix .. modifier .. rest] = true
    end
  end
  local best, least = "", math.huge
  for candidate in pairs(candidates) do
    local far = distance(key:lower():sub(1, 40), candidate:lower())
    if far < least or (far == least and candidate < best) then
      best, least = candidate, far
    end
  end
  error(("there is no %s '%s'; did you mean '%s'?"):format(what, key, best), 0)
end

return words
