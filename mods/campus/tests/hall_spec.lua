-- What comes when: the parts of the hall, sequels, quests, and whole runs.

local where = require("lib.where")

local function at(position, length)
  return {
    position = function()
      return position
    end,
    steps_left = function()
      return length - position
    end,
  }
end

---Walks a whole hall, taking the first open option each time. Gives the game.
local function walk(options)
  options.player = options.player or { time = 200, intelligence = 200, money = 300 }
  options.settings = { field = "economics" }
  local game = harness.game("hall", options)
  while not game.outcome do
    local prompt = game.prompt
    local line = prompt.options and prompt.options[1] or "no idea"
    if prompt.text == "How will you pass?" then
      line = game.last:match("(%d)%) Pay the")
    end
    assert.is_true(game:send(line))
  end
  return game
end

---Plays an encounter and then each sequel that it books, with these choices.
local function follow(id, choices)
  local run = { items = {} }
  for _, choice in ipairs(choices) do
    local items = {}
    for item, count in pairs(run.items) do
      items[item] = count
    end
    run = harness.run(id, { inputs = { choice }, items = items })
    id = run.storage.diary and run.storage.diary[1].id
  end
  assert.is_nil(id)
  return run
end

describe("the parts of the hall", function()
  it("stretch with its length", function()
    assert.is_true(where.early(at(6, 20)))
    assert.is_false(where.early(at(7, 20)))
    assert.is_true(where.early(at(30, 100)))
    assert.is_true(where.midway(at(50, 100)))
    assert.is_true(where.late(at(14, 20)))
    assert.is_false(where.short_of_the_end(at(18, 20)))
  end)
end)

describe("a walk", function()
  it("is warned of the dragon once, and ends at it", function()
    for seed = 1, 12 do
      local game = walk { seed = seed }
      assert.are.equal(1, select(2, game.text:gsub("The dragon is in", "")))
      assert.matches("The dragon is in.*How will you pass", game.text)
      assert.is_true(game.outcome.won)
    end
  end)

  it("keeps each appointment once, even one booked past the end of the hall", function()
    local diary = { { id = "paper_audit", step = 99 }, { id = "paper_review", step = 2 } }
    local text = walk({ seed = 1, storage = { diary = diary } }).text
    assert.matches("reviews of your draft.*raw data", text)
    assert.are.equal(1, select(2, text:gsub("raw data", "")))
  end)

  local helps = { money = "certain drawer", intelligence = "PULL", time = "Extensions" }
  for stat, help in pairs(helps) do
    it("may offer help to a player short of " .. stat, function()
      local helped = 0
      for seed = 1, 40 do
        local player = { intelligence = 20, time = 40, money = 20 }
        player[stat] = 6
        local options = { seed = seed, player = player, settings = { field = "economics" } }
        local game = harness.game("hall", options)
        game:send("move")
        helped = helped + (game.last:find(help) and 1 or 0)
      end
      assert.is_true(helped > 0)
    end)
  end
end)

describe("the quests", function()
  it("turn a form into a waiver", function()
    local run = follow("form_found", { 1, 2, 1 })
    assert.are.same({ waiver = 1 }, run.items)
  end)

  it("turn an egg into a whelp", function()
    local run = follow("egg_found", { 1, 1, 1 })
    assert.are.same({ whelp = 1 }, run.items)
  end)

  it("turn an idea into a paper", function()
    local run = follow("paper_idea", { 1, 1, 1 })
    assert.are.same({ paper = 1 }, run.items)
  end)
end)

describe("a choice comes back:", function()
  it("a sold egg is remembered", function()
    assert.is_true(follow("egg_found", { 1, 3 }).storage.sold_egg)
  end)

  it("a lost outlier is audited", function()
    assert.matches("raw data", follow("paper_idea", { 1, 3, 2 }).text)
  end)

  it("a loan falls due", function()
    assert.matches("It is later", follow("student_loan", { 1, 1 }).text)
  end)

  it("a kindness is repaid", function()
    assert.matches("founded a company", follow("lost_fresher", { 1, 1 }).text)
  end)

  it("a famous advisor is sighted", function()
    assert.matches("eleven minutes", follow("choose_advisor", { 1, 1 }).text)
  end)
end)
