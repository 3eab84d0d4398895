-- A quest in three steps: raising the dragon's lost child. It mostly costs money.

local dilemma = require("lib.dilemma")
local quest = require("lib.quest")

register.encounter {
  id = "egg_found",
  title = "the dragon's egg",
  weight = 3.5,
  once = true,
  when = quest.may_begin,
  run = dilemma.of(
    "In the recycling is a warm egg the size of a rugby ball. It is clearly not paper or card.",
    {
      {
        label = "Adopt it",
        time = -1,
        gives = "egg",
        sequel = "egg_cold",
        say = "You are not ready, but the funding will never be better.",
      },
      {
        label = "Report it to Facilities",
        intelligence = 1,
        say = "They will send someone between March and never.",
      },
    }
  ),
}

register.encounter {
  id = "egg_cold",
  title = "the dragon's egg",
  weight = 0,
  run = dilemma.of(
    "The egg is getting cold. A biologist has been following you with a chequebook.",
    {
      {
        label = "Rent a rack in the server room",
        money = -8,
        sequel = "egg_hatches",
        say = "Someone is training a model. The egg is toasty in seconds.",
      },
      {
        label = "Sit on it",
        time = -3,
        sequel = "egg_hatches",
        say = "Your advisor says that it is your most productive week so far.",
      },
      {
        label = "Sell it",
        spends = "egg",
        money = 14,
        note = "sold_egg",
        say = "The biologist insists on writing a receipt. What harm could it do?",
      },
    }
  ),
}

register.encounter {
  id = "egg_hatches",
  title = "the dragon's egg",
  weight = 0,
  run = dilemma.of(
    "The egg hatches. The whelp looks at you with love, and at your notes with appetite.",
    {
      {
        label = "Feed it your notes",
        intelligence = -9,
        spends = "egg",
        gives = "whelp",
        say = "It is the first to digest your work.",
      },
      {
        label = "Feed it from the canteen",
        money = -10,
        spends = "egg",
        gives = "whelp",
        say = "It sends the chilli back as too mild.",
      },
      {
        label = "Enrol it as an undergraduate",
        spends = "egg",
        money = 4,
        say = "You get a referral bonus. It never writes.",
      },
    }
  ),
}
