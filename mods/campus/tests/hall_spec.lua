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
  options.player = options.player or { time = 200, intelligence = 200, money = 200 }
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

---Plays entries in turn, each with what the one before left. Gives the last result.
local function follow(...)
  local run = { items = {}, storage = {} }
  for _, step in ipairs { ... } do
    local items = {}
    for id, count in pairs(run.items) do
      items[id] = count
    end
    run = harness.run(step[1], { inputs = { step[2] }, items = items, storage = run.storage })
  end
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

  it("brings the sequel to a choice, and none to a choice never made", function()
    local text = walk({ seed = 1, storage = { facts = { paper_fudged = 0 } } }).text
    assert.matches("raw data", text)
    assert.is_nil(walk({ seed = 1 }).text:find("raw data"))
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
    local run = follow({ "form_found", 1 }, { "form_signature", 2 }, { "form_stamp", 1 })
    assert.are.same({ waiver = 1 }, run.items)
    assert.are.same({ form_filled = 0, form_signed = 0 }, run.storage.facts)
  end)

  it("turn an egg into a whelp", function()
    local run = follow({ "egg_found", 1 }, { "egg_cold", 1 }, { "egg_hatches", 1 })
    assert.are.same({ whelp = 1 }, run.items)
    assert.are.same({ egg_adopted = 0, egg_warmed = 0 }, run.storage.facts)
  end)

  it("turn an idea into a paper", function()
    local run = follow({ "paper_idea", 1 }, { "paper_results", 1 }, { "paper_review", 1 })
    assert.are.same({ paper = 1 }, run.items)
    assert.are.same({ paper_begun = 0, paper_sent = 0 }, run.storage.facts)
  end)
end)
