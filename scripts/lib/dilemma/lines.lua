-- The line numbers of ways that are written in YAML, for faults and for coverage. The stack can't
-- give them, since none of the pack's own Lua is on it.

---@class DilemmaOrigin
---@field lines table<string|integer, integer> Each field's line, and at index 1 the effect's own.
---@field frames table<integer, fun(body: function): function> Wrappers that each blame one line.
---@field count? fun(line: integer, has_run: boolean) There if coverage is wanted.
---@field entry? string The id of the entry, item or action that it is part of.

local lines = {}

---@type table<table, DilemmaOrigin>
lines.origins = {}

---Wraps `body` so that its faults name the line of `field`, or else the line of the effect.
---@generic Body: function
---@param effect table
---@param field any
---@param body Body
---@return Body
function lines.at(effect, field, body)
  local origin = lines.origins[effect]
  return origin and origin.frames[origin.lines[field] or origin.lines[1]](body) or body
end

---Counts the effect's line for coverage.
---@param effect table
---@param has_run boolean
function lines.count(effect, has_run)
  local origin = lines.origins[effect]
  if origin and origin.count then
    origin.count(origin.lines[1], has_run)
  end
end

return lines
