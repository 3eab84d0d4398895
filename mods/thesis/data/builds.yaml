# What each tag spends in an exam; lib/builds.lua explains the fields.

- id: theory
  stat: intelligence
  price: 5
  rise: 2
  label: Argue it out
  bold: Prove it from nothing
  ending: The Theorist
  epilogue: A conjecture is named after you. Nobody can tell what it says, so it lasts.
  says:
    - You fill the board, and then the door.
    - You show that the question is a special case of a better one.
    - '"Trivially," you begin, and it takes twenty minutes.'
    - You draw a diagram. It commutes, and so does the examiner, who is getting anxious.
    - You assume the opposite, and everyone enjoys watching it collapse.
    - You use a letter that nobody in the room can pronounce.
    - You concede the point so cleverly that it changes sides.

- id: funding
  stat: money
  price: 5
  rise: 2
  label: Wheel in equipment
  bold: Buy the room
  ending: The Founder
  epilogue: You endow a building. Your old advisor applies to you for a desk in it.
  says:
    - It has a laser. It has nothing to do with the question, but it has a laser.
    - Lunch arrives, under silver domes.
    - You have had the graph animated, with a score.
    - A consultant answers for you, and invoices as he speaks.
    - You hand round the thesis again, in calfskin.
    - The chairs are replaced with better ones, while people are in them.
    - You mention a vacancy on your advisory board.

- id: grind
  stat: stress
  price: 3
  rise: 1
  label: Bury them in work
  bold: Outlast them
  ending: The Machine
  epilogue: You take the afternoon off, dislike it, and have a second thesis by Friday.
  says:
    - '"See Appendix Q," you say. It is brought in on a trolley.'
    - You have checked every case by hand, and offer to go through them.
    - You have a slide for that. It is slide 340.
    - You ask for ten minutes, and come back with a new chapter.
    - You do not blink. You no longer can.
    - You recite the raw data, with feeling.
    - You tried that already. You have tried everything already.

- id: people
  stat: goodwill
  keeps: 0
  price: 3
  rise: 1
  label: Call on a friend
  bold: Pack the gallery
  ending: The Dean
  epilogue: Four hundred come to the party. By the end of it you are somehow in charge.
  says:
    - A voice from the back asks the very question that you have prepared.
    - The custodian looks in to say that this is the best one yet.
    - Somebody whom you once helped with a piano turns out to be the examiner's son.
    - Your friends nod so hard that it spreads.
    - The fire alarm goes off for exactly as long as you need to think.
    - Denise from Expenses gives the examiner a look.
    - A banner is unrolled. It has references.
