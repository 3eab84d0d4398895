-- Exams: what each perk does to a way's marks, the examiners' moves, and the two further ways.

local student = require("tests.student")

local option, sit, take = student.option, student.sit, student.take

local THEORY, FUNDING, GRIND, PEOPLE, TEACHING = "Argue", "Wheel", "Bury", "Call", "Explain"

local function holding(...)
  local items = { ["thesis:result"] = 4 }
  for _, perk in ipairs { ... } do
    items[perk] = 1
  end
  return items
end

describe("a perk shows what it adds", function()
  -- The perks, the rounds that come first, a way, and a part of its note.
  -- stylua: ignore
  for _, case in ipairs {
    { { "first_principles" }, {}, THEORY, "+1 First Principles" },
    { { "first_principles", "momentum" }, { THEORY, THEORY }, PEOPLE, "+4 Momentum" },
    { { "first_principles", "corollary" }, { THEORY }, GRIND, "3 +3 Corollary" },
    { { "first_principles", "good_question" }, { THEORY }, GRIND, "+2 Good Question" },
    { { "lemmas" }, { THEORY, THEORY }, THEORY, "+4 Chain of Lemmas" },
    { { "show_off", "lemmas" }, {}, "Take a question", "+2 Show-off" },
    { { "deep_thought" }, {}, THEORY, "+5 Deep Thought" },
    { { "deep_pockets" }, {}, FUNDING, "+2 Deep Pockets" },
    { { "reassuringly_dear" }, { FUNDING, FUNDING }, FUNDING, "+1 Reassuringly Dear" },
    { { "white_elephant", "overheads", "bulk_order" }, { GRIND }, "Buy", "9 +2 White Elephant" },
    { { "twin_study" }, {}, "Show two", "5 +2 Twin Study" },
    { { "replication" }, {}, "Show", "+1 Replication" },
    { { "white_knuckles" }, { GRIND, GRIND }, THEORY, "+1 White Knuckles" },
    { { "word_of_mouth" }, {}, PEOPLE, "+5 Word of Mouth" },
    { { "warm_up" }, { PEOPLE }, GRIND, "+4 Warm-up Act" },
    { { "networker" }, { THEORY }, GRIND, "+2 Networker" },
    { { "encore" }, { GRIND }, GRIND, "3 +1 Encore" },
    { { "lesson_plan" }, {}, TEACHING, "+3 Lesson Plan" },
    { { "lesson_plan", "sabbatical" }, {}, TEACHING, "+4 Lesson Plan" },
    { { "recap", "deep_thought" }, { THEORY }, TEACHING, "4 +7 Recap" },
    { { "summing_up" }, { THEORY, GRIND }, PEOPLE, "+6 Summing Up" },
    { { "to_the_test" }, {}, THEORY, "+2 Teach to the Test" },
    { { "repetition" }, { TEACHING }, TEACHING, "+3 Repetition" },
  } do
    it(case[4] .. " with " .. table.concat(case[1], ", "), function()
      local game = take(sit("Dr Ibid", holding(unpack(case[1]))), unpack(case[2]))
      assert.matches(case[4], select(2, option(game, case[3])), 1, true)
    end)
  end

  it("and says so as it fires", function()
    local game = take(sit("Dr Ibid", holding("last_stand"), { stress = 14 }), THEORY)
    assert.matches("Last Stand: +2, which makes 7.", game.last, 1, true)
    assert.matches("You have 7 of", game.prompt.text)
  end)

  it("but Corollary adds at most 12", function()
    local held = holding("first_principles", "corollary", "deep_thought")
    local game = take(sit("Dr Ibid", held, { intelligence = 400 }), THEORY)
    assert.matches("+12 Corollary", select(2, option(game, THEORY)), 1, true)
  end)

  it("but Corollary doubles only once", function()
    local game = take(sit("Dr Ibid", holding("first_principles", "corollary")), THEORY, THEORY)
    assert.is_nil(select(2, option(game, THEORY)):find("Corollary"))
  end)
end)

describe("a perk that pays", function()
  -- stylua: ignore
  for _, case in ipairs {
    { "overheads", THEORY, "You gain $10.00" },
    { "applause", THEORY, "You gain 2 goodwill" },
    { "bought_data", FUNDING, "You receive: Result" },
    { "catharsis", GRIND, "You receive: Result" },
  } do
    it("is " .. case[1], function()
      assert.matches(case[3], take(sit("Dr Ibid", holding(case[1])), case[2]).last, 1, true)
    end)
  end

  it("is Salami Slicing", function()
    assert.is_not_nil(option(sit("Dr Ibid", holding("salami")), "Show a result, of 6"))
  end)

  it("is Bulk Order", function()
    local game = take(sit("Dr Ibid", holding("bulk_order")), FUNDING, FUNDING)
    assert.matches("(-$5.00)", (option(game, FUNDING)), 1, true)
  end)
end)

describe("an examiner", function()
  it("announces each move, and makes it", function()
    local game = sit("the Safety Officer")
    assert.matches("unplugged pending inspection. This round, no funding.", game.last, 1, true)
    assert.is_nil(option(game, FUNDING))
    assert.matches("(-5 intelligence, +2 stress)", (option(take(game, PEOPLE), THEORY)), 1, true)
    assert.matches("(-$10.00)", (option(take(sit("the Bursar"), PEOPLE), FUNDING)), 1, true)
  end)

  it("can be heckled out of one", function()
    local game = take(sit("the Bursar", { heckler = 1 }), PEOPLE)
    assert.matches("(-$5.00)", (option(game, FUNDING)), 1, true)
  end)

  it("has a move for each round", function()
    local all = pack.data("data/moves.yaml")
    for rounds, ids in pairs {
      [3] = "ibid bursar safety emeritus goose",
      [4] = "reviewer sponsor statistician committee twin",
      [5] = "sphinx dragon machine public yourself",
    } do
      for id in ids:gmatch("%a+") do
        assert.are.equal(rounds, #all[id], id)
      end
    end
  end)
end)

it("a hard question states its terms beside a sum", function()
  local _, note = option(sit("Dr Ibid", holding("show_off", "lemmas")), "Take a hard")
  assert.matches("+2 Show-off. Both parts must be right", note, 1, true)
end)

it("a hard question earns nothing after one slip", function()
  local game = take(sit("Dr Ibid"), "Take a hard")
  student.walk(game, function()
    return game.prompt.text:find("^Round 2")
  end)
  assert.is_nil(game.text:find("another way"))
  assert.matches("You have 0 of", game.prompt.text)
end)

it("the last round takes any surplus", function()
  local game = sit("Dr Ibid", holding())
  assert.is_nil(option(game, "Throw"))
  local label = option(take(game, GRIND, PEOPLE), "Throw in everything")
  -- 5 for intelligence, 5 for money, 6 for goodwill, 2 for time and 4 for Results.
  assert.matches(": 22 marks", label)
  assert.matches("lose Result x4", label)
end)

it("an exam that is tried alone has the pass mark and the moves of a real one", function()
  local text = harness.run("thesis:ibid", { inputs = { "3", "4", "5" } }).text
  assert.matches("Pass mark 30%..* Moves: %(1%) funding earns half", text)
end)
