-- The last third of the hall: the walls are warm, and people keep asking what comes next.

local dilemma = require("lib.dilemma")
local where = require("lib.where")

register.encounter {
  id = "margins",
  title = "your margins",
  weight = 2.5,
  once = true,
  when = where.late,
  run = dilemma.of(
    "The Thesis Office has measured your margins. It is not angry, just disappointed.",
    {
      {
        label = "Reformat",
        time = -3,
        say = "You move one figure, and all the others flee to the appendix.",
      },
      {
        label = "Pay a professional",
        money = -8,
        say = "She changes one character, and will not say which.",
      },
      {
        label = "Recalibrate their ruler",
        field = "engineering",
        time = -1,
        say = "Every other thesis since 1962 is now wrong.",
      },
      {
        label = "Inspect them back",
        needs = "clipboard",
        money = 4,
        say = "Their own margins are a disgrace. They settle out of court.",
      },
    }
  ),
}

register.encounter {
  id = "mock_defence",
  title = "the practice defence",
  weight = 2.5,
  once = true,
  when = where.late,
  run = dilemma.of(
    "Your friends offer to stage a practice defence. One has brought a dragon costume.",
    {
      {
        label = "Rehearse, to shorten the revisions",
        time = -2,
        intelligence = 2,
        note = "rehearsed",
        say = "They find every hole, and enjoy it less than you feared.",
      },
      {
        label = "Just go for pizza",
        money = -4,
        time = 1,
        say = "You sleep well for the first time since admission.",
      },
    }
  ),
}

register.encounter {
  id = "old_plans",
  title = "the building's plans",
  weight = 2.5,
  once = true,
  when = where.late,
  run = dilemma.of(
    "The archivist has the building's plans. An air vent runs right behind the dragon.",
    {
      {
        label = "Buy a copy, to sneak better",
        money = -5,
        note = "knows_vents",
        say = 'It is marked "student-sized".',
      },
      {
        label = "Learn them, to sneak better",
        time = -2,
        note = "knows_vents",
        say = "Left, left, and don't touch anything that glows.",
      },
      { label = "Have some dignity", intelligence = -1, say = "You look for it everywhere." },
    }
  ),
}

register.encounter {
  id = "job_market",
  title = "the job market",
  weight = 2.5,
  once = true,
  when = where.late,
  run = dilemma.of(
    "A job is advertised in exactly your area. So far there are only 600 applicants.",
    {
      {
        label = "Apply",
        odds = 40,
        win = { time = -1, money = 18, say = "They want you! There is even an advance." },
        lose = { time = -2, say = "You will hear back in three years." },
      },
      {
        label = "Consult for a bank instead",
        intelligence = -5,
        money = 8,
        say = "You tell them to take the average. They are thrilled.",
      },
      {
        label = "Rewrite the advert",
        field = "economics",
        time = -1,
        money = 8,
        say = "It now requires your middle name.",
      },
    }
  ),
}

register.encounter {
  id = "writers_block",
  title = "writer's block",
  weight = 2.5,
  once = true,
  when = where.late,
  run = dilemma.of('Chapter Five has consisted for some weeks of the words "Chapter Five".', {
    { label = "Write badly", intelligence = -4, say = "It is dreadful, and it exists." },
    {
      label = "Write well",
      time = -3,
      intelligence = 4,
      say = "You produce a paragraph so good that the others must be redone.",
    },
    {
      label = "Explain it to the duck",
      needs = "duck",
      intelligence = 4,
      say = "The duck says nothing, in a way that suggests a structure.",
    },
  }),
}

register.encounter {
  id = "lost_backup",
  title = "the dead laptop",
  weight = 2.5,
  once = true,
  when = where.late,
  run = dilemma.of(
    "Your laptop makes a small, final noise. You do have a backup. It is on the laptop.",
    {
      {
        label = "Pay for recovery",
        money = -9,
        say = "They save the thesis and, at no extra charge, your search history.",
      },
      {
        label = "Retype it from memory",
        time = -3,
        intelligence = 2,
        say = "It comes out forty pages shorter, and nothing is missing.",
      },
      {
        label = "Try rice",
        odds = 40,
        win = { intelligence = 1, say = "It works. You resolve never to find out why." },
        lose = { time = -2, intelligence = -4, say = "You now have no thesis and no rice." },
      },
    }
  ),
}

register.encounter {
  id = "family_call",
  title = "the call from home",
  weight = 2.5,
  once = true,
  when = where.late,
  run = dilemma.of(
    "Your family rings to ask when you will be finished, and what it is you do again.",
    {
      {
        label = "Explain it properly",
        time = -2,
        intelligence = 5,
        say = "Your grandmother spots the flaw in Chapter Three.",
      },
      {
        label = 'Say "soon"',
        intelligence = -2,
        money = 4,
        say = "They send a little money, and a brochure about dentistry.",
      },
    }
  ),
}

register.encounter {
  id = "acknowledgements",
  title = "the acknowledgements",
  weight = 2.5,
  once = true,
  when = where.late,
  run = dilemma.of(
    "It is time to write the acknowledgements, the only page that anyone will read.",
    {
      {
        label = "Thank everyone",
        time = -2,
        money = 6,
        say = "An aunt is so moved that she sends a cheque.",
      },
      {
        label = "Thank the coffee machine",
        intelligence = -3,
        gives = "coffee",
        say = "It has never been thanked. It gives you one on the house.",
      },
      {
        label = "Thank no one",
        intelligence = -2,
        say = 'You leave out "without whom", and begin to wonder.',
      },
    }
  ),
}
