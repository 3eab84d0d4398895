-- A quest in three steps: getting published. It mostly costs intelligence, and has a short cut
-- with a sequel of its own.

local dilemma = require("lib.dilemma")
local quest = require("lib.quest")

register.encounter {
  id = "paper_idea",
  title = "your paper",
  weight = 3.5,
  once = true,
  when = quest.may_begin,
  run = dilemma.of(
    "You have an idea. It builds on the early work of the dragon, who is known to be vain.",
    {
      {
        label = "Write it up",
        time = -2,
        gives = "draft",
        sequel = "paper_results",
        say = "You have a title, a colon and a subtitle. The rest is detail.",
      },
      {
        label = "Lie down until it passes",
        intelligence = 2,
        say = "Someone in Zurich has it instead.",
      },
    }
  ),
}

register.encounter {
  id = "paper_results",
  title = "your paper",
  weight = 0,
  run = dilemma.of("The results for your draft are in: p = 0.051.", {
    {
      label = "Collect more data",
      time = -3,
      sequel = "paper_review",
      say = "The effect is real, if shy. You submit.",
    },
    {
      label = "Think much harder",
      intelligence = -7,
      sequel = "paper_review",
      say = "You find the right test, and lose all small talk. You submit.",
    },
    { label = "Lose an outlier", sequel = "paper_audit", say = "His name was Colin. You submit." },
    {
      label = "Shelve it",
      spends = "draft",
      say = "The file drawer closes with a well-fed sound.",
    },
  }),
}

register.encounter {
  id = "paper_review",
  title = "your paper",
  weight = 0,
  run = dilemma.of(
    "The reviews of your draft are back. Reviewer 2 wants it shorter, with more in it.",
    {
      {
        label = "Do all that they ask",
        time = -2,
        intelligence = -5,
        spends = "draft",
        gives = "paper",
        say = "Accepted! You no longer recognise it, but it has your name.",
      },
      {
        label = "Try a journal that charges",
        money = -11,
        spends = "draft",
        gives = "paper",
        say = "Accepted, eleven minutes before you sent it.",
      },
      {
        label = "Withdraw it",
        spends = "draft",
        intelligence = 3,
        say = "Reviewer 2 was right about one thing, which you will never admit.",
      },
    }
  ),
}

register.encounter {
  id = "paper_audit",
  title = "your paper",
  weight = 0,
  run = dilemma.of(
    "The editor likes your draft, and would just like to see the raw data. All of it. With Colin.",
    {
      {
        label = "Bluff",
        odds = 45,
        win = {
          spends = "draft",
          gives = "paper",
          say = 'It is "available on request". Nobody has ever requested.',
        },
        lose = { spends = "draft", intelligence = -6, money = -6, say = "The editor is Colin." },
      },
      {
        label = "Own up",
        time = -2,
        spends = "draft",
        intelligence = 4,
        say = "There is no paper, but you sleep well, and Colin sends a card.",
      },
    }
  ),
}
