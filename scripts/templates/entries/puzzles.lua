-- Puzzles share one slot in the hall, so adding many never crowds out the encounters.

register.puzzle {
  id = "missing_letter",
  weight = 1,
  question = "What does a thesis have two of, and a dissertation too, but a paper none?",
  -- Case, spacing and a leading "the" never matter.
  answers = { "s", "letter s" },
  reward = { intelligence = { 2, 4 } },
  penalty = { intelligence = -3 },
  right = "Just so. You had hoped it was readers.",
  wrong = "It was the letter S.",
}
