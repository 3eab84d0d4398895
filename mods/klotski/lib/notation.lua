-- Moves as text: a block, then words or their first letters. "g down", "g down left", "g dl".

local WAYS = require("lib.rules").WAYS

local notation = {}

---The block and the path of a typed move. The block is nil if the text is no move.
---@param typed string
---@return string? name
---@return string path
function notation.read(typed)
  local name, rest = typed:lower():match("^%s*(%a)(.*)$")
  local path = ""
  for word in (rest or ""):gmatch("[^%s,]+") do
    local way = WAYS[word:sub(1, 1)]
    if way and word == way.word then
      path = path .. word:sub(1, 1)
    elseif word:find("^[udlr]+$") then
      path = path .. word
    else
      return nil, ""
    end
  end
  return path ~= "" and name:upper() or nil, path
end

---@param name string
---@param path string
---@return string
function notation.write(name, path)
  return name:lower() .. " " .. (#path == 1 and WAYS[path].word or path)
end

---The move in words, such as "g down, left". It can be typed just so.
---@param name string
---@param path string
---@return string
function notation.spell(name, path)
  local words = {}
  for letter in path:gmatch(".") do
    words[#words + 1] = WAYS[letter].word
  end
  return name:lower() .. " " .. table.concat(words, ", ")
end

return notation
