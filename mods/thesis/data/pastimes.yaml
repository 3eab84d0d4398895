# What is said of staying. The step and the number of goes pick the line, so it takes no roll.
read:
  - You follow a citation, and then its citations.
  - The proof is left to the reader. You look round, and it is you.
  - Somebody has underlined all the right parts, in 1974.
  - You read the same paragraph five times, and on the sixth it gives in.
  - It is your own idea, done better, by a monk.
search:
  - You find a small fund that nobody else has heard of.
  - There is a bursary for left-handed descendants of glaziers. You make enquiries of your aunt.
  - Psychology will pay you to look at dots.
  - A prize has had no entries since 1988. You come second, and there is a second prize.
  - Somebody has marked a place in the regulations with a banknote. It was quite safe there.
experiment:
  - It works, and you weren't even standing on the lucky tile.
  - You plug it in. The effect is much stronger.
  - The control does something wonderful, and is promoted to experiment.
  - It works twice, which is once more than the literature.
  - You go for tea, and it does better without you.
mingle:
  - You ask how the writing is going, and are forgiven.
  - You laugh in the right place at a joke about sheaves.
  - You know who has the stapler, and you share what you know.
  - You remember the name of somebody's rabbit.
  - You say that you don't understand it either, and a queue forms.
rest:
  - You close your eyes, and are not thinking about it. You are not.
  - You watch a pigeon that has no publications.
  - You lie on the floor. It is the most support that you have had all year.
  - You eat a whole lunch, sitting down, at lunchtime.
  - You sort your pens, and it goes extremely well.
push:
  - At four in the morning it all makes sense.
  - The cleaner vacuums round you, and says that chapter two is weak.
  - The lights go off to save power. You wave, and are still alive.
  - You see the dawn, and cite it as a personal communication.
  - You write eleven pages. Nine are the letter j.
