-- Russian Roulette in the arcade: the full show, three single rounds and the encore.

local award = require("lib.achievements")
local encore = require("lib.encore")
local guide = require("lib.guide")
local show = require("lib.show")
local sounds = require("lib.sounds")

register.story {
  id = "roulette",
  title = "Russian Roulette",
  genre = "A game of chance",
  intro = "A pantomime of spies. The revolver is a prop, and only the custard is real.",
  banner = guide.banner,
  cover = "art/cover.svg",
  color = "red",
  rules = guide.lobby_rules,
  browser_rules = guide.browser_rules,
  tutorial = guide.lessons,
  farewell = "The stage door closes behind you. Somebody, somewhere, begins to mop.",
  music = sounds.tune,
  variants = {
    { id = "full", title = "The full show: any role, as many rounds as you like" },
    { id = "easy", title = "One round as the victim, one bullet", bullets = 1 },
    { id = "medium", title = "One round as the victim, two bullets", bullets = 2 },
    { id = "hard", title = "One round as the victim, three bullets", bullets = 3 },
    { id = "encore", title = "The encore: pull again at worse odds, or bank" },
  },
  default_variant = "full",
  ---@param variant Variant
  ---@return Outcome
  run = function(variant)
    if variant.id == "encore" then
      return award(variant, encore.play())
    end
    return award(variant, variant.bullets and show.one_round(variant.bullets) or show.full())
  end,
}
