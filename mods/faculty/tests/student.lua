-- Plays the hall for the specs.
-- luacheck: read globals harness

local student = {}

---Takes each option whose label or key begins with one of these, in turn.
function student.take(game, ...)
  for _, start in ipairs { ... } do
    local line
    for index, label in ipairs(game.prompt.labels) do
      local is_it = label:sub(1, #start) == start or game.prompt.keys[index] == start
      line = line or is_it and game.prompt.options[index] or nil
    end
    game:send(
      line or error(('no "%s" in: %s'):format(start, table.concat(game.prompt.labels, "; ")))
    )
  end
  return game
end

---The label and the note of the option that begins so.
function student.option(game, start)
  for index, label in ipairs(game.prompt.labels) do
    if label:sub(1, #start) == start then
      return label, (game.prompt.notes or {})[index] or ""
    end
  end
end

---The first round of an exam with a first-year examiner. The only perks are those in `items`.
function student.sit(examiner, items, stats)
  for seed = 1, 50 do
    local player =
      { position = 9, intelligence = 90, money = 90, time = 9, goodwill = 40, stress = 0 }
    for stat, value in pairs(stats or {}) do
      player[stat] = value
    end
    local game = harness.game("thesis", { seed = seed, items = items, player = player })
    if game.text:find("Year 1 ends with " .. examiner, 1, true) then
      -- The week off leaves 13 time, and the step 12.
      return student.take(game, "skip", "move")
    end
  end
  error("no seed has " .. examiner)
end

---Takes steps by the first options, and stops at each hall menu until `is_there`.
function student.walk(game, is_there)
  while not game.outcome and not is_there(game) do
    game:send(game.prompt.options[1] or "pass")
  end
  return game
end

return student
