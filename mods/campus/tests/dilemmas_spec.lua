-- Takes every way of every dilemma, and holds it to the price on its label.

local goods = require("lib.goods")

-- stylua: ignore
local DILEMMAS = {
  "orientation", "choose_advisor", "club_fair", "student_loan", "lost_fresher", "office_draw",
  "reading_list", "id_photo",
  "qualifying_exam", "conference", "scooped", "committee", "internship", "teaching", "broken_rig",
  "impostor",
  "margins", "mock_defence", "old_plans", "job_market", "writers_block", "lost_backup",
  "family_call", "acknowledgements",
  "seminar", "printer", "goose", "psych_study", "fire_drill", "custodian", "faculty_lounge", "lift",
  "reply_all", "library_fine", "lost_property", "nap", "crank",
  "food_pantry", "office_hours", "wedding", "encyclopedia", "extension", "quiz_night", "donor_call",
  "loan_due", "fresher_returns", "advisor_sighting",
  "form_found", "form_signature", "form_stamp", "egg_found", "egg_cold", "egg_hatches",
  "paper_idea", "paper_results", "paper_review", "paper_audit",
}

local ONE_OF_EACH = {}
for id in pairs(goods) do
  ONE_OF_EACH[id] = 1
end

local function play(id, field, input, rolls)
  return harness.run(id, {
    player = { intelligence = 20, time = 20, money = 20, position = 10 },
    items = ONE_OF_EACH,
    storage = { field = field },
    inputs = { input },
    rolls = rolls,
  })
end

local function assert_kept(terms, run)
  local function promised(pattern)
    return tonumber((terms:gsub("%$", "")):match(pattern) or 0)
  end
  local sign, dollars = terms:match("([+-])%$(%d+)")
  assert.are.equal(20 + promised("([+-]%d+) time"), run.player.time, terms)
  assert.are.equal(20 + promised("([+-]%d+) intelligence"), run.player.intelligence, terms)
  assert.are.equal(20 + (sign and tonumber(sign .. dollars) or 0), run.player.money, terms)
  assert.are.equal(10 + promised("([+-]%d+) step"), run.player.position, terms)
  for id, good in pairs(goods) do
    local got = terms:find("get " .. good.name, 1, true) and 1 or 0
    local lost = terms:find("lose " .. good.name, 1, true) and 1 or 0
    assert.are.equal(1 + got - lost, run.items[id] or 0, terms)
  end
end

for _, id in ipairs(DILEMMAS) do
  describe(id, function()
    it("does what each of its labels says", function()
      local tried = {}
      for _, field in ipairs { "mathematics", "economics", "engineering", "philosophy" } do
        for number, label in play(id, field, "1").text:gmatch("\n(%d)%) ([^\n]+)") do
          local win, lose = label:match("%d+%%: (.-); else (.*)")
          if win and not tried[label] then
            assert_kept(win, play(id, field, number, { true }))
            assert_kept(lose, play(id, field, number, { false }))
          elseif not tried[label] then
            assert_kept(label, play(id, field, number))
          end
          tried[label] = true
        end
      end
      assert.is_not_nil(next(tried))
    end)
  end)
end

describe("a dilemma", function()
  it("closes a way that would ruin the player", function()
    local run = harness.run("printer", { player = { money = 4 }, inputs = { "2", "1" } })
    assert.matches("isn't open to you", run.text)
    assert.is_false(run.dead)
  end)

  it("warns of a gamble that might", function()
    local run =
      harness.run("seminar", { player = { time = 3 }, inputs = { "2" }, rolls = { false } })
    assert.matches("could be FATAL", run.text)
    assert.is_true(run.dead)
  end)

  it("lets off a player who can afford none of its ways", function()
    local run = harness.run("printer", { player = { time = 1, money = 1 } })
    assert.matches("find someone else", run.text)
    assert.is_false(run.dead)
  end)

  it("names the item that a way needs", function()
    local run = harness.run("committee", { inputs = { "3", "1" } })
    assert.matches("needs Clipboard.*isn't open to you", run.text)
  end)

  it("shows a field's way only to its students", function()
    assert.matches("Lindemann", play("crank", "mathematics", "1").text)
    assert.is_nil(play("crank", "economics", "1").text:find("Lindemann"))
  end)
end)
