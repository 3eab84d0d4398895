-- The middle of the hall: too far in to leave, and known to be available.

local dilemma = require("lib.dilemma")
local where = require("lib.where")

register.encounter {
  id = "qualifying_exam",
  title = "the qualifying exam",
  weight = 2,
  once = true,
  when = where.midway,
  run = dilemma.of(
    "The qualifying exam is today. It covers everything, with an emphasis on the rest.",
    {
      {
        label = "Revise properly",
        time = -2,
        intelligence = 5,
        say = "You pass, and briefly know everything. Some of it stays.",
      },
      {
        label = "Wing it",
        odds = 50,
        win = { intelligence = 5, say = "They ask the one thing you know." },
        lose = { time = -3, intelligence = -5, say = "They ask you to start with the basics." },
      },
    }
  ),
}

register.encounter {
  id = "conference",
  title = "the conference",
  weight = 2,
  once = true,
  when = where.midway,
  run = dilemma.of(
    "Your poster is accepted at a conference. The travel grant covers the poster.",
    {
      {
        label = "Go with it",
        time = -1,
        money = -7,
        intelligence = 11,
        say = "One person stops to read it. It is the right person.",
      },
      {
        label = "Attend online",
        time = -2,
        intelligence = 3,
        say = "You give the best talk of your life, on mute.",
      },
      {
        label = "Send the poster alone",
        intelligence = -2,
        say = "It has a wonderful time, and is offered a postdoc.",
      },
    }
  ),
}

register.encounter {
  id = "scooped",
  title = "being scooped",
  weight = 2,
  once = true,
  when = where.midway,
  run = dilemma.of("A rival lab has published your idea. Worse, they have explained it well.", {
    {
      label = "Find a new idea",
      time = -3,
      intelligence = 5,
      say = "The new one is better. You don't even tell the whiteboard.",
    },
    {
      label = "Call yours a replication",
      intelligence = -4,
      say = "It is a service to science, and will be cited accordingly.",
    },
    {
      label = "Generalise it to n dimensions",
      field = "mathematics",
      intelligence = 3,
      say = "Their life's work is now your Corollary 2.",
    },
  }),
}

register.encounter {
  id = "committee",
  title = "the committee",
  weight = 2,
  once = true,
  when = where.midway,
  run = dilemma.of(
    "The Committee on Reducing Committees needs a student member. It has seen you.",
    {
      {
        label = "Serve",
        time = -3,
        money = 7,
        say = "It splits into two subcommittees. There is an honorarium.",
      },
      {
        label = "Hide in the toilets",
        time = -1,
        intelligence = -2,
        say = "You meet last year's student member.",
      },
      {
        label = "Look already busy",
        needs = "clipboard",
        time = 1,
        say = "They apologise, and take two of your other meetings off you.",
      },
    }
  ),
}

register.encounter {
  id = "internship",
  title = "the internship",
  weight = 2,
  once = true,
  when = where.midway,
  run = dilemma.of("A company offers you a summer of making people click on things.", {
    {
      label = "Take it",
      time = -3,
      intelligence = -3,
      money = 16,
      say = "Clicks rise by 0.2%. It is the most impact you will ever have.",
    },
    {
      label = "Stay pure",
      money = -3,
      intelligence = 2,
      say = "You dine on principle, with noodles.",
    },
  }),
}

register.encounter {
  id = "teaching",
  title = "teaching",
  weight = 2,
  once = true,
  when = where.midway,
  run = dilemma.of(
    "You are to teach a course that you have never taken. It began ten minutes ago.",
    {
      {
        label = "Stay a chapter ahead",
        time = -3,
        intelligence = 6,
        money = 3,
        say = "At last you understand it. The students, nearly.",
      },
      {
        label = "Show a video",
        intelligence = -3,
        money = 3,
        say = "Your evaluations have never been better.",
      },
      {
        label = "Ask what they think",
        field = "philosophy",
        intelligence = 2,
        money = 3,
        say = "You call it the Socratic method, and sit down.",
      },
    }
  ),
}

register.encounter {
  id = "broken_rig",
  title = "the broken machine",
  weight = 2,
  once = true,
  when = where.midway,
  run = dilemma.of(
    "The lab's one vital machine has stopped. The person who understood it graduated in 2009.",
    {
      {
        label = "Call the technician",
        money = -7,
        say = "He presses a button that you had taken for a logo.",
      },
      {
        label = "Read the manual",
        time = -3,
        intelligence = 3,
        say = "It has been translated from German, by way of despair.",
      },
      {
        label = "Hit it",
        odds = 50,
        win = { time = 1, say = "It runs better than ever. You add this to Methods." },
        lose = { money = -9, say = "Now it is two machines." },
      },
      {
        label = "Hit it in the right place",
        field = "engineering",
        money = 5,
        say = "You invoice $1 for the hit, and $4 for knowing where.",
      },
    }
  ),
}

register.encounter {
  id = "impostor",
  title = "impostor syndrome",
  weight = 2,
  once = true,
  when = where.midway,
  run = dilemma.of(
    "It strikes you that everyone here is brilliant, and that you are a clerical error.",
    {
      {
        label = "Confide in a professor",
        time = -2,
        intelligence = 4,
        say = '"You too?" she whispers, and shuts the door.',
      },
      {
        label = "Buy something reassuring",
        money = -4,
        gives = "lab_coat",
        say = "It is hard to feel a fraud with this many pockets.",
      },
      {
        label = "Carry on regardless",
        intelligence = -3,
        say = "You suspect that real impostors are better at it.",
      },
    }
  ),
}
