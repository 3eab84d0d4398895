# The fixed puzzles, listed under the stat that they stake. Keep the two lists the same length.
# A puzzle has `answers` (typed), or `choices` (shuffled in play) and the number of the `correct` one.
# Case, spacing, a lead-in, an article and numbers in words never matter, so they need no answers.

intelligence:
  - id: keyboard
    intro: An imp looks up from a thesis that it is typing with two fingers.
    question: What has keys but no locks, space but no room, and lets you enter but never go in?
    answers: [keyboard, keyboards, computer keyboard, laptop, computer, your keyboard, typewriter]
    right: The imp looks for Escape.
    wrong: A keyboard. You have its imprint on your cheek.

  - id: towel
    intro: An imp steps out of the emergency shower.
    question: What gets wetter the more it dries?
    answers: [towel, towels, paper towel, bath towel, tea towel, dish towel, dishcloth, sponge,
      hand towel, beach towel, cloth]
    right: The imp throws it in.
    wrong: A towel. The imp drips on your notes.

  - id: echo
    intro: An imp calls to you from the stairwell. Twice.
    question: I have no mouth, yet I answer in any language, and only with your words. What am I?
    answers: [echo, echoes, echos, my echo, your echo, echoing]
    right: The stairwell agrees with you.
    wrong: An echo. The stairwell repeats your answer until you regret it.

  - id: footsteps
    intro: An imp falls in beside you, matching your pace.
    question: The more of them you take, the more you leave behind. What are they?
    answers: [footsteps, footstep, steps, step, footprints, footprint, paces, strides,
      your footsteps, my footsteps, your steps, my steps, tracks]
    right: The imp takes several, briskly, the other way.
    wrong: Footsteps. They are the whole point of this hall.

  - id: fibonacci
    intro: An imp is counting the lab's rabbits, with growing concern.
    question: "What comes next: 1, 1, 2, 3, 5, 8, 13?"
    answers: [21, next is 21]
    right: The imp orders more lettuce.
    wrong: Each is the sum of the two before, so 21. The rabbits knew that.

  - id: binary
    intro: An imp leans out of the server room, blinking in two colours.
    question: What is the binary number 1010 in decimal?
    answers: [10]
    right: The imp is a bit impressed.
    wrong: Eight plus two is 10. The imp suggests turning you off and on again.

  - id: even_prime
    intro: An imp from number theory has not spoken to anyone since March.
    question: Which is the only even prime number?
    answers: [2, number 2]
    right: The imp has always found that odd.
    wrong: It is 2. The imp goes back to not speaking to anyone.

  - id: lily_pads
    intro: An imp in waders squelches out of the biology wing.
    question: A patch of lilies doubles daily, and fills a pond on day 30. On which day is it half full?
    answers: [29, day 29, 29th, 29th day, on day 29, on the 29th, on the 29th day, 29 days,
      day before]
    right: The imp writes its papers on much the same schedule.
    wrong: Day 29. Deadlines work the same way.

  - id: stack
    intro: An imp peers round a tower of unanswered mail.
    question: Which data structure always gives back first what was put in last?
    choices: [A stack, A queue, A hash table, A binary search tree]
    correct: 1
    right: The imp pops off.
    wrong: A stack. Your own letter is at the bottom.

  - id: binary_search
    intro: An imp tears the campus directory in half, and then in half again.
    question: How does the worst-case time of a binary search grow with the length of a sorted array?
    choices: [Linearly, Logarithmically, Quadratically, Not at all]
    correct: 2
    right: The imp finds your name in no time, and puts a star by it.
    wrong: Logarithmically. The imp discards the half with you in it.

  - id: tungsten
    intro: An imp from chemistry, lightly singed, unrolls a periodic table.
    question: Which element has the symbol W?
    choices: [Tin, Titanium, Tungsten, Vanadium]
    correct: 3
    right: The imp lights up.
    wrong: Tungsten, also called wolfram. The imp gives no reaction.

  - id: overtake
    intro: An imp jogs past, late for a seminar on planning.
    question: In a race, you overtake the runner in second place. Which place are you in now?
    choices: [First, Second, Third, Last]
    correct: 2
    right: Second author again, but correct.
    wrong: Second. Somebody else still publishes first.

  - id: ibid
    intro: A very small imp climbs out of a footnote.
    question: What does "ibid." mean in a citation?
    choices: [And others, For example, Author unknown, In the same place]
    correct: 4
    right: The imp goes back to the same place.
    wrong: In the same place. That is also where your literature review is.

  - id: three_doors
    intro: An imp has hidden free lunch behind one of three doors, and you pick one.
    question: >-
      The imp, who knows where lunch is, always opens an empty door that you didn't pick and
      offers a switch. What is your chance of lunch if you switch?
    choices: [One in three, One in two, Two in three, Certain]
    correct: 3
    right: Correct, though it turns out that there is no such thing as a free lunch.
    wrong: Two in three. Plenty of professors have missed that lunch too.

money:
  - id: pen_and_cap
    intro: An imp at the bookstore counter proposes a wager.
    question: A pen and its cap cost $1.10. The pen costs $1 more than the cap. How many cents is the cap?
    answers: [5, 5 cents, 5c, 5¢, $0.05, $.05, nickel, 5 cent, "0.05"]
    right: The imp pays up. The textbook is still $300.
    wrong: Five cents, and $1.05 for the pen. The imp adds a restocking fee.

  - id: printers
    intro: An imp bets you its printing credit.
    question: Five printers print five theses in five hours. How many hours do 100 take to print 100?
    answers: [5, 5 hours, 5h, 5 hrs, 5 hr, still 5, still 5 hours]
    right: In theory, says the imp, paying. It has never seen five printers work at once.
    wrong: Five hours, a thesis each. You are charged for colour.

  - id: lab_mice
    intro: An imp with an open cage and a guilty look offers a bet.
    question: A lab has 17 mice. All but 9 escape. How many are still in the lab?
    answers: [9, 9 mice, 9 left, 9 are left, 9 of them]
    right: The imp pays you to keep quiet about the other eight.
    wrong: All but 9, so 9. The rest come out of your stipend.

  - id: months
    intro: An imp from payroll would like to bet on the calendar.
    question: How many months of the year have at least 28 days?
    answers: [12, 12 months, all, all of them, all 12, every month, all 12 months, every one,
      they all do, each of them]
    right: The imp pays. Your stipend still covers only nine of them.
    wrong: All twelve. Your landlord could have told you.

  - id: handshakes
    intro: An imp is taking bets outside a thesis defence.
    question: Five committee members each shake hands once with each of the others. How many handshakes?
    answers: [10, 10 handshakes, 10 shakes]
    right: The imp pays, amazed that all five found a free hour.
    wrong: Four, three, two and one make 10. You are buying the committee's coffee.

  - id: coin
    intro: An imp has its arm in the vending machine, and a wager in mind.
    question: What has a head and a tail, but no body?
    answers: [coin, coins, penny, nickel, dime, quarter, comet, linked list, list, queue]
    right: The imp shakes a few coins loose for you.
    wrong: A coin. The imp takes several of yours as examples.

  - id: stamp
    intro: An imp in the mail room bets you the postage.
    question: What travels the world without ever leaving its corner?
    answers: [stamp, stamps, postage stamp, postage, postal stamp]
    right: The imp knows when it is licked.
    wrong: A stamp. It also has a better travel budget than you.

  - id: byte
    intro: An imp from the help desk will close your ticket, double or nothing.
    question: How many different values can eight bits hold?
    answers: [256, 2^8, 2**8, 256 values, 256 different values]
    right: The imp overflows with generosity.
    wrong: From 0 to 255 is 256. The imp bills you for the call.

  - id: discount
    intro: An imp from the budget office has good news, bad news and a bet.
    question: Your stipend is cut by 10%, and then raised by 10%. How does it compare with before?
    choices: [It is lower, It is the same, It is higher]
    correct: 1
    right: The imp pays you not to tell the others.
    wrong: It is 1% lower. The imp demonstrates on your wallet.

  - id: dice
    intro: An imp is running what it calls a probability seminar, for cash.
    question: Which total is the likeliest when you roll two fair six-sided dice?
    choices: [Six, Seven, Eight, All are equally likely]
    correct: 2
    right: The imp pays, and asks you not to attend again.
    wrong: Seven, in six ways out of 36. The imp calls it tuition.

  - id: fair_coin
    intro: An imp is tossing a coin, and would like to toss some of yours.
    question: A fair coin lands heads five times running. Which is likelier on the next toss?
    choices: [Heads, Tails, Neither]
    correct: 3
    right: The imp pays, and looks round for an easier customer.
    wrong: Neither. The coin has no memory, but the imp remembers what you owe.

  - id: feathers
    intro: An imp at the loading dock bets you the shipping.
    question: Which has more mass, a kilogram of textbooks or a kilogram of feathers?
    choices: [The textbooks, The feathers, They are the same]
    correct: 3
    right: The imp pays. The textbooks only read heavier.
    wrong: A kilogram is a kilogram. Your wallet is now lighter than both.

  - id: mercury
    intro: An imp is raising funds for the observatory, one bet at a time.
    question: Which planet orbits closest to the Sun?
    choices: [Venus, Mars, Earth, Mercury]
    correct: 4
    right: The imp pays. The sum is not astronomical.
    wrong: Mercury. The observatory thanks you for your gift.

  - id: median
    intro: An imp from the alumni office bets that you slept through statistics.
    question: A billionaire joins nine grad students for lunch. Which measure of their wealth rises most?
    choices: [The mean, The median, The minimum]
    correct: 1
    right: The imp pays, and puts the mean in the brochure.
    wrong: The mean. On average you are rich, so lunch is on you.
