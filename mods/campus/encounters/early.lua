-- The first third of the hall: everything is new, and most of it has a sign-up sheet.

local dilemma = require("lib.dilemma")
local where = require("lib.where")

register.encounter {
  id = "orientation",
  title = "orientation",
  weight = 2,
  once = true,
  when = where.early,
  run = dilemma.of(
    "Orientation is starting. It is mandatory, in the sense that there is a list.",
    {
      {
        label = "Sit through it",
        time = -2,
        gives = "tote",
        intelligence = 2,
        say = "You learn that the university is a family, and where to report that.",
      },
      {
        label = "Sign the list and leave",
        intelligence = -2,
        say = "You will never find out how the printers work.",
      },
      {
        label = "Be the person with the list",
        field = "economics",
        time = -1,
        gives = "clipboard",
        say = "You corner the market in attendance.",
      },
    }
  ),
}

register.encounter {
  id = "choose_advisor",
  title = "choosing an advisor",
  weight = 2,
  once = true,
  when = where.early,
  run = dilemma.of(
    "Two professors are willing to advise you. One is famous. The other is in the building.",
    {
      {
        label = "The famous one",
        money = 8,
        intelligence = -3,
        sequel = "advisor_sighting",
        say = "You are welcomed warmly by an out-of-office reply.",
      },
      {
        label = "The one who is here",
        time = -2,
        intelligence = 8,
        say = "They read your draft. All of it. You had not planned for this.",
      },
    }
  ),
}

register.encounter {
  id = "club_fair",
  title = "the club fair",
  weight = 2,
  once = true,
  when = where.early,
  run = dilemma.of(
    "The club fair blocks the hall. Everyone has a free gift and the eyes of a recruiter.",
    {
      {
        label = "Join the skating club",
        money = -6,
        time = -1,
        gives = "skateboard",
        say = "You are its second member, and its treasurer.",
      },
      {
        label = "Join the debugging society",
        time = -3,
        gives = "duck",
        say = "You are introduced to the president, and may keep him.",
      },
      {
        label = "Avoid all eye contact",
        time = -1,
        say = "You are made an honorary member of the computing club.",
      },
    }
  ),
}

register.encounter {
  id = "student_loan",
  title = "the student loan",
  weight = 2,
  once = true,
  when = where.early,
  run = dilemma.of(
    "A man with a lovely smile offers you money now. He says not to worry about later.",
    {
      {
        label = "Sign",
        money = 12,
        sequel = "loan_due",
        say = "The small print has smaller print.",
      },
      {
        label = "Read the terms first",
        time = -1,
        intelligence = 2,
        say = "By page six you know what compounding is, and he has gone.",
      },
    }
  ),
}

register.encounter {
  id = "lost_fresher",
  title = "the lost first-year",
  weight = 2,
  once = true,
  when = where.early,
  run = dilemma.of("A first-year is looking for Room 101B, which is between 340 and the boiler.", {
    {
      label = "Walk them there",
      time = -2,
      sequel = "fresher_returns",
      say = "They ask your name, and write it down. Nobody has before.",
    },
    {
      label = "Point confidently",
      intelligence = -2,
      say = "They set off. You can no longer remember where anything is either.",
    },
  }),
}

register.encounter {
  id = "office_draw",
  title = "choosing a desk",
  weight = 2,
  once = true,
  when = where.early,
  run = dilemma.of(
    "Desks are being handed out. There is one by the window, and one by the coffee machine.",
    {
      {
        label = "The window",
        time = -1,
        intelligence = 4,
        say = "It faces a wall, but a wall with weather on it.",
      },
      {
        label = "The coffee machine",
        intelligence = -4,
        gives = "coffee",
        say = "You will never finish a thought again, but you will have them faster.",
      },
      {
        label = "Sublet yours",
        money = 5,
        intelligence = -2,
        say = "You work on the stairs. Your tenant graduates first.",
      },
    }
  ),
}

register.encounter {
  id = "reading_list",
  title = "the reading list",
  weight = 2,
  once = true,
  when = where.early,
  run = dilemma.of("You are handed the reading list. It has its own index.", {
    {
      label = "Read it all",
      time = -4,
      intelligence = 13,
      say = "It turns out to be four ideas and a feud.",
    },
    {
      label = "Read the abstracts",
      time = -1,
      intelligence = 3,
      say = "You can now nod in eleven subfields.",
    },
    {
      label = "Derive it from first principles",
      field = "mathematics",
      time = -1,
      intelligence = 6,
      say = "It is quicker, and you get to name things.",
    },
  }),
}

register.encounter {
  id = "id_photo",
  title = "your ID card",
  weight = 2,
  once = true,
  when = where.early,
  run = dilemma.of("Your ID card is ready. The photo is of someone else, who looks well rested.", {
    { label = "Queue for a new one", time = -2, say = "The new photo is of you, after the queue." },
    {
      label = "Be them",
      odds = 60,
      win = { money = 7, say = "They have a meal plan." },
      lose = { money = -5, say = "They have library fines." },
    },
    {
      label = "Question personal identity",
      field = "philosophy",
      money = 4,
      say = "The clerk concedes that you may as well both have the meal plan.",
    },
  }),
}
