-- Encounters that come only when a stat is low or high. Those for a low stat offer help, and have
-- large weights so that it comes soon.

local dilemma = require("lib.dilemma")

register.encounter {
  id = "food_pantry",
  title = "the secretary's drawer",
  weight = 60,
  once = true,
  ---@param player Player
  ---@return boolean
  when = function(player)
    return player:money() <= 9
  end,
  run = dilemma.of(
    "The department secretary has noticed what you call lunch. She opens a certain drawer.",
    {
      {
        label = "Accept the emergency fund",
        time = -1,
        money = 13,
        say = '"It\'s for stationery," she says. "You have been very stationary."',
      },
      {
        label = "Sell her your lecture notes",
        intelligence = -3,
        money = 12,
        say = "She has always wondered what goes on here.",
      },
    }
  ),
}

register.encounter {
  id = "office_hours",
  title = "office hours",
  weight = 60,
  once = true,
  ---@param player Player
  ---@return boolean
  when = function(player)
    return player:intelligence() <= 9
  end,
  run = dilemma.of(
    "You have been pushing a door marked PULL. Behind it a professor is holding office hours.",
    {
      {
        label = "Admit that you are lost",
        time = -1,
        intelligence = 13,
        say = "You are her first visitor in six years. She has prepared.",
      },
      {
        label = "Hire her best student",
        money = -3,
        intelligence = 12,
        say = "He is twelve, and very patient.",
      },
    }
  ),
}

register.encounter {
  id = "wedding",
  title = "the wedding buffet",
  weight = 40,
  once = true,
  ---@param player Player
  ---@return boolean
  when = function(player)
    return player:money() <= 7
  end,
  run = dilemma.of(
    "The chapel is hosting the wedding of two strangers. You can smell the buffet from here.",
    {
      {
        label = "Be a cousin",
        time = -1,
        money = 12,
        say = "You leave with a week of dinners, and an invitation for Christmas.",
      },
      {
        label = "Give a speech",
        odds = 70,
        win = {
          money = 16,
          say = "Both families weep, and each tips you for being from the other.",
        },
        lose = { time = -2, money = 6, say = "It has slides. They pay you to stop." },
      },
    }
  ),
}

register.encounter {
  id = "encyclopedia",
  title = "the children's encyclopedia",
  weight = 40,
  once = true,
  ---@param player Player
  ---@return boolean
  when = function(player)
    return player:intelligence() <= 7
  end,
  run = dilemma.of(
    "You look up your own subject in a children's encyclopedia, just to check something.",
    {
      {
        label = "Read the whole page",
        time = -1,
        intelligence = 12,
        say = "So THAT is what it is for.",
      },
      {
        label = "Buy the pop-up edition",
        money = -3,
        intelligence = 12,
        say = "Chapter Two leaps out at you.",
      },
    }
  ),
}

register.encounter {
  id = "extension",
  title = "the Office of Extensions",
  weight = 30,
  once = true,
  ---@param player Player
  ---@return boolean
  when = function(player)
    return player:time() < player:steps_left() + 3
  end,
  run = dilemma.of(
    "The Office of Extensions can see you at once. It is the only thing here that is on time.",
    {
      {
        label = "Pay the continuation fee",
        money = -8,
        time = 4,
        say = "The deadline is moved to where you can't see it.",
      },
      {
        label = "Write a moving statement",
        intelligence = -7,
        time = 4,
        say = "It takes everything you have. The clerk asks to keep a copy.",
      },
      {
        label = "Insist that you are on track",
        intelligence = 1,
        say = "It is good practice for grant reports.",
      },
    }
  ),
}

register.encounter {
  id = "quiz_night",
  title = "the pub quiz",
  weight = 3,
  once = true,
  ---@param player Player
  ---@return boolean
  when = function(player)
    return player:intelligence() >= 28
  end,
  run = dilemma.of(
    "Word has got round that you know things. A pub quiz team is waiting with a sack.",
    {
      { label = "Go quietly", time = -2, money = 10, say = "You win on medieval drainage." },
      {
        label = "Ghost-write a keynote instead",
        intelligence = -8,
        time = 3,
        say = "The professor is so pleased that he cancels your meetings.",
      },
    }
  ),
}

register.encounter {
  id = "donor_call",
  title = "the Development Office",
  weight = 3,
  once = true,
  ---@param player Player
  ---@return boolean
  when = function(player)
    return player:money() >= 28
  end,
  run = dilemma.of(
    "The Development Office has heard that a student has money, and has come to look.",
    {
      {
        label = "Endow a bench",
        money = -10,
        time = 3,
        say = "Donors, it turns out, do not queue.",
      },
      {
        label = "Endow a very small chair",
        money = -8,
        intelligence = 9,
        say = "Its holder, a very small professor, tutors you daily.",
      },
      { label = "Plead poverty", time = -2, say = "They stay to tell you about leaving a legacy." },
    }
  ),
}
