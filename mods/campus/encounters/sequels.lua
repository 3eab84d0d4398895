-- The consequences of earlier choices. They are never drawn: a way books one as its `sequel`.

local dilemma = require("lib.dilemma")

register.encounter {
  id = "loan_due",
  title = "the student loan",
  weight = 0,
  run = dilemma.of("The man with the lovely smile is back. It is later.", {
    {
      label = "Pay him",
      money = -15,
      say = "He is sorry to lose you, and offers you a loan to celebrate.",
    },
    {
      label = "Work it off",
      time = -4,
      say = "You hand out his leaflets. Your smile is coming along.",
    },
    {
      label = "Sell him the debt",
      field = "economics",
      money = -6,
      say = "You bundle it with some others. He rates it AAA.",
    },
  }),
}

register.encounter {
  id = "fresher_returns",
  title = "the lost first-year",
  weight = 0,
  run = dilemma.of("The first-year whom you walked to Room 101B has since founded a company.", {
    { label = "Accept some shares", money = 12, say = "It makes an app for finding Room 101B." },
    {
      label = "Borrow an assistant",
      time = 4,
      say = "Your inbox is emptied by someone who is not afraid of it.",
    },
  }),
}

register.encounter {
  id = "advisor_sighting",
  title = "your famous advisor",
  weight = 0,
  run = dilemma.of("Your famous advisor is in the country for eleven minutes, and walking fast.", {
    {
      label = "Run alongside",
      time = -1,
      intelligence = 6,
      say = '"Try the opposite," they say, from the taxi. It works.',
    },
    {
      label = "Hand over your receipts",
      time = -1,
      money = 6,
      say = 'They sign them "Best wishes".',
    },
  }),
}
