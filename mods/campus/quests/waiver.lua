-- A quest in three steps: a form that excuses its bearer from the dragon. It mostly costs time.
-- Only the first step is drawn. Each books the next as its `sequel`.

local dilemma = require("lib.dilemma")
local quest = require("lib.quest")

register.encounter {
  id = "form_found",
  title = "Form 27-B",
  weight = 3.5,
  once = true,
  when = quest.may_begin,
  run = dilemma.of(
    "Behind a radiator is the last copy of Form 27-B, Request to Be Excused from Dragon.",
    {
      {
        label = "Fill it in",
        time = -2,
        gives = "form",
        sequel = "form_signature",
        say = "It asks for your name in four places, and seems to hope for variety.",
      },
      {
        label = "Sell it to a ninth-year",
        money = 4,
        say = "He weeps. He had begun to think that it was a legend.",
      },
    }
  ),
}

register.encounter {
  id = "form_signature",
  title = "Form 27-B",
  weight = 0,
  run = dilemma.of('Form 27-B needs the chair\'s signature. The chair is said to be "around".', {
    {
      label = "Wait outside the office",
      time = -3,
      sequel = "form_stamp",
      say = "The chair turns out to have been next to you, waiting for the dean.",
    },
    {
      label = "Lay a trail of pastries",
      money = -8,
      sequel = "form_stamp",
      say = "The chair signs, and is released unharmed.",
    },
    {
      label = "Hold it out on a clipboard",
      needs = "clipboard",
      sequel = "form_stamp",
      say = "The chair signs without breaking stride.",
    },
    {
      label = "Give up",
      spends = "form",
      say = "It makes a fine paper aeroplane, pending approval.",
    },
  }),
}

register.encounter {
  id = "form_stamp",
  title = "Form 27-B",
  weight = 0,
  run = dilemma.of("The registrar stamps forms from 10:00 to 10:05. It is 10:06.", {
    {
      label = "Camp until tomorrow",
      time = -4,
      spends = "form",
      gives = "waiver",
      say = "THUNK. It is the loveliest sound you have ever heard.",
    },
    {
      label = "Master the regulations",
      intelligence = -10,
      spends = "form",
      gives = "waiver",
      say = "Rule 88 runs on Lisbon time. You forget your childhood, but THUNK.",
    },
    {
      label = "Come back after dark",
      needs = "master_key",
      spends = "form",
      gives = "waiver",
      say = "THUNK, you whisper.",
    },
    { label = "Give up", spends = "form", say = "There is a form for that, but you let it go." },
  }),
}
