-- Where a way stands, if it is written in YAML: no Lua of its pack is on the stack to tell.

---@class DilemmaOrigin
---@field lines table<string|integer, integer> Each field's line, and at 1 its own.
---@field frames table<integer, fun(body: function): function> By line, what wraps a function.
---@field count? fun(line: integer, has_run: boolean) There if coverage is wanted.

local lines = {}

---@type table<table, DilemmaOrigin>
lines.origins = {}

---`body`, whose faults name the line of `field`, or else that of the effect.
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
