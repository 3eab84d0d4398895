-- Plays the full show for the specs.
-- luacheck: read globals harness

local actor = {}

-- With any number of bullets, the first chamber is loaded and the last is empty.
actor.BANG, actor.CLICK = 1, 6

---Sends lines, each of which must be accepted.
---@param game table
---@param ... string
---@return table game
function actor.say(game, ...)
  for _, line in ipairs { ... } do
    local accepted, why = game:send(line)
    if not accepted then
      error(('"%s" was refused: %s'):format(line, why), 2)
    end
  end
  return game
end

---A full show at the choice of role.
---@param ... integer The chambers that will come up.
---@return table game
function actor.begin(...)
  return actor.say(harness.game("roulette", { rolls = { ... } }), "")
end

---Goes from the choice of role to the choice of difficulty, alone and under the usual name.
---@param game table
---@param role "v"|"a"
---@param job? integer
---@param gambit? integer
---@return table game
function actor.cast(game, role, job, gambit)
  if role == "v" then
    return actor.say(game, role, "", "n", tostring(job or 1), tostring(gambit or 1))
  end
  return actor.say(game, role, tostring(job or 1), "", tostring(gambit or 1))
end

---Goes from the choice of role to "Play again?".
---@param game table
---@param role "v"|"a"
---@param bullets integer
---@param job? integer
---@param gambit? integer
---@return table game
function actor.round(game, role, bullets, job, gambit)
  return actor.say(actor.cast(game, role, job, gambit), tostring(bullets), "s", "", "")
end

return actor
