-- A run that began without this pack has none of its perks, and so is spared its rules.

local run = {}

---Like `register.on`, for the runs that have begun with this pack.
---@param event string
---@param handler fun(player: Player, e: table)
---@param title? string Its name in a run's summary.
function run.on(event, handler, title)
  register.on(event, function(player, e)
    if storage.is_enrolled then
      handler(player, e)
    end
  end, { title = title })
end

return run
