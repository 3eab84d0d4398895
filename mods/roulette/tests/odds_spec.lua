-- The odds are 1, 2 and 3 in 6, in the single rounds and in the full show alike.

local actor = require("tests.actor")

local say = actor.say

local function one_round(variant, options, gambit)
  options.variant = variant
  return say(harness.game("roulette", options), tostring(gambit), "s", "", "").outcome
end

for bullets, variant in ipairs { "easy", "medium", "hard" } do
  describe(variant, function()
    it("is won on just the empty chambers, whatever is chosen", function()
      for chamber = 1, 6 do
        for gambit = 1, 3 do
          local outcome = one_round(variant, { rolls = { chamber } }, gambit)
          assert.are.equal(chamber > bullets, outcome.won)
          assert.are.equal(outcome.won and 60 / (6 - bullets) or nil, outcome.score)
        end
      end
    end)

    it("fires on the same chambers in the full show, for either role", function()
      for chamber = 1, 6 do
        for _, role in ipairs { "v", "a" } do
          local game = actor.round(actor.begin(chamber), role, bullets)
          assert.are.equal(chamber <= bullets, game.text:find("| BANG! |", 1, true) ~= nil)
        end
      end
    end)

    it("matches the full show seed for seed, near " .. bullets .. " in 6", function()
      local seeds, bangs = 180, 0
      for seed = 1, seeds do
        local game = say(harness.game("roulette", { seed = seed }), "")
        actor.round(game, seed % 2 == 0 and "v" or "a", bullets, seed % 3 + 1, seed % 5 % 3 + 1)
        local fired = game.text:find("| BANG! |", 1, true) ~= nil
        assert.are.equal(not fired, one_round(variant, { seed = seed }, 1).won)
        bangs = bangs + (fired and 1 or 0)
      end
      -- Under half the gap between one difficulty and the next.
      assert.is_near(bullets / 6, bangs / seeds, 0.08)
    end)
  end)
end
