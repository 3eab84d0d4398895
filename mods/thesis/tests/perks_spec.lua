-- Holds each perk and status to its description.

local student = require("tests.student")

local round, shows = student.round, student.shows

local function holding(...)
  local items = {}
  for _, id in ipairs { ... } do
    items[id] = 1
  end
  return items
end

-- What holding some items changes about the outcome of a scene.
local function difference(scene, ...)
  local with, without, changed = scene(holding(...)), scene {}, {}
  for _, stat in ipairs { "intelligence", "time", "money", "stress", "goodwill" } do
    local change = with.player[stat] - without.player[stat]
    changed[stat] = change ~= 0 and change or nil
  end
  local results = (with.items.result or 0) - (without.items.result or 0)
  changed.result = results ~= 0 and results or nil
  return changed
end

local function player(changes)
  local stats = { intelligence = 30, time = 20, money = 30, stress = 8, goodwill = 8 }
  for stat, value in pairs(changes or {}) do
    stats[stat] = value
  end
  return stats
end

local function way(id, number, stats)
  return function(items)
    return harness.run(id, { inputs = { number }, items = items, player = player(stats) })
  end
end

local function action(id, place)
  return function(items)
    return harness.run(id, { storage = { place = place }, items = items, player = player() })
  end
end

local function right_answer(items)
  local right = student.answers("binary", { seed = 1 })
  return harness.run("binary", { seed = 1, inputs = { right }, items = items, player = player() })
end

local STUDY, RENT_CLOUD, SELL_SLOT = way("recall", 1), way("cluster", 2), way("beam_time", 2)
local BEFRIEND, CALM = way("beam_time", 3), way("tangent", 3)

describe("in an encounter or an action", function()
  for _, case in ipairs {
    { "speed_reader", action("read", "library"), { intelligence = 7 } },
    { "quiz_champion", right_answer, { intelligence = 5 } },
    { "well_read", right_answer, { stress = -1 } },
    { "ivory_tower", STUDY, { stress = -1 } },
    { "ivory_tower", way("beam_time", 1, { intelligence = 29 }), {} },
    { "shower_thoughts", CALM, { intelligence = 4 } },
    { "shower_thoughts", way("tangent", 3, { stress = 0 }), {} },
    { "royalties", STUDY, { money = 3 } },
    { "expense_account", RENT_CLOUD, { money = 3 } },
    { "sofa_diver", action("search", "office"), { money = 5 } },
    { "retail_therapy", RENT_CLOUD, { stress = -1 } },
    { "retail_therapy", way("book_sale", 1), {} },
    { "matching_funds", SELL_SLOT, { money = 3 } },
    { "prize_hunter", right_answer, { money = 5 } },
    { "night_owl", action("push", "lab"), { time = 3 } },
    { "steady_hands", action("experiment", "lab"), { result = 1, time = 2 } },
    { "nervous_energy", STUDY, { intelligence = 2, money = 2 } },
    { "power_nap", action("rest", "lab"), { stress = -3 } },
    { "good_listener", BEFRIEND, { stress = -1 } },
    { "small_talk", action("mingle", "lounge"), { goodwill = 4 } },
    { "study_group", right_answer, { goodwill = 2 } },
    { "dinner_guest", BEFRIEND, { money = 5 } },
    { "delegator", way("german", 1), { time = 1 } },
    { "delegator", way("german", 1, { goodwill = 7 }), {} },
    { "familiar_face", BEFRIEND, { goodwill = 1 } },
    { "foggy", STUDY, { intelligence = -14 } },
    { "disgraced", BEFRIEND, { goodwill = -2 } },
  } do
    it(case[1] .. " makes the difference that it says", function()
      assert.are.same(case[3], difference(case[2], case[1]))
    end)
  end

  it("one perk sets off another", function()
    local changed = difference(BEFRIEND, "good_listener", "shower_thoughts")
    assert.are.same({ stress = -1, intelligence = 4 }, changed)
  end)
end)

describe("on a step", function()
  for _, case in ipairs {
    { "daydreamer", "lab", "gain 2 intelligence" },
    { "stipend", "lab", "gain $2.00" },
    { "marginalia", "library", "intelligence" },
    { "lateral_thinker", "unknown", "gain 7 intelligence" },
    { "consultant", "office", "gain $" },
    { "lab_rat", "lab", "stress" },
    { "regular", "lounge", "gain 2 time" },
    { "gossip", "office", "gain 5 goodwill" },
    { "inspired", "lab", "gain 3 intelligence" },
    { "serene", "lab", "lose 1 stress" },
    { "salaried", "lab", "gain $3.00" },
    { "flu", "lab", "lose 1 time" },
    { "doubt", "lab", "gain 1 stress" },
    { "overdrawn", "lab", "lose $2.00" },
  } do
    it(case[1] .. " acts, under its own name", function()
      local game = student.enter(case[2], { items = holding(case[1]), player = player() })
      local initial = case[1] == "doubt" and "Self" or case[1]:sub(1, 3):gsub("^%l", string.upper)
      shows(game.last:match("[^\n]*%[" .. initial) or "", case[3])
    end)
  end

  it("a door's perk grows with its tag, and minds no other door", function()
    local items = holding("marginalia", "speed_reader", "well_read")
    assert.matches("gain [69] intelligence", student.enter("library", { items = items }).last)
    assert.does_not.match("Marginalia", student.enter("lab", { items = items }).last)
  end)

  for _, case in ipairs {
    { "caffeinated", {}, true },
    { "fumes", { stress = 6 }, true },
    { "fumes", { stress = 5 }, false },
    { "taxi_habit", { position = 5 }, true },
    { "taxi_habit", { position = 1 }, false },
    { "taxi_habit", { position = 5, money = 24 }, false },
  } do
    it(case[1] .. (case[3] and " makes it free" or " has a condition"), function()
      local game = student.enrol { seed = 1, items = holding(case[1]), player = player(case[2]) }
      assert.are.equal(case[3] and 20 or 19, student.say(game, "move").player.time)
    end)
  end

  it("a bad status leaves the last of a stat", function()
    local options = { items = holding("doubt", "overdrawn"), player = { stress = 19, money = 2 } }
    local game = student.enter("lab", options)
    assert.is_nil(game.outcome)
    assert.are.equal(19, game.player.stress)
  end)
end)

describe("in an exam", function()
  local function sit(id, stats)
    local options = { items = holding(id, "result"), player = stats }
    options.items.rehearsed = 10
    return student.sit("bursar", { 2, 2, 2, 1 }, options)
  end

  for _, case in ipairs {
    { "occams_razor", "(-1 intelligence)" },
    { "old_friends", "(-1 goodwill)" },
    { "muscle_memory", "[grind]: 15 marks" },
    { "error_bars", "Show a result, of 1: 16 marks" },
    { "assistant", "Show a result, of 3" },
    { "steady_hands", "Show a result, of 1: 15 marks" },
    { "diplomat", "[theory]: 13 marks" },
    { "deadline_junkie", "Take a question: 14 marks" },
    { "deadline_junkie", "Take a question: 15 marks", { stress = 6 } },
  } do
    it(case[1] .. " changes the menu", function()
      shows(round(sit(case[1], case[3]), 1), case[2])
    end)
  end

  for _, case in ipairs {
    { "long_memory", "worth 3 marks", { intelligence = 400 } },
    { "endowment", "worth 2 marks", { money = 419 } },
    { "full_house", "worth 1 mark.", { goodwill = 14 } },
    { "compound_interest", "gain $25.00" },
    { "second_wind", "lose 2 stress", { stress = 5 } },
  } do
    it(case[1] .. " acts as it begins", function()
      shows(sit(case[1], case[3]).text:match("^.-Round 1"), case[2])
    end)
  end

  it("thick_skin forgives a mark for two grind perks, and diplomat one", function()
    local function scene(items)
      return student.sit("bursar", { 2, 2, 3, 1 }, { items = items, player = { time = 1 } })
    end
    assert.are.same({}, difference(scene, "thick_skin"))
    assert.are.same({ stress = -2 }, difference(scene, "thick_skin", "power_nap"))
    -- Two of the rounds are also no longer scorned.
    assert.are.same({ stress = -6 }, difference(scene, "diplomat"))
  end)
end)

describe("a draft", function()
  local function offers(options)
    local offered, count = {}, 0
    for seed = 1, 120 do
      options.seed, options.inputs = seed, { 1 }
      for name in harness.run("draft", options).text:gmatch("\n%d%) (.-) %[") do
        count, offered[name] = count + (offered[name] and 0 or 1), true
      end
    end
    return offered, count
  end

  it("offers 36 perks to a newcomer, and never one that is held", function()
    assert.are.equal(36, select(2, offers {}))
    local offered, count = offers { items = holding("stipend") }
    assert.are.same({ 35 }, { count, offered.Stipend })
  end)

  it("offers eight more once they are unlocked", function()
    local earned = "genius explorer rich flawless prolific nocturnal popular distinction"
    local achievements = {}
    for id in earned:gmatch("%a+") do
      table.insert(achievements, id)
    end
    assert.are.equal(44, select(2, offers { achievements = achievements }))
  end)
end)
