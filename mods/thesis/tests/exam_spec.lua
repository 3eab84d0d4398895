-- Exams: what each approach costs and earns, the examiners' rules, and the verdicts.

local student = require("tests.student")

local round, shows, sit = student.round, student.shows, student.sit

local EXAMINERS = pack.data("data/examiners.yaml")
local QUESTION, THEORY, FUNDING, GRIND, PEOPLE = 1, 2, 3, 4, 5
local MIXED = { THEORY, FUNDING, GRIND, PEOPLE, THEORY }

local function pass_mark(id)
  for _, examiner in ipairs(EXAMINERS) do
    if examiner.id == id then
      return examiner.pass
    end
  end
end

-- Ibid's exam is worth 5 + 3 + 5 marks by theory, and a draft follows it.
local function argue(options)
  return sit("ibid", { THEORY, THEORY, THEORY, 1 }, options)
end

describe("a round", function()
  it("posts the marks and the price of each approach", function()
    local menu = round(argue(), 1)
    shows(menu, "Take a question: 4 marks")
    shows(menu, "[theory]: 5 marks (-5 intelligence)")
    shows(menu, "[funding]: 3 marks (-$5.00)")
    shows(menu, "[grind]: 3 marks (+3 stress)")
    shows(menu, "[people]: 2 marks (-3 goodwill)")
  end)

  it("raises the price of what has been used", function()
    local run = argue()
    shows(round(run, 3), "[theory]: 5 marks (-9 intelligence)")
    shows(round(run, 3), "(-$5.00)")
    assert.are.same({ 200 - 5 - 7 - 9, 13 }, { run.player.intelligence, run.storage.marks })
  end)

  it("has dearer approaches and richer questions each year", function()
    local menu = round(sit("sphinx", MIXED), 2)
    shows(menu, "Take a question: 8 marks")
    shows(menu, "(-$15.00)")
    shows(menu, "(+3 stress)")
  end)

  it("closes what the player can't pay for", function()
    local run = sit("sphinx", { PEOPLE, 2, 2, 2, 2, 2 }, { player = { goodwill = 8 } })
    shows(run.text, "needs 9 goodwill")
    shows(run.text, "isn't open to you")
  end)

  it("pays a mark more for each perk of the tag, and opens the bold form at three", function()
    local two = { speed_reader = 1, daydreamer = 1 }
    assert.is_nil(argue({ items = two }).text:find("Prove it"))
    two.marginalia = 1
    local menu = round(argue { items = two }, 1)
    shows(menu, "Argue it out [theory]: 8 marks (-5 intelligence)")
    shows(menu, "Prove it from nothing [theory]: 11 marks (-10 intelligence)")
  end)

  it("takes results, and the trophies of campus's quests", function()
    local items = { result = 1, ["campus:whelp"] = 1, ["campus:paper"] = 1 }
    local run = sit("ibid", { 6, 6, 6, 1 }, { items = items, with = { "campus" } })
    assert.are.equal(4 + 8 + 8, run.storage.marks)
    assert.is_nil(run.items.result or run.items["campus:whelp"] or run.items["campus:paper"])
    shows(table.concat(run.achievements, " "), "parent")
    shows(table.concat(run.achievements, " "), "published")
  end)

  it("counts each rehearsal, in one exam only", function()
    local run = argue { items = { rehearsed = 2 } }
    assert.are.equal(13 + 6, run.storage.marks)
    assert.is_nil(run.items.rehearsed)
  end)
end)

describe("a question", function()
  local function questions(game, count)
    local asked = {}
    for _ = 1, count do
      student.play_until(game, function()
        return game.prompt.text:find("^Round")
      end)
      student.say(game, QUESTION)
      table.insert(asked, game.prompt.text)
    end
    return asked
  end

  it("starts no other exam, even if the player has been carried to the end", function()
    local game = student.say(student.enrol { seed = 2, player = { position = 29 } }, "move")
    questions(game, 2)
    assert.are.equal(1, select(2, game.text:gsub("Round 1 of", "")))
  end)

  it("is put another way after the first slip, and earns nothing after the second", function()
    local game = student.say(student.enrol { seed = 2, player = { position = 9 } }, "move")
    questions(game, 3)
    assert.are.equal(1, select(2, game.text:gsub("Let me put it another way", "")))
    shows(game.text, "Round 3 of 3. You have 0 of")
  end)

  it("comes in a new form while any is left", function()
    local profile = { runs = 0 }
    for id in ("next_term mean overhead handshakes pages markers binary numerals"):gmatch("%S+") do
      profile["met thesis:" .. id] = 1
    end
    for id in ("overlap pens abstract anagram missing_vowels shelving odd_one_out"):gmatch("%S+") do
      profile["met thesis:" .. id] = 1
    end
    local options = { seed = 3, player = { position = 9 }, profile = profile }
    local game = student.say(student.enrol(options), "move")
    questions(game, 3)
    student.say(game, game.prompt.options[1] or "pass")
    for _, id in ipairs { "syllogism", "turns", "queue", "overrun" } do
      assert.are.equal(1, game.profile["met thesis:" .. id], id)
    end
  end)
end)

describe("an examiner", function()
  for _, examiner in ipairs(EXAMINERS) do
    it(examiner.id .. " posts terms and sits every round", function()
      -- A fickle examiner refuses the same approach twice running.
      local inputs = { unpack({ 2, 3, 2, 3, 2 }, 1, #examiner.rounds) }
      inputs[#inputs + 1] = examiner.year < 3 and 1 or nil
      local run = sit(examiner.id, inputs, { items = { rehearsed = 20 } })
      shows(run.text, ("Pass mark %d."):format(examiner.pass))
      shows(run.text, examiner.rounds[#examiner.rounds].say)
      shows(run.text, examiner.passed)
      assert.are.equal(examiner.year + 1, run.storage.year)
    end)
  end

  it("takes a toll each round, but never the last of a stat", function()
    local run = sit("dragon", { 2, 2, 2, 2, 2 }, { player = { money = 3 } })
    assert.are.equal(1, run.player.money)
  end)

  it("may refuse the same approach twice running", function()
    local run = sit("public", { THEORY, 3, THEORY, 3, THEORY })
    assert.matches("2%) Argue[^\n]*needs a round's rest", round(run, 2))
    assert.matches("2%) Argue[^\n]*intelligence", round(run, 3))
  end)

  it("may raise prices twice as fast", function()
    shows(round(sit("machine", MIXED), 2), "(-27 intelligence)")
  end)
end)

describe("the verdict", function()
  local short = pass_mark("ibid") - 13

  it("costs two stress for each mark short", function()
    local run = argue { player = { time = 1 } }
    shows(run.text, "with corrections")
    assert.are.equal(2 * short, run.player.stress)
  end)

  it("is failure when that would be too much", function()
    local run = sit("ibid", { 2, 2, 2 }, { player = { stress = 20 - 2 * short } })
    assert.is_true(run.dead)
    assert.matches("work cited above", run.cause)
    assert.is_false(argue({ player = { stress = 19 - 2 * short } }).dead)
  end)

  it("is a distinction a quarter above the pass mark", function()
    shows(argue({ items = { rehearsed = 1 } }).text, ": a pass.")
    local run = argue { items = { rehearsed = 2 } }
    shows(run.text, "DISTINCTION")
    assert.are.equal(63, run.player.goodwill)
  end)

  it("is followed by a holiday and a new year's time", function()
    local run = argue { items = { rehearsed = 1 }, player = { stress = 10, time = 9 } }
    assert.are.same({ 6, 22 }, { run.player.stress, run.player.time })
    shows(run.text, "Year 2 ends with")
  end)
end)

describe("each level's rule", function()
  local function at(level)
    local player = { stress = 10, time = 9 }
    return argue { variant = tostring(level), items = { rehearsed = 2 }, player = player }
  end

  it("begins at that level, and stays", function()
    assert.are.same(
      { 200, 188, 188 },
      { at(1).player.money, at(2).player.money, at(8).player.money }
    )
    assert.are.same({ 22, 19 }, { at(2).player.time, at(3).player.time })
    shows(at(4).text, ("Pass mark %d."):format(pass_mark("ibid")))
    shows(at(5).text, ("Pass mark %d."):format(pass_mark("ibid") + 1))
    assert.are.same({ 6, 10 }, { at(5).player.stress, at(6).player.stress })
    shows(round(at(6), 1), "(-5 intelligence)")
    shows(round(at(7), 1), "(-7 intelligence)")
    assert.matches("Pick a perk.*\n3%)", at(7).text)
    assert.does_not.match("Pick a perk.*\n3%)", at(8).text)
  end)

  it("makes a wrong answer stressful from level 4", function()
    for level, stress in pairs { [3] = 0, [4] = 2 } do
      local options = { variant = tostring(level), inputs = { "pass" }, player = { stress = 0 } }
      assert.are.equal(stress, harness.run("binary", options).player.stress)
    end
  end)
end)
