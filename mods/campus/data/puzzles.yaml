# The fixed puzzles. To add one, copy another, keep its indentation, and change the words:
#
#   - id: kettle                      a short name of its own: a-z, 0-9 and _
#     question: What sings when it is in hot water?
#     answers: [kettle, tea kettle]   all that count as right; the first is shown after a miss
#     decoys: [Teapot, Lobster]       optional: makes it multiple choice, with one answer
#     remark: It only knows one note. optional: said afterwards, right or wrong
#
# Case, spacing, accents, a closing stop and a leading "a", "an" or "the" never matter, and a
# number may be typed in words. Put "quotes" round text that has a colon or a # in it or begins
# with a quote, and round an answer that has a comma. Then run `shelby check` on this pack.
#
# The topics are riddles and words (played for money), logic and computing (for intelligence).

riddles:
  - id: map
    question: What has cities but no houses, rivers but no water, and roads but no traffic?
    answers: [map, maps, atlas, globe, road map, world map]
    remark: The campus one also has a library with no entrance.

  - id: silence
    question: What do you break just by saying its name?
    answers: [silence, quiet]
    remark: It is best observed after "Any questions?"

  - id: age
    question: What goes up on every birthday and never comes down?
    answers: [age, your age, my age, "one's age", our age, "a person's age"]
    remark: The undergraduates, eerily, stay nineteen.

  - id: name
    question: What belongs to you, but is said far more often by other people?
    answers: [your name, name, my name, "one's name", first name, my own name, your first name]
    remark: Yours is "et al."

  - id: comb
    question: What has a row of teeth, never bites, and is good at partings?
    answers: [comb, combs, hair comb]
    remark: The physics department has heard of them.

  - id: needle
    question: What has one eye, can't see, and always follows a point with a thread?
    answers: [needle, needles, sewing needle]
    remark: Half marks for the Dean of Social Media.

  - id: candle
    question: I am tall when young and short when old, and I weep while I work nights. What am I?
    answers: [candle, candles, wax candle, taper]
    remark: The imp has also had "a postdoc".

  - id: shadow
    question: I copy your every move in the sun, weigh nothing, and leave in the dark. What am I?
    answers: [shadow, your shadow, my shadow, shadows]
    remark: Yours has not been seen since you joined the lab.

  - id: clock
    question: What has a face and two hands, but no arms or legs?
    answers: [clock, clocks, watch, wristwatch, clock face, wall clock, analog clock,
      analogue clock, alarm clock, pocket watch, grandfather clock]
    remark: Don't look at it.

  - id: tomorrow
    question: What is always a day away, and never arrives?
    answers: [tomorrow, next day]
    remark: It is when you start writing.

  - id: bottle
    question: What has a neck but no head, and still wears a cap?
    answers: [bottle, bottles, water bottle, flask]
    remark: It graduated before you, too.

  - id: promise
    question: What can you make, give, keep and break, all without touching it?
    answers: [promise, promises, your word, my word, word, vow, oath, pledge, your promise]
    remark: See also "comments by Friday".

  - id: river
    question: What has a bed but never sleeps, and a mouth but never eats?
    answers: [river, rivers, stream, creek]
    remark: Unlike you, it also has two banks.

  - id: breath
    question: What is lighter than a feather, yet too much for anyone to hold for an hour?
    answers: [breath, your breath, my breath, "one's breath", their breath]
    remark: Don't, while waiting for reviews.

  - id: glove
    question: What has four fingers and a thumb, but no flesh or bone?
    answers: [glove, gloves, rubber glove]
    remark: The lab has every size but yours.

  - id: fourth_child
    question: Ada's mother has four children. Three are Algebra, Biology and Chemistry. Who is the fourth?
    answers: [Ada, Ada herself, Ada is]
    remark: Drama is only a cousin.

words:
  - id: shorter
    question: Which five-letter word becomes shorter when you add two letters?
    answers: [short]
    remark: Your thesis works the other way.

  - id: incorrectly
    question: Which eleven-letter word is spelled incorrectly in every dictionary?
    answers: [incorrectly]
    remark: An erratum is in preparation.

  - id: listen
    question: Rearrange LISTEN to get what you should be in a library.
    answers: [silent, be silent]
    remark: The imp shouts this.

  - id: dormitory
    question: Rearrange DIRTY ROOM into one word for where you might find one.
    answers: [dormitory]
    remark: It is less an anagram than a survey result.

  - id: stressed
    question: Which word for sweet courses is how students feel, spelled backwards?
    answers: [desserts, dessert]
    remark: The treatment is indicated in both directions.

  - id: moon_starer
    question: Rearrange MOON STARER into one word for someone who is paid to be one.
    answers: [astronomer]
    remark: '"Paid" is approximate.'

  - id: cheater
    question: Rearrange CHEATER to get the person who catches one in class.
    answers: [teacher]
    remark: The imp copied this one.

  - id: letter_m
    question: What comes once in a minute, twice in a moment, and never in a thousand years?
    answers: [M, letter m]
    remark: Funding has a similar distribution.

  - id: queue
    question: Which five-letter word for a waiting line sounds the same without its last four letters?
    answers: [queue]
    remark: The other four are waiting their turn.

  - id: palindrome
    question: What is the name for a word like LEVEL or KAYAK, which reads the same backwards?
    answers: [palindrome, palindromes, palindromic]
    remark: So does REFER, which is all that the help desk does.

  - id: thesis_plural
    question: What is the plural of "thesis"?
    answers: [theses]
    remark: May you never need it.

  - id: criteria
    question: What is the singular of "criteria"?
    answers: [criterion]
    remark: The hiring committee has one, and it is a secret.

  - id: book_link
    question: Which word can follow TEXT, NOTE and COOK, and come before WORM?
    answers: [book]
    remark: It is like a PDF that you can drop on your foot.

  - id: line_link
    question: Which word can follow DEAD, HEAD and PUNCH to make three new words?
    answers: [line]
    remark: That was it. There is no other.

  - id: et_al
    question: What does "et al." mean?
    answers: [And others]
    decoys: [And so on, In that order, At length]
    remark: It is Latin for the people who did the work.

  - id: alma_mater
    question: What does "alma mater" literally mean?
    answers: [Nourishing mother]
    decoys: [Old school, Matter of the soul, Please give generously]
    remark: She will be ringing about money.

logic:
  - id: socks
    question: A dark drawer has 10 red and 10 blue socks. How many must you take to be sure of a pair?
    answers: [3, 3 socks, at least 3, you need 3]
    remark: Faculty take two and call it a style.

  - id: snail
    question: A snail in a 10 m well climbs 3 m each day and slips 2 m each night. On which day is it out?
    answers: [8, day 8, 8th, 8th day, 8 days, on day 8, on the 8th, on the 8th day, after 8 days]
    remark: It starts the eighth at 7 m. Its funding was for seven.

  - id: pills
    question: You take one of three pills now, and another every half hour. In how many minutes is the last?
    answers: [60, 60 minutes, 60 min, hour, 1 hour, 60 mins, in 60 minutes, in an hour, 1 hr, 1 h]
    remark: Three pills have two gaps, like your literature review.

  - id: knockout
    question: 64 players enter a knockout chess cup, with no draws or replays. How many games find a winner?
    answers: [63, 63 games, 63 matches]
    remark: Each game removes one player. Hiring works the same way.

  - id: brick
    question: A thesis weighs one kilogram plus half a thesis. How many kilograms does it weigh?
    answers: [2, 2 kg, 2 kilograms, 2 kilos, 2 kgs, 2 kilogrammes]
    remark: The second half is appendices.

  - id: sisters
    question: Four sisters each have exactly one brother. How many children are in the family?
    answers: [5, 5 children, 5 kids, 5 siblings]
    remark: He is shared, like the lab's one good stapler.

  - id: cuts
    question: Each cut takes 2 minutes. How many minutes does it take to saw a pole into 5 lengths?
    answers: [8, 8 minutes, 8 min, 8 mins]
    remark: Four cuts. The budget office can do it in one.

  - id: half
    question: Divide 30 by a half, and add 10. What do you get?
    answers: [70]
    remark: Thirty holds sixty halves. The imp has wrecked whole dinners with this.

  - id: nines
    question: The pages of a report run from 1 to 100. How many times is the digit 9 printed in their numbers?
    answers: [20, 20 times, 20 nines]
    remark: Ten as units and ten as tens. Nobody has ever read as far as the nineties.

  - id: birthdays
    question: How many people must be in a room to be sure that two were born in the same month?
    answers: [13, 13 people, at least 13]
    remark: No seminar has ever been able to test this.

  - id: cube
    question: A painted cube is cut into 27 equal cubes. How many of them have no paint?
    answers: [1, 1 cube, middle one, centre one, center one, just 1, only 1, one in the middle,
      centre, center, centre cube, center cube]
    remark: The one in the middle. It has your office.

  - id: portrait
    question: An only child points at a portrait. "That person's mother is my mother's child." Who is it?
    answers: [The speaker's child]
    decoys: [The speaker, The speaker's mother, The speaker's niece]
    remark: Her mother's child is herself. She is not asked to give tours any more.

  - id: contrapositive
    question: Every dean owns a gown. Pat owns no gown. What follows?
    answers: [Pat is not a dean]
    decoys: [Pat is a dean, Only deans own gowns, Nothing at all]
    remark: Pat seems very happy.

  - id: cards
    question: >-
      Four cards have a letter on one side and a number on the other. They show E, K, 4 and 7. Which
      two must you turn to test "every vowel has an even number behind it"?
    answers: [E and 7]
    decoys: [E and 4, K and 4, K and 7]
    remark: Only those two can prove you wrong, which is why nobody likes to turn them.

  - id: boxes
    question: >-
      Three boxes of pens marked RED, BLUE and MIXED are all wrongly labelled. You may draw one pen.
      Which box is sure to tell you what is in all three?
    answers: [MIXED]
    decoys: [RED, BLUE, No single box will do]
    remark: It can't be mixed, so one pen names it, and the others follow. None of the pens works.

  - id: two_coins
    question: Two fair coins are tossed. What is the chance of at least one head?
    answers: [Three in four]
    decoys: [One in two, Two in three, One in four]
    remark: The fourth result goes unpublished.

computing:
  - id: nibble
    question: A nibble is half a byte. How many bits are in three nibbles?
    answers: [12, 12 bits]
    remark: Computing was named by hungry people.

  - id: hex
    question: What is the hexadecimal number FF in decimal?
    answers: [255]
    remark: It is also the imp's transcript.

  - id: kibibyte
    question: What is 2 to the power of 10?
    answers: [1024]
    remark: Disk makers round it in their own favour.

  - id: not_found
    question: Which HTTP status code means "Not Found"?
    answers: [404, error 404, http 404, four oh four, 404 error, code 404]
    remark: It is where every paper keeps its source code.

  - id: zero_index
    question: An array has 10 elements, and its first index is 0. What is its last index?
    answers: [9, index 9, "[9]"]
    remark: Lua starts at 1, and eats lunch alone.

  - id: recursion
    question: What is it called when a function calls itself?
    answers: [recursion, recursive, recursing, recursive call, recursive function, self-recursion]
    remark: For more on this, see this remark.

  - id: modulo
    question: What is 17 mod 5, the remainder when 17 is divided by 5?
    answers: [2, remainder 2]
    remark: Remainders are what the department calls your funding.

  - id: moth
    question: Which insect was taped into the Harvard Mark II's logbook in 1947, as an actual bug?
    answers: [Moth]
    decoys: [Beetle, Cockroach, Bookworm]
    remark: It remains the last one to be properly documented.

  - id: lua
    question: The language Lua takes its name from the Portuguese for what?
    answers: [Moon]
    decoys: [Light, Table, Glove]
    remark: The imp has a feeling that it is written in it.

  - id: fifo
    question: Which data structure serves first whatever has waited longest?
    answers: [A queue]
    decoys: [A stack, A hash set, Your advisor's inbox]
    remark: The inbox is write-only.

  - id: xor
    question: What do you get when you XOR any number with itself?
    answers: [0, nothing, nought, all zeros, all zeroes, always 0]
    remark: Self-citation has the same value.

  - id: halting
    question: Which of these can no program decide for every program and input?
    answers: [Whether it will halt]
    decoys: [Whether it has a comment, Whether it halts in ten steps, How long its text is]
    remark: The same is true of faculty meetings.

  - id: deadlock
    question: Two threads each wait for ever for a lock that the other holds. What is that called?
    answers: [deadlock, deadlocked, deadly embrace, deadlocking]
    remark: With people it is called co-supervision.

  - id: guesses
    question: One of 8 coins is heavy. How few weighings on a two-pan balance are sure to find it?
    answers: [2, 2 weighings, twice, 2 times]
    remark: Start with three against three. Booking the balance takes a month.

  - id: lovelace
    question: Who published a program for Babbage's Analytical Engine in 1843?
    answers: [Ada Lovelace]
    decoys: [Grace Hopper, Alan Turing, Mary Shelley]
    remark: The hardware is still on order.

  - id: truth_table
    question: How many rows does a truth table need for four true-or-false inputs?
    answers: [16, 16 rows, 2^4]
    remark: That is more truth than most tables here can bear.
