# The examiners; lib/examiners.lua explains the fields. A round favours a tag, a question or a
# result. Each year's first four lean on one tag each and scorn another, so that no build is safe.

- id: ibid
  name: Dr Ibid
  year: 1
  pass: 15
  scorns: people
  enters: Dr Ibid has read everything, and has brought it along.
  rounds:
    - favours: theory
      say: '"Define your terms. Then define those."'
    - favours: question
      say: '"A small point, on page two. The first of my small points."'
    - favours: theory
      say: '"It works in practice. But does it work in theory?"'
  passed: Dr Ibid adds you to a footnote. It is the highest honour that he knows.
  failed: Dr Ibid refers you to the work cited above, and to the door.

- id: bursar
  name: the Bursar
  year: 1
  pass: 15
  scorns: theory
  enters: The Bursar is standing in for a colleague who cost too much.
  rounds:
    - favours: funding
      say: '"What does this bring in, per square metre?"'
    - favours: result
      say: '"We gave you a stapler. What have we to show for it?"'
    - favours: funding
      say: '"Could it be done by a smaller student?"'
  passed: The Bursar moves you from Liabilities to Miscellaneous.
  failed: The Bursar writes you off, over five years.

- id: safety
  name: the Safety Officer
  year: 1
  pass: 15
  scorns: funding
  enters: The Safety Officer points out the exits, and then stands in front of them.
  rounds:
    - favours: grind
      say: '"I shall need a risk assessment for each of these ideas."'
    - favours: result
      say: '"Show me something that has not caught fire."'
    - favours: grind
      say: '"And now the same again, in goggles."'
  passed: You are given a sticker that says TESTED, with the date.
  failed: You are declared a hazard, and a cone is put where you stood.

- id: emeritus
  name: the Emeritus
  year: 1
  pass: 15
  scorns: grind
  enters: The Emeritus was in the room already, and may have been since it was built.
  rounds:
    - favours: people
      say: '"Now, who are your people? I expect that I taught them."'
    - favours: question
      say: '"I was asked this in 1961, by a man who had met Hilbert."'
    - favours: people
      say: The Emeritus is asleep. Somebody will have to tell him that it went well.
  passed: '"Splendid," he says, and signs the tablecloth.'
  failed: He wakes, fails you under somebody else's name, and it goes through all the same.

- id: goose
  name: the Goose
  year: 1
  unlock: doctor
  pass: 14
  scorns: question
  fickle: true
  enters: Owing to an error in a form, your examiner is the goose.
  rounds:
    - favours: people
      say: The goose looks at you with one eye.
    - favours: funding
      say: The goose looks at you with the other.
    - favours: grind
      say: The goose has begun on chapter two.
  passed: The goose steps in the ink and then on the form. It is binding.
  failed: The goose's report is one word long, and the appeals board can't fault it.

- id: reviewer
  name: Reviewer 2
  year: 2
  pass: 32
  scorns: funding
  toll: { stress: 1 }
  enters: Reviewer 2 attends from behind a screen, with a voice changer and your advisor's shoes.
  rounds:
    - favours: theory
      say: '"The claim is obvious. It is also false."'
    - favours: result
      say: '"I would like one more experiment. Any one."'
    - favours: question
      say: '"The author seems unaware of eleven papers, all by one brilliant person."'
    - favours: theory
      say: '"I have not read the appendix, and found it unconvincing."'
  passed: '"Accept," says Reviewer 2, "with reluctance." You frame it.'
  failed: Reviewer 2 suggests a more specialised career.

- id: sponsor
  name: the Sponsor
  year: 2
  pass: 33
  scorns: grind
  toll: { intelligence: -2 }
  enters: The Sponsor has twenty minutes, and would like to circle back to all of them.
  rounds:
    - favours: funding
      say: '"Does it scale? Can it be blue?"'
    - favours: people
      say: '"Who else is excited about this? I like to be second."'
    - favours: result
      say: '"Show me a line that goes up."'
    - favours: funding
      say: '"Say it as if I were five, and owned a bank."'
  passed: The Sponsor calls it a journey, and gives you a water bottle.
  failed: The Sponsor pivots. You were standing on the part that moved.

- id: statistician
  name: the Statistician
  year: 2
  pass: 33
  scorns: people
  steep: true
  enters: The Statistician wishes that you had come before collecting the data.
  rounds:
    - favours: grind
      say: '"What was your sample size? I see. And the other one?"'
    - favours: result
      say: '"How many of these did you try before this one?"'
    - favours: question
      say: '"Something simple, to estimate your floor."'
    - favours: grind
      say: '"Would you mind running it ten thousand more times?"'
  passed: The Statistician fails to reject you. It is the warmest thing that she has ever said.
  failed: You can't be told apart from noise.

- id: committee
  name: the Committee
  year: 2
  pass: 31
  scorns: theory
  fickle: true
  enters: The Committee has five members and seven opinions. One is on a screen, frozen.
  rounds:
    - favours: people
      say: Two of them have not spoken since 2009. You are asked to pass a message.
    - favours: funding
      say: It is noticed that there are no biscuits.
    - favours: people
      say: The chair has more of a comment than a question.
    - favours: grind
      say: 'The one on the screen unfreezes: "...so, all of it again, really."'
  passed: The Committee agrees, to its own alarm.
  failed: You are referred to a subcommittee, which has never been known to meet.

- id: twin
  name: your Rival
  year: 2
  unlock: circuit
  pass: 34
  scorns: result
  enters: Your Rival began when you did, and is somehow on the faculty.
  rounds:
    - favours: theory
      say: '"How sweet. I had that idea once, on a bus."'
    - favours: grind
      say: '"I wrote mine in a fortnight. But I had nothing else on."'
    - favours: funding
      say: '"Is that the same laptop?"'
    - favours: people
      say: '"We must have you round. Do you know anybody?"'
  passed: Afterwards your Rival asks, very quietly, how you stay so calm.
  failed: Your Rival is so nice about it.

- id: sphinx
  name: the Sphinx
  year: 3
  pass: 65
  scorns: grind
  toll: { intelligence: -1 }
  enters: The external examiner has come from Thebes, and claimed for the mileage.
  rounds:
    - favours: question
      say: '"I usually open with the one about legs, but it has leaked."'
    - favours: theory
      say: '"What is your contribution? Take your time. I am stone."'
    - favours: people
      say: '"Who would miss this work, if it were buried in sand?"'
    - favours: result
      say: '"What has four figures in the morning, and one by the afternoon?"'
    - favours: theory
      say: '"Last riddle. So what?"'
  passed: The Sphinx throws herself off the desk. It is only a formality these days.
  failed: The Sphinx eats you, and then fills in the form about it.

- id: dragon
  name: the Dragon
  year: 3
  pass: 65
  scorns: people
  toll: { money: -1 }
  enters: The Dragon of Graduate Studies uncoils from its hoard of unread theses. It has read yours.
  rounds:
    - favours: funding
      say: '"First, the small matter of the binding fee."'
    - favours: question
      say: The Dragon puts on its reading glasses. They smoke a little.
    - favours: grind
      say: '"It is rather thin. I like something that I can lie on."'
    - favours: theory
      say: '"You describe my early work as smouldering. Go on."'
    - favours: funding
      say: '"And what will you be giving back, as an alumnus?"'
  passed: The Dragon lays your thesis on the hoard, near the top, and moves its tail off the exit.
  failed: The Dragon finds that the work needs more time in the oven, and you with it.

- id: machine
  name: the Format Checker
  year: 3
  pass: 63
  scorns: theory
  steep: true
  enters: The Format Checker is lowered into the room. It has a ruler, and no interest in the
    subject.
  rounds:
    - favours: grind
      say: MARGIN ON PAGE 1 IS 0.3 MM TOO WIDE. SEE ALSO PAGES 2 TO 312.
    - favours: result
      say: FIGURE 9 IS NOT A FIGURE.
    - favours: funding
      say: PAPER MUST BE 100% COTTON. APPROVED PAPER IS SOLD IN THE LOBBY.
    - favours: people
      say: ACKNOWLEDGEMENTS CONTAIN WARMTH. A HUMAN MUST COUNTERSIGN.
    - favours: grind
      say: THE TEMPLATE HAS CHANGED SINCE THIS EXAM BEGAN.
  passed: 0 ERRORS, it prints, and then, smaller, WELL DONE.
  failed: You are found to be the wrong size.

- id: public
  name: the General Public
  year: 3
  pass: 62
  scorns: funding
  fickle: true
  enters: This year the defence is open to the public, and it is raining, so they have come.
  rounds:
    - favours: people
      say: A man at the back can't hear, and disagrees.
    - favours: theory
      say: A child asks why. You answer. The child asks why.
    - favours: grind
      say: '"And you get paid for this? What do you do all day?"'
    - favours: result
      say: '"Can you make it do the thing?"'
    - favours: people
      say: Your mother has her hand up.
  passed: They applaud. Two of them understood it, and one of those will do it better.
  failed: They vote, and prefer the one about volcanoes.

- id: yourself
  name: Yourself
  year: 3
  unlock: closure
  pass: 63
  scorns: question
  toll: { stress: 1 }
  enters: The examiner is you, three years ago, with the proposal in hand and so much hope.
  rounds:
    - favours: theory
      say: '"Did we solve it? The whole thing?"'
    - favours: grind
      say: '"We were going to take up running."'
    - favours: funding
      say: '"Is that still our coat?"'
    - favours: result
      say: '"Show me. I want to see what it looks like."'
    - favours: people
      say: '"Was anybody kind to us?"'
  passed: '"That is not what I meant at all," you say. "It is much better."'
  failed: You are not angry, only disappointed. You always were a hard marker.
