-- Russian Roulette in the arcade: the full show, and three single rounds.

local award = require("lib.achievements")
local guide = require("lib.guide")

register.story {
  id = "roulette",
  title = "Russian Roulette",
  intro = "A pantomime of spies. The revolver is a prop, and only the custard is real.",
  rules = guide.rules,
  tutorial = guide.tutorial,
  farewell = "The stage door closes behind you. Somebody, somewhere, begins to mop.",
  music = require("lib.sounds").tune,
  variants = {
    { id = "full", title = "The full show: any role, as many rounds as you like" },
    { id = "easy", title = "One round as the victim, one bullet", bullets = 1 },
    { id = "medium", title = "One round as the victim, two bullets", bullets = 2 },
    { id = "hard", title = "One round as the victim, three bullets", bullets = 3 },
  },
  default_variant = "full",
  ---@param variant Variant
  ---@return Outcome
  run = function(variant)
    -- Required here, so that the scenes and their art cost nothing until somebody plays.
    local show = require("lib.show")
    return award(variant, variant.bullets and show.one_round(variant.bullets) or show.full())
  end,
}
