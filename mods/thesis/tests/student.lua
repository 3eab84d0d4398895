-- Plays the hall for the specs.
-- luacheck: read globals harness assert.matches

local student = {}

---Sends lines, each of which must be accepted.
function student.say(game, ...)
  for _, line in ipairs { ... } do
    local accepted, why = game:send(tostring(line))
    if not accepted then
      error(('"%s" was refused: %s'):format(line, why), 2)
    end
  end
  return game
end

---A game at its first menu, with the first perk on offer taken.
function student.enrol(options)
  return student.say(harness.game("thesis", options or { seed = 1 }), 1)
end

---Takes the first open option until `is_there`, or the end.
function student.play_until(game, is_there)
  while not game.outcome and not is_there(game) do
    student.say(game, game.prompt.options[1] or "pass")
  end
  return game
end

function student.at_menu(game)
  return game.prompt.kind == "hall"
end

---A game that has just gone through the door of a place, on its first step.
function student.enter(place, options)
  for seed = 1, 50 do
    options.seed = seed
    local game = student.say(student.enrol(options), "move")
    if game:send(place) then
      return game
    end
  end
  error("no first step has a door to " .. place)
end

---The right answer to the question that `inputs` lead to, and a wrong one.
function student.answers(id, options, inputs)
  for _, guess in ipairs { "1", "2", "3" } do
    options.inputs = { unpack(inputs or {}) }
    table.insert(options.inputs, guess)
    local right = harness.run(id, options).text:match("\nNo: ([^\n]+)%.")
    if right then
      return right, guess
    end
  end
end

---Sits an exam with stats to spare, unless `options.player` has its own.
function student.sit(examiner, inputs, options)
  options = options or {}
  local player = { intelligence = 200, money = 200, time = 9, goodwill = 60, stress = 0 }
  for stat, value in pairs(options.player or {}) do
    player[stat] = value
  end
  options.player, options.inputs = player, inputs
  return harness.run(examiner, options)
end

---The text of one round of an exam that has been sat.
function student.round(run, number)
  return run.text:match("Round " .. number .. " of .-\n(1%).-)\n[^%d]")
end

function student.shows(text, wanted)
  assert.matches(wanted, text, 1, true)
end

return student
