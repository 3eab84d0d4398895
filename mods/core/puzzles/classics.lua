-- Two old favourites with stakes of their own, kept rare so that they don't tilt the hall.

register.puzzle {
  id = "two_plus_two",
  title = "two plus two",
  weight = 0.2,
  intro = "An imp sets the qualifying exam. A right answer pays $1. A wrong one costs $20.",
  question = "What is 2 + 2?",
  answers = { 4 },
  reward = { money = 1 },
  penalty = { money = -20 },
  right = "All those years of study have paid off.",
  wrong = "It was 4. The imp takes your money and promises to tell no one.",
}

register.puzzle {
  id = "barrel",
  title = "the barrel riddle",
  weight = 0.2,
  intro = "An imp rolls a barrel into your path and sits on it.",
  question = "What can you put in a barrel to make it lighter?",
  answers = { "hole", "holes", "some holes", "hole in it", "put a hole in it", "drill a hole" },
  reward = { intelligence = 2 },
  penalty = { intelligence = -2 },
  right = "The imp sulks, and the barrel leaks.",
  wrong = "A hole. The imp has found one in your reasoning, too.",
}
