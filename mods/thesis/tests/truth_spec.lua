-- What the player is told beforehand is what happens: prices, warnings, forecasts and the plan.

local student = require("tests.student")

local shows = student.shows

-- Every perk and status that can alter a change, and a few that only add changes of their own.
-- stylua: ignore
local ALTERING = {
  "delegator", "matching_funds", "expense_account", "familiar_face", "ivory_tower", "fumes",
  "foggy", "disgraced", "caffeinated", "taxi_habit", "dinner_guest", "good_listener", "royalties",
  "nervous_energy", "retail_therapy", "night_owl", "sofa_diver", "steady_hands", "old_friends",
}

-- The changes that a label is sure of, as "You gain" and "You lose" would word them.
local function posted(label)
  local terms, changes = label:match("%(([^()]*)%)[^()]*$") or "", {}
  terms = terms:gsub(" %b[]", ""):gsub("%d+%%.*", ""):gsub("if solved.*", "")
  for term in terms:gmatch("[^,; ][^,;]*") do
    local sign, amount = term:match("^([+-])(%$?[%d.]+ ?%a*)$")
    if sign and tonumber(amount:match("[%d.]+")) > 0 then
      amount = amount:gsub("^(%$%d+)$", "%1.00")
      table.insert(changes, (sign == "+" and "You gain " or "You lose ") .. amount)
    end
  end
  return changes
end

describe("a posted price", function()
  for seed = 1, #ALTERING do
    it("is what is charged, with " .. ALTERING[seed] .. " and others", function()
      local items, checked = {}, 0
      for step = 0, 3 do
        items[ALTERING[(seed + step * seed - 1) % #ALTERING + 1]] = 1
      end
      local player = { intelligence = 60, money = 60, time = 40, goodwill = 9, stress = 9 }
      local game =
        student.enrol { seed = seed, items = items, player = player, with = { "core", "campus" } }
      for turn = 1, 60 do
        if game.outcome then
          break
        end
        local prompt, stress = game.prompt, game.player.stress
        local count = prompt.kind == "hall" and 4 or #prompt.options
        local choice = count > 0 and (seed * 7 + turn * turn) % count + 1
        student.say(game, choice and prompt.options[choice] or "pass")
        local is_refused = game.last:find("haven't the time") or game.last:find("eyelid")
        local changes = choice and not is_refused and posted(prompt.labels[choice]) or {}
        for _, change in ipairs(changes) do
          -- Stress can't fall below 0.
          if tonumber(change:match("lose (%d+) stress") or 0) < stress - 1 then
            shows(game.last, change)
            checked = checked + 1
          end
        end
      end
      assert.is_true(checked > 3)
    end)
  end
end)

describe("the SHORT warning", function()
  local function is_short(time, items, stress)
    local game =
      student.enrol { seed = 1, items = items, player = { time = time, stress = stress } }
    return table.concat(game.prompt.labels):find("you are SHORT") ~= nil
  end

  it("comes when the walk to the exam would take the last of the time", function()
    assert.are.same({ true, false }, { is_short(10), is_short(11) })
  end)

  it("counts free steps, and for how long they last", function()
    assert.is_false(is_short(1, { fumes = 1 }, 6))
    assert.are.same(
      { true, false },
      { is_short(7, { caffeinated = 1 }), is_short(8, { caffeinated = 1 }) }
    )
    assert.are.same({ true, false }, { is_short(13, { flu = 1 }), is_short(14, { flu = 1 }) })
  end)
end)

describe("the forecast", function()
  it("is what its line earns", function()
    local played = 0
    for seed = 1, 12 do
      local player =
        { position = 9, intelligence = 30 + seed, money = 25, goodwill = 9, stress = seed }
      local items =
        { result = seed % 3, deadline_junkie = 1, marginalia = 1, daydreamer = 1, long_memory = 1 }
      items.result = items.result > 0 and items.result or nil
      local game = student.enrol { seed = seed, items = items, player = player }
      student.say(game, "plan")
      local marks, line = game.last:match("Your best line today: (%d+) marks, [%a ]+%. ([^\n]+)%.")
      -- The step to the exam is the only difference, and a question would need its answer.
      if not line:find("question") then
        student.say(game, "move")
        for label in line:gmatch("[^; ][^;]*") do
          for index, offered in ipairs(game.prompt.labels) do
            if offered:sub(1, #label) == label then
              student.say(game, game.prompt.options[index])
              break
            end
          end
        end
        shows(game.last, "\n" .. marks .. " of ")
        played = played + 1
      end
    end
    assert.is_true(played >= 6)
  end)
end)

describe("the plan", function()
  -- Each of these seeds comes to a follow-up.
  for _, seed in ipairs { 1, 2, 5, 11, 13, 19, 25, 29, 30 } do
    it("names a follow-up in place of the doors that it takes, with seed " .. seed, function()
      local follow_ups = 0
      local player = { intelligence = 200, money = 200, time = 99, goodwill = 50 }
      local game = student.enrol { seed = seed, player = player, with = { "core", "campus" } }
      while not game.outcome and game.player.position < 8 do
        local step = game.player.position + 1
        local promised = student.say(game, "plan").last:match("Step " .. step .. ": ([^\n]+)%.")
        student.say(game, "move")
        student.play_until(game, function()
          return not game.prompt.text:find("^Pick a perk")
        end)
        local has_doors = game.prompt ~= nil and game.prompt.text == "Which door?"
        assert.are.equal(promised ~= "a follow-up", has_doors, seed .. ", step " .. step)
        follow_ups = follow_ups + (has_doors and 0 or 1)
        while not game.outcome and not student.at_menu(game) do
          local options = game.prompt.options
          local any = options[#game.text % math.max(1, #options) + 1]
          student.say(game, game.prompt.kind == "board" and "/quit" or any or "pass")
        end
      end
      assert.is_true(follow_ups > 0)
    end)
  end
end)
