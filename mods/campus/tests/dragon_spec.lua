-- The ways past the dragon. In mood 1 it wants money, in 2 it is in a hurry, and in 3 it is tired.

local DEFEND, REVISE, PAY, SNEAK, BACK = 1, 2, 3, 4, 5

local function meet(options)
  options.storage = options.storage or { mood = 1 }
  options.player = options.player or { time = 40, money = 200, intelligence = 20 }
  options.player.position = 20
  return harness.run("dragon", options)
end

local function price(mood, way, note)
  local storage = { mood = mood }
  if note then
    storage[note] = true
  end
  if way == REVISE then
    return 40 - meet({ storage = storage, inputs = { REVISE, "no idea" } }).player.time
  end
  local run = meet { storage = storage, inputs = { PAY } }
  assert.is_false(run.dead)
  return 200 - run.player.money
end

local function sneak_odds(options)
  options.inputs = { BACK }
  return tonumber(meet(options).text:match("Sneak past %((%d+)%%"))
end

---Plays a defence, answering rightly or wrongly as `marks` says. It learns each right answer by
---first playing the same game with a wrong one.
local function defend(intelligence, marks, way)
  local function sit(answers)
    local player = { intelligence = intelligence, money = 40, position = 19 }
    local game = harness.game("hall", { player = player, settings = { field = "economics" } })
    game:send("move")
    game:send(tostring(way or DEFEND))
    for _, answer in ipairs(answers) do
      game:send(answer)
    end
    return game
  end
  local answers = {}
  for index, right in ipairs(marks) do
    answers[index] = "no idea"
    if right then
      local told = sit(answers).last
      answers[index] = told:match("due on (%a+)")
        or told:match("It was (%a+)")
        or told:match("There are (%d+)")
        or told:match("It is (%d+)")
      if not answers[index] then
        local order = { told:match("It goes (%a+), (%a+), (%a+), (%a+)") }
        local asked = sit({ unpack(answers, 1, index - 1) }).prompt.text:match("Who is (%a+)")
        answers[index] = order[({ first = 1, second = 2, third = 3, last = 4 })[asked]]
      end
    end
  end
  return sit(answers).outcome
end

describe("the dragon", function()
  it("takes a fee or revisions, each cheaper in one mood", function()
    assert.is_true(price(1, PAY) > 0)
    assert.is_true(price(1, PAY) < price(2, PAY))
    assert.is_true(price(2, REVISE) > 0)
    assert.is_true(price(2, REVISE) < price(1, REVISE))
  end)

  it("takes a quarter of its fee in the easy hall", function()
    assert.are.equal(price(1, PAY) / 4, price(1, PAY, "lenient"))
    local easy = harness.game("hall", { variant = "easy", settings = { field = "philosophy" } })
    assert.is_true(easy.storage.lenient)
  end)

  it("remembers a sold egg, and a rehearsal", function()
    local seller = meet { storage = { mood = 1, sold_egg = true }, inputs = { BACK } }
    assert.matches("receipt.*Defend your thesis: 4 questions", seller.text)
    assert.are.equal(price(1, REVISE) - 4, price(1, REVISE, "rehearsed"))
  end)

  it("may be sneaked past, at a risk that it states", function()
    assert.is_false(meet({ inputs = { SNEAK }, rolls = { true } }).dead)
    local caught = meet { inputs = { SNEAK }, rolls = { false } }
    assert.matches("else you DIE", caught.text)
    assert.is_true(caught.dead)
  end)

  it("is easier to sneak past when tired, in a lab coat, or by the vents", function()
    local usual = sneak_odds {}
    assert.are.equal(usual + 10, sneak_odds { storage = { mood = 3 } })
    assert.are.equal(usual + 10, sneak_odds { items = { "lab_coat" } })
    assert.are.equal(usual + 10, sneak_odds { storage = { mood = 1, knows_vents = true } })
  end)

  it("posts a notice that keeps up with the player's preparations", function()
    local run = harness.run("notice", { storage = { mood = 1, rehearsed = true } })
    assert.matches(("spending %d time"):format(price(1, REVISE) - 4), run.text)
  end)

  it("lets anyone back away, and is still there afterwards", function()
    local game =
      harness.game("hall", { player = { position = 19 }, settings = { field = "economics" } })
    game:send("move")
    game:send(tostring(BACK))
    assert.are.equal(1, game.player.steps_left)
    game:send("move")
    assert.are.equal("How will you pass?", game.prompt.text)
  end)

  it("passes three right answers, and eats a wrong one", function()
    assert.is_true(defend(20, { true, true, true }).won)
    assert.matches("stringy", defend(20, { true, true, false }).cause)
  end)

  it("asks a clever player only two", function()
    assert.is_true(defend(45, { true, true }).won)
    assert.is_nil(defend(44, { true, true }))
  end)

  it("asks one fewer after revisions", function()
    assert.is_true(defend(20, { true, true }, REVISE).won)
    assert.is_true(defend(45, { true }, REVISE).won)
    assert.is_false(defend(45, { false }, REVISE).won)
  end)

  for item, stat in pairs { waiver = "time", whelp = "money", paper = "intelligence" } do
    it("gives way to the " .. item .. ", with a bonus", function()
      local player = { time = 1, money = 1, intelligence = 1 }
      local run = meet { player = player, items = { item }, inputs = { 1 } }
      assert.is_false(run.dead)
      assert.is_true(run.player[stat] > 1)
    end)
  end
end)
