-- Takes every way of every encounter, and holds it to what its file says.

local student = require("tests.student")

local FILES = { "library", "lab", "lounge", "office", "basement", "unknown", "stories" }
local BEFORE = { intelligence = 40, time = 20, money = 40, stress = 8, goodwill = 12 }
local CARRIED = { "result", "cake", "campus:duck", "campus:lab_coat", "campus:master_key" }

local function options(more)
  local given = { player = BEFORE, items = {}, with = { "campus" }, seed = 7 }
  for _, item in ipairs(CARRIED) do
    given.items[item] = 1
  end
  for key, value in pairs(more or {}) do
    given[key] = value
  end
  return given
end

local function assert_kept(run, way, branch)
  branch = branch or {}
  for stat, before in pairs(BEFORE) do
    local range = type(way[stat]) == "table" and way[stat] or { way[stat] or 0, way[stat] or 0 }
    local change = run.player[stat] - before - (branch[stat] or 0)
    assert.is_true(change >= range[1] and change <= range[2], way.label .. ": " .. stat)
  end
  for _, effect in ipairs { way, branch } do
    student.shows(run.text, effect.say or "")
    if effect.gives then
      assert.are.equal(1 + (options().items[effect.gives] or 0), run.items[effect.gives])
    end
  end
  assert.is_nil(way.spends and run.items[way.spends])
end

local function try(id, number, way)
  if way.odds then
    assert_kept(harness.run(id, options { inputs = { number }, rolls = { true } }), way, way.win)
    assert_kept(harness.run(id, options { inputs = { number }, rolls = { false } }), way, way.lose)
  elseif way.plays == "draft" then
    local run = harness.run(id, options { inputs = { number, 1 } })
    assert_kept(run, way)
    student.shows(run.text, "New perk")
  elseif way.plays then
    local right, wrong = student.answers(id, options(), { number })
    -- Without the duck, which gives time for a right answer.
    assert_kept(
      harness.run(id, options { inputs = { number, right }, items = { result = 1 } }),
      way,
      way.win
    )
    assert_kept(harness.run(id, options { inputs = { number, wrong } }), way, way.lose)
  else
    assert_kept(harness.run(id, options { inputs = { number } }), way)
  end
end

for _, file in ipairs(FILES) do
  for _, encounter in ipairs(pack.data("encounters/" .. file .. ".hall.yaml").encounters) do
    describe(encounter.id, function()
      it("does what each way says", function()
        assert.is_true(#encounter.ways >= 2)
        for number, way in ipairs(encounter.ways) do
          try(encounter.id, number, way)
        end
      end)

      it("takes no goodwill that the player lacks, and kills for no answer", function()
        for _, way in ipairs(encounter.ways) do
          if (way.goodwill or 0) < 0 then
            assert.are.equal(-way.goodwill, way.needs.goodwill)
          end
          for field in pairs(way.plays and way.lose or {}) do
            assert.are.equal("say", field)
          end
        end
      end)
    end)
  end
end

describe("an item", function()
  it("does what it says, and is used up", function()
    local function use(id)
      local run = harness.run(id, { player = BEFORE })
      assert.is_nil(run.items[id])
      return run
    end
    assert.are.equal(1, use("espresso").items.caffeinated)
    assert.are.equal(15, use("cake").player.goodwill)
    assert.are.equal(4, use("novel").player.stress)
  end)
end)

describe("a story", function()
  local function episodes_offered(profile)
    local offered = {}
    for seed = 1, 40 do
      local game = student.say(student.enrol { seed = seed, profile = profile }, "move")
      local doors = table.concat(game.prompt.labels)
      offered[2] = offered[2] or doors:find("Green ink, still wet") ~= nil
      offered[3] = offered[3] or doors:find("The owner of the green pen") ~= nil
    end
    return { offered[2], offered[3] }
  end

  it("goes on by one episode a run", function()
    assert.are.same({ false, false }, episodes_offered {})
    assert.are.same({ true, false }, episodes_offered { runs = 1, ["met thesis:margin_1"] = 1 })
    local both = { runs = 2, ["met thesis:margin_1"] = 1, ["met thesis:margin_2"] = 2 }
    assert.is_true(episodes_offered(both)[2])
  end)

  it("waits for a later run", function()
    assert.are.same({ false, false }, episodes_offered { runs = 0, ["met thesis:margin_1"] = 1 })
  end)

  it("earns an achievement with its last episode", function()
    assert.are.same({}, harness.run("mug_2", { inputs = { 1 } }).achievements)
    assert.are.same({ "closure" }, harness.run("mug_3", { inputs = { 1 } }).achievements)
  end)
end)
