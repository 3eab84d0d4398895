-- lua-language-server allows no colon in a module's name. This plugin makes the editor read
-- `require("shelby:canvas")` as "shelby.canvas", which is a file under `.types/`.
-- luacheck: globals OnSetText

---@param _ string The file's address.
---@param text string
---@return { start: integer, finish: integer, text: string }[] changes
function OnSetText(_, text)
  local changes = {}
  for colon in text:gmatch("require[%s(]*[\"']shelby():") do
    changes[#changes + 1] = { start = colon, finish = colon, text = "." }
  end
  return changes
end
