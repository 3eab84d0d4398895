-- The words for small numbers, for packs that compare typed text themselves. A puzzle needs none:
-- the host takes any number in words.

-- stylua: ignore
local UNITS = {
  [0] = "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
  "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
  "nineteen",
}
local TENS = { "ten", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety" }

---The answers, followed by the words for any that are whole numbers from 0 to 99.
---@param answers (string|number)[]
---@return (string|number)[]
return function(answers)
  local all = { unpack(answers) }
  for _, answer in ipairs(answers) do
    local n = tonumber(tostring(answer):match("^%d%d?$") or "")
    if n and n < 20 then
      all[#all + 1] = UNITS[n]
    elseif n and n % 10 == 0 then
      all[#all + 1] = TENS[n / 10]
    elseif n then
      local tens, units = TENS[math.floor(n / 10)], UNITS[n % 10]
      all[#all + 1] = tens .. "-" .. units
      all[#all + 1] = tens .. " " .. units
    end
  end
  return all
end
