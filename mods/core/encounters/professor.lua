-- A professor: costs time, and sometimes teaches you something.

local wordings = {
  "A professor has one quick question. It comes in four parts.",
  "A professor greets you warmly by someone else's name, and reviews their thesis.",
  "A professor borrows your pen and fills the nearest whiteboard. And the next.",
  "A professor recalls that your idea was tried in 1974, and tells you who was there.",
  "Your advisor rounds the corner. You each apologise for not answering the email.",
  "A professor lends you a book, then kindly explains all of it.",
}

register.encounter {
  id = "professor",
  title = "professors",
  weight = 10,
  ---@param player Player
  run = function(player)
    ui.say(rng.pick(wordings))
    player:add_time(-rng.int(1, 3))
    player:add_intelligence(rng.int(0, 2))
  end,
}
