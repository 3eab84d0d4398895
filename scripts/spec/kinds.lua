-- The tests of one value, such as `is_nil` and `is_string`, that assertions and matchers share.

---@type table<string, { wording: string, fits: fun(value: any): boolean }>
local kinds = {}

for name, wanted in pairs { truthy = true, falsy = false } do
  kinds[name] = {
    wording = "a " .. name .. " value",
    ---@param value any
    ---@return boolean
    fits = function(value)
      return (not value) ~= wanted
    end,
  }
  kinds[tostring(wanted)] = {
    wording = tostring(wanted),
    ---@param value any
    ---@return boolean
    fits = function(value)
      return value == wanted
    end,
  }
end

for name in ("nil boolean number string table function userdata thread"):gmatch("%a+") do
  kinds[name] = {
    wording = name == "nil" and name or "a " .. name,
    ---@param value any
    ---@return boolean
    fits = function(value)
      return type(value) == name
    end,
  }
end

return kinds
