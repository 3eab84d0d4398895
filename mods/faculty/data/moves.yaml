# Each examiner's move in each round; lib/moves.lua has the kinds.

ibid:
  - { does: halves, to: funding, say: Dr Ibid has never heard of money being cited. }
  - { does: rewards, to: question, say: "He leans in, hoping that you know the page." }
  - { does: pins, by: 2, say: '"As above," he says, and expects the same again.' }
bursar:
  - { does: rewards, to: funding, say: The Bursar's nostrils widen at the smell of a grant. }
  - { does: taxes, say: She remembers that the room is hired by the minute. }
  - { does: halves, to: question, say: "Answers are free, and she values them accordingly." }
safety:
  - { does: bans, to: funding, say: All equipment is unplugged pending inspection. }
  - { does: grills, by: 2, say: He tests the alarm. It works. It goes on working. }
  - { does: caps, by: 8, say: He has put a limiter on the excitement. }
emeritus:
  - { does: rewards, to: teaching, say: The Emeritus would like it from the beginning. }
  - { does: halves, to: theory, say: "He proved that in 1961, and it was false then too." }
  - { does: tires, by: 2, say: "He is nodding off, and only something new will wake him." }
goose:
  - { does: grills, by: 1, say: The Goose lowers its neck. }
  - { does: bans, to: result, say: It is standing on your results. }
  - { does: demands, by: 7, say: It has decided that you are small. }

reviewer:
  - { does: probes, by: 2, say: Reviewer 2 has found what you are good at. }
  - { does: halves, to: question, say: "The question is really more of a comment." }
  - { does: tires, by: 3, say: '"The novelty is unclear."' }
  - { does: demands, by: 11, say: '"Incremental," says the screen.' }
sponsor:
  - { does: rewards, to: result, say: The Sponsor wants something for the brochure. }
  - { does: bans, to: theory, say: He has been told that there would be no letters. }
  - { does: taxes, say: His people mention a licence fee. }
  - { does: rewards, to: people, say: A photographer has arrived. }
statistician:
  - { does: halves, to: people, say: "Your friends, she notes, are not a random sample." }
  - { does: pins, by: 3, say: She would like to see that replicated. }
  - { does: caps, by: 12, say: She is removing outliers. }
  - { does: rewards, to: result, say: "She holds out her hand for the raw data, and waits." }
committee:
  - { does: caps, by: 9, say: The Committee is still approving the minutes. }
  - { does: bans, to: grind, say: A motion is carried against reading anything. }
  - { does: tires, by: 3, say: That has been covered under an earlier item. }
  - { does: rewards, to: teaching, say: A member wakes and asks what this is about. }
twin:
  - { does: probes, by: 3, say: Your Rival has the same strengths and had them first. }
  - { does: grills, by: 2, say: They mention their job offer. }
  - { does: pins, by: 3, say: They have copied your last answer. Do it better. }
  - { does: demands, by: 12, say: They check their watch. It is a nicer watch. }

sphinx:
  - { does: rewards, to: question, say: The Sphinx has been saving this one. }
  - { does: bans, to: funding, say: She has been offered gold before. It is in the corner. }
  - { does: tires, by: 4, say: She has heard everything once. }
  - { does: halves, to: question, say: "This one, she admits, is from a cracker." }
  - { does: demands, by: 17, say: She rises. There is a good deal more of her. }
dragon:
  - { does: taxes, say: The Dragon has noticed your purse. }
  - { does: grills, by: 2, say: The room is getting warm. }
  - { does: bans, to: result, say: "It sneezes, and you move the paper well away." }
  - { does: rewards, to: funding, say: It starts to count something under its breath. }
  - { does: demands, by: 17, say: It inhales. }
machine:
  - { does: caps, by: 13, say: The Format Checker enforces a word limit. }
  - { does: bans, to: people, say: Human input is not a supported format. }
  - { does: pins, by: 4, say: Styles must be consistent throughout. }
  - { does: halves, to: question, say: It accepts answers only in a font that you lack. }
  - { does: probes, by: 4, say: It has flagged your strongest chapter as too like itself. }
public:
  - { does: rewards, to: teaching, say: The Public would like it in a sentence. }
  - { does: halves, to: theory, say: A man at the back has done his own research. }
  - { does: tires, by: 4, say: They are getting out their phones. }
  - { does: grills, by: 2, say: A child asks what it is for. }
  - { does: rewards, to: result, say: Somebody asks whether it explodes. }
yourself:
  - { does: probes, by: 4, say: You know exactly where you have been bluffing. }
  - { does: grills, by: 2, say: You bring up that thing from first year. }
  - { does: tires, by: 4, say: You have heard you say this before. }
  - { does: taxes, say: You wonder aloud what all this has cost. }
  - { does: rewards, to: question, say: "For once, you would really like to know." }

other:
  - { does: rewards, to: question, say: The examiner is curious. }
  - { does: tires, by: 2, say: The examiner wants something new. }
  - { does: grills, by: 1, say: The examiner says nothing for a long time. }
