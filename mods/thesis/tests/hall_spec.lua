-- A run from the first door to the ending, and what it leaves in the profile.

local student = require("tests.student")

local say, shows = student.say, student.shows

local RICH = { intelligence = 900, money = 900, goodwill = 900, time = 90 }

local function earned(game, id)
  return (" " .. table.concat(game.achievements, " ") .. " "):find(" " .. id .. " ") ~= nil
end

describe("the first year", function()
  it("announces its examiner and the last, and marks them on the map", function()
    local game = say(student.enrol(), "view")
    assert.matches("Year 1 ends with .*Year 3 ends with", game.text)
    assert.matches("Step 1: .* or .*Step 9: .*Year 2 ends with", say(game, "plan").last)
  end)

  it("offers the doors that the plan has promised", function()
    local game = say(student.enrol(), "plan")
    local promised = game.last:match("Step 1: ([^.]*)")
    assert.is_true(#say(game, "move").prompt.labels >= 2)
    for _, label in ipairs(game.prompt.labels) do
      shows(promised, label:match("[^:]*"):lower())
    end
  end)

  it("has three drafts before its exam", function()
    local game = student.play_until(student.enrol { seed = 4, player = RICH }, function(game)
      return game.prompt.text:find("^Round")
    end)
    local _, bought = game.text:gsub("for a perk", "")
    local _, drafts = game.text:gsub("Pick a perk", "")
    assert.is_true(drafts >= 3 and drafts <= 3 + bought)
  end)

  it("opens the basement only to those who have earned it", function()
    assert.does_not.match("basement", say(student.enrol(), "plan").last)
    shows(say(student.enrol { seed = 1, achievements = { "lifer" } }, "plan").last, "basement")
  end)

  it("has other packs' entries behind the unknown door, and never its own places'", function()
    local others = 0
    for seed = 1, 30 do
      local game = say(student.enrol { seed = seed, with = { "campus" } }, "move")
      if game:send("unknown") then
        student.play_until(game, student.at_menu)
        for key in pairs(game.profile) do
          others = others + (key:find("^met campus:") and 1 or 0)
          assert.is_nil(key:find("dragon") or key:find("ibid") or key:find("carrel"))
        end
      end
    end
    assert.is_true(others >= 5)
  end)

  it("favours what the player has not met", function()
    local profile = { runs = 1 }
    for _, encounter in ipairs(pack.data("encounters/lab.hall.yaml").encounters) do
      profile["met thesis:" .. encounter.id] = encounter.id ~= "mice" and 1 or nil
    end
    local doors, mice = 0, 0
    for seed = 1, 150 do
      local game = say(student.enrol { seed = seed, profile = profile }, "move")
      doors = doors + (game.last:find("Lab: ") and 1 or 0)
      mice = mice + (game.last:find("Lab: The mice (new)", 1, true) and 1 or 0)
    end
    -- It is one of sixteen.
    assert.is_true(mice > doors / 8)
  end)
end)

describe("staying on", function()
  local function stay(id, place, goes, player)
    local storage = { place = place, goes = { [id] = goes } }
    return harness.run(id, { storage = storage, player = player or { time = 20 } })
  end

  it("depends on the place", function()
    assert.are.equal(29, stay("read", "library").player.intelligence)
    assert.are.equal(25, stay("read", "office").player.intelligence)
    local game = student.play_until(student.enter("lounge", {}), student.at_menu)
    assert.is_false((game:send("read")))
    shows(game.prompt.labels[2], "Mingle (-2 time, +3 goodwill)")
  end)

  it("gives half as much each time, and then takes no time", function()
    assert.are.equal(24, stay("read", "library", 1).player.intelligence)
    assert.are.equal(22, stay("read", "library", 2).player.intelligence)
    assert.are.equal(20, stay("experiment", "lab", 1).player.time)
  end)

  it("counts campus's tote bag", function()
    local options = { items = { ["campus:tote"] = 1 }, with = { "campus" } }
    assert.are.equal(29, harness.run("search", options).player.money)
  end)

  it("is refused when it would take the last time", function()
    assert.are.equal(2, stay("read", "library", 0, { time = 2 }).player.time)
  end)
end)

describe("an all-nighter", function()
  it("costs more each time, and is refused when it would be fatal", function()
    local game =
      say(student.enrol { seed = 1, player = { time = 20, stress = 11 } }, "push", "push")
    assert.are.same({ 26, 16 }, { game.player.time, game.player.stress })
    shows(say(game, "push").last, "would finish you")
    assert.is_nil(game.outcome)
  end)

  it("is pointed out when the year can't be walked without one", function()
    assert.does_not.match("are SHORT", student.enrol({ seed = 1, player = { time = 11 } }).last)
    shows(student.enrol({ seed = 1, player = { time = 10 } }).last, "SHORT of time")
  end)

  it("is foretold by a pastime that would make it necessary", function()
    assert.does_not.match("SHORT", student.enrol({ seed = 1, player = { time = 13 } }).last)
    shows(student.enrol({ seed = 1, player = { time = 12 } }).last, "leaves you SHORT")
  end)
end)

describe("another pack's puzzle", function()
  it("leaves the last of a stat", function()
    local player = { intelligence = 3, money = 3 }
    local options = { hall = "thesis", with = { "campus" }, player = player, inputs = { "pass" } }
    local run = harness.run("campus:legs", options)
    assert.is_false(run.dead)
    assert.are.equal(1, math.min(run.player.intelligence, run.player.money))
  end)
end)

describe("a whole run", function()
  -- Rehearsals make each exam sure. It never takes a question.
  local function win(options)
    options.seed, options.player = 1, { position = 29, intelligence = 200, stress = 0 }
    options.storage = options.storage or {}
    options.storage.year = 3
    options.storage.examiners = { "thesis:ibid", "thesis:reviewer", "thesis:sphinx" }
    options.items = options.items or {}
    options.items.rehearsed = options.items.rehearsed or 20
    return say(student.enrol(options), "move", 2, 2, 2, 2, 2)
  end

  it("sits three exams, ten steps apart", function()
    local items = { result = 12, error_bars = 1, lab_rat = 1, power_nap = 1, second_wind = 1 }
    local game, positions = student.enrol { seed = 5, player = RICH, items = items }, {}
    student.play_until(game, function()
      while game.prompt.text:find("^Round") do
        positions[game.player.position / 10] = true
        local last = game.prompt.options[#game.prompt.options]
        if say(game, last).outcome then
          return true
        end
      end
    end)
    assert.are.same({ true, true, true }, positions)
  end)

  it("scores its marks and what is left, and opens the next level", function()
    local game = win {}
    local kept = game.player.intelligence + game.player.money + game.player.goodwill
    assert.are.equal(math.floor(10 * game.storage.marks + kept), game.outcome.score)
    assert.are.same({ 1, 1 }, { game.profile.level, game.profile.wins })
    shows(game.last, "Level 2 is open")
    assert.is_true(earned(game, "doctor") and earned(game, "silent"))
    assert.is_false(earned(game, "halfway"))
    assert.is_true(earned(win { variant = "8" }, "summit"))
  end)

  it("ends as its build, or as none", function()
    shows(win({}).last, "A new ending: The Polymath.")
    local items = { stipend = 1, consultant = 1, sofa_diver = 1, endowment = 1, assistant = 1 }
    local game = win { items = items, profile = { ["ending funding"] = 1 } }
    shows(game.last, "Ending: The Founder.")
    assert.is_true(earned(game, "funding"))
  end)

  it("earns each of two builds, and ends as the larger, or else as the one not yet seen", function()
    local items = { stipend = 1, consultant = 1, sofa_diver = 1, endowment = 1, assistant = 1 }
    for _, id in ipairs { "night_owl", "thick_skin", "power_nap", "lab_rat", "error_bars" } do
      items[id] = 1
    end
    local function win_after(ending)
      return win { items = items, profile = { ["ending " .. ending] = 1 } }
    end
    local game = win_after("funding")
    shows(game.last, "A new ending: The Machine.")
    assert.is_true(earned(game, "funding") and earned(game, "grind"))
    shows(win_after("grind").last, "A new ending: The Founder.")
    items.steady_hands = 1
    shows(win_after("grind").last, "Ending: The Machine.")
  end)

  it("ends as a laureate after three distinctions", function()
    local exam = { verdict = "distinction", asked = 3, missed = 0 }
    local game = win { storage = { exams = { exam, exam } } }
    shows(game.last, "The Laureate")
    assert.is_true(earned(game, "laureate") and earned(game, "flawless"))
  end)

  it("names each way of losing", function()
    shows(win({ items = { rehearsed = 1 } }).last, "All But Dissertation")
    shows(say(student.enrol { seed = 1, player = { time = 1 } }, "move").last, "Out of Time")
    local game = say(student.enrol { seed = 1, profile = { runs = 2 } }, "quit")
    shows(game.last, "The One with Weekends")
    assert.is_true(earned(game, "lifer"))
    assert.is_nil(game.profile.level)
  end)
end)
