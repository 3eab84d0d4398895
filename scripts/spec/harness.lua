-- `harness`: plays the pack under test on the real engine. The host does the work; this file only
-- gives its answers their shape.

---Lets an item of the tested pack be looked up by its full id as well as its short one.
---@param result table
---@return table
local function with_full_ids(result)
  local prefix = result.pack .. ":"
  result.pack = nil
  if result.items then
    setmetatable(result.items, {
      __index = function(items, id)
        if type(id) == "string" and id:sub(1, #prefix) == prefix then
          return rawget(items, id:sub(#prefix + 1))
        end
      end,
    })
  end
  return result
end

---Makes `items` from an earlier result plain again, so that it can begin another run.
---@param options? table
---@return table?
local function plain(options)
  if type(options) == "table" and type(options.items) == "table" then
    setmetatable(options.items, nil)
  end
  return options
end

---@param call fun(verb: string, subject: any, details: any): any
---@return table
return function(call)
  local harness = {}

  ---@param id string
  ---@param options? table
  ---@return table
  function harness.run(id, options)
    return with_full_ids(call("run", id, plain(options)))
  end

  ---@param id string
  ---@param options? table
  ---@return table
  function harness.game(id, options)
    local handle = call("game", id, plain(options))
    local game = {}

    ---@param verb string
    ---@return fun(self: table, input: any): boolean, string?
    local function method(verb)
      return function(self, input)
        if self ~= game then
          error("call game:" .. verb .. " with a colon, not a dot", 2)
        end
        local refusal = call(verb, handle, input)
        return refusal == nil, refusal
      end
    end
    game.send, game.gesture = method("send"), method("gesture")

    return setmetatable(game, {
      __index = function(_, field)
        return with_full_ids(call("read", handle, field))[field]
      end,
    })
  end

  return harness
end
