-- Things that can happen at any point in the hall, and at any point in a career.

local dilemma = require("lib.dilemma")
local where = require("lib.where")

register.encounter {
  id = "seminar",
  title = "the drainage seminar",
  weight = 1.5,
  once = true,
  run = dilemma.of(
    "There is free pizza at a seminar on medieval drainage. The pizza is at the front.",
    {
      {
        label = "Stay for the talk",
        time = -2,
        intelligence = 3,
        money = 4,
        say = "It is the best talk you have ever heard. You think about gutters for days.",
      },
      {
        label = "Grab a slice and run",
        odds = 60,
        win = { money = 4, say = "Dinner is solved." },
        lose = { time = -3, say = "The door locks. You are asked to chair the questions." },
      },
    }
  ),
}

register.encounter {
  id = "printer",
  title = "the printer",
  weight = 1.5,
  once = true,
  run = dilemma.of("The printer says PAPER JAM IN TRAY 4. It has three trays.", {
    {
      label = "Search for Tray 4",
      time = -2,
      money = 2,
      say = "You find some coins, and a thesis from 1998 that was nearly on time.",
    },
    {
      label = "Use the copy shop",
      money = -4,
      say = "Their printer works. It feels like cheating.",
    },
    {
      label = "Build it a fourth tray",
      field = "engineering",
      time = -1,
      money = 6,
      say = "You clear the jam. A grateful department passes the hat.",
    },
    {
      label = "Deny that Tray 4 exists",
      field = "philosophy",
      intelligence = 3,
      say = "The printer thinks, and therefore prints.",
    },
  }),
}

register.encounter {
  id = "goose",
  title = "the goose",
  weight = 1.5,
  once = true,
  run = dilemma.of("A goose has got into the hall. It has no appointment, and fears nothing.", {
    { label = "Go the long way", steps = -1, say = "The goose notes your decision." },
    { label = "Offer it your lunch", money = -5, say = "It accepts, as a first instalment." },
    {
      label = "Stand your ground",
      odds = 50,
      win = { intelligence = 4, say = "It blinks. No examiner can frighten you now." },
      lose = { time = -2, intelligence = -3, say = "It has more of a comment than a question." },
    },
  }),
}

register.encounter {
  id = "psych_study",
  title = "the psychology study",
  weight = 1.5,
  once = true,
  run = dilemma.of(
    "Psychology will pay you to sit in a room. They say that the study has not started yet.",
    {
      { label = "Sit in the room", time = -2, money = 7, say = "It had started." },
      {
        label = "Try the one with the helmet",
        intelligence = -5,
        money = 9,
        say = "There are no side effects, and there are no side effects.",
      },
      { label = "Walk on", time = -1, say = 'Someone behind a plant writes "control group".' },
    }
  ),
}

register.encounter {
  id = "fire_drill",
  title = "the fire drill",
  weight = 1.5,
  once = true,
  when = where.short_of_the_end,
  run = dilemma.of(
    "The fire alarm goes off. With a dragon on the staff, it is never entirely a drill.",
    {
      {
        label = "File outside",
        time = -2,
        say = "You meet your whole department for the first time.",
      },
      {
        label = "Keep working",
        odds = 60,
        win = { intelligence = 4, say = "Such peace, apart from the noise." },
        lose = { money = -7, say = "The warden fines you, and reads over your shoulder." },
      },
      {
        label = "Direct the evacuation",
        needs = "lab_coat",
        steps = 1,
        say = "You send everyone the other way, and have the hall to yourself.",
      },
    }
  ),
}

register.encounter {
  id = "custodian",
  title = "the night custodian",
  weight = 2,
  once = true,
  when = where.first_half,
  run = dilemma.of(
    "The night custodian is correcting the proof on a whiteboard. His bucket has a bad wheel.",
    {
      {
        label = "Carry the bucket",
        time = -2,
        gives = "master_key",
        say = 'He lends you his spare key. "I had tenure once," he says. "This is better."',
      },
      {
        label = "Ask about the proof",
        time = -1,
        intelligence = 4,
        say = "You had a sign wrong. So did the textbook.",
      },
    }
  ),
}

register.encounter {
  id = "faculty_lounge",
  title = "the faculty lounge",
  weight = 1.5,
  once = true,
  run = dilemma.of(
    "The faculty lounge is locked. Through the door comes the sound of a better coffee machine.",
    {
      {
        label = "Let yourself in",
        needs = "master_key",
        gives = "coffee",
        money = 6,
        say = "There is a bowl of grant money, just sitting out.",
      },
      {
        label = "Follow a professor in",
        odds = 50,
        win = { gives = "coffee", say = "You mutter about students, and pass for forty." },
        lose = { time = -3, say = "You are put on a panel." },
      },
      {
        label = "Press your nose to the glass",
        time = -1,
        intelligence = 1,
        say = 'You overhear what "interesting" really means.',
      },
    }
  ),
}

register.encounter {
  id = "lift",
  title = "the service lift",
  weight = 1.5,
  once = true,
  when = where.short_of_the_end,
  run = dilemma.of(
    "The service lift goes sideways. Its safety certificate is a drawing of a thumbs-up.",
    {
      {
        label = "Ride it",
        odds = 55,
        win = { steps = 2, say = "It opens further down the hall, and asks you not to tell." },
        lose = { time = -4, say = "You are stuck with a dean, who has a vision." },
      },
      {
        label = "Use the staff setting",
        needs = "master_key",
        steps = 2,
        say = "There is music, and a small sofa.",
      },
      { label = "Walk", time = -1, say = "It is the only exercise you get this year." },
    }
  ),
}

register.encounter {
  id = "reply_all",
  title = "the reply-all storm",
  weight = 1.5,
  once = true,
  run = dilemma.of(
    "Someone has emailed the whole university. Four hundred people have replied to say stop.",
    {
      {
        label = "Read every one",
        time = -2,
        intelligence = 1,
        say = "Around number 300, two classicists fall in love.",
      },
      { label = "Delete everything", money = -5, say = "One of them was your expenses." },
      {
        label = "Reply to all, to say stop",
        intelligence = -4,
        say = "You felt that it would be different, coming from you.",
      },
    }
  ),
}

register.encounter {
  id = "library_fine",
  title = "the overdue book",
  weight = 1.5,
  once = true,
  run = dilemma.of(
    "The library wants its book back. You have been using it to hold up your desk.",
    {
      { label = "Return it, with the fine", money = -4, say = "Your research now has a slant." },
      {
        label = "Buy it off them",
        money = -7,
        gives = "textbook",
        say = "You open it for the first time. It is about your thesis.",
      },
      {
        label = "Read it first, quickly",
        time = -2,
        intelligence = 4,
        money = -2,
        say = "The desk was on to something.",
      },
      {
        label = "Price in the fine",
        field = "economics",
        money = 3,
        say = "It is cheaper than shelving. They pay you to keep it.",
      },
    }
  ),
}

register.encounter {
  id = "lost_property",
  title = "Lost Property",
  weight = 2,
  once = true,
  when = where.first_half,
  run = dilemma.of("Lost Property is closing down. You may have anything that you can describe.", {
    {
      label = '"Black, with a wire"',
      time = -2,
      gives = "headphones",
      say = "There are ninety. You take the least sticky.",
    },
    {
      label = '"White, with stains"',
      time = -1,
      gives = "lab_coat",
      say = "The name tag says Dr. Whoever. It will do.",
    },
    {
      label = '"Flat, with authority"',
      time = -1,
      gives = "clipboard",
      say = "People are already stepping out of your way.",
    },
  }),
}

register.encounter {
  id = "nap",
  title = "the hidden sofa",
  weight = 1.5,
  once = true,
  run = dilemma.of(
    "Behind the bound journals is a sofa that no one has found since the journals went online.",
    {
      {
        label = "Sleep",
        time = -2,
        intelligence = 7,
        say = "You dream the answer and, for once, also the question.",
      },
      {
        label = "Go through the cushions",
        time = -1,
        money = 4,
        say = "Some of the coins are still legal tender.",
      },
      {
        label = "Press on, heroically",
        intelligence = -3,
        time = 1,
        say = "You read the same sentence nine times, at great speed.",
      },
    }
  ),
}

register.encounter {
  id = "crank",
  title = "the retired dentist",
  weight = 1.5,
  once = true,
  run = dilemma.of("A retired dentist has squared the circle, and has brought it with him.", {
    {
      label = "Find the mistake",
      time = -3,
      intelligence = 6,
      say = "It is on page 212, and rather beautiful.",
    },
    {
      label = "Agree, for a fee",
      intelligence = -4,
      money = 6,
      say = "You are now Vice-President of the Institute.",
    },
    {
      label = "Mention Lindemann",
      field = "mathematics",
      intelligence = 3,
      say = "He leaves to write Lindemann a stiff letter.",
    },
  }),
}
