# The lounge: goodwill and calm. library.hall.yaml says how ways are priced.
encounters:
  - id: birthday
    title: Somebody's birthday
    tags: lounge
    once: true
    say: There is a cake, and a card going round for someone called Priya or possibly Piotr.
    ways:
      - label: Lead the singing
        goodwill: 3
        stress: 1
        say: You mumble the name. So does everyone.
      - label: Wrap up what is left
        gives: cake
        say: It is in your bag before the candles are cold.
      - label: Eat it slowly
        stress: -2
        say: For four minutes nobody is behind with anything.

  - id: crying
    title: Someone is crying
    tags: lounge
    once: true
    say: A fifth-year is crying into the recycling, taking care to hit the right bin.
    ways:
      - label: Hear the whole story
        time: -2
        goodwill: 4
        sequel: crying_after
        say: It has appendices.
      - label: Fix her equation
        intelligence: -5
        goodwill: 4
        say: It was a minus sign. It has been a minus sign since 2022.
      - label: Join in
        stress: -3
        time: -1
        say: You find a harmony.

  - id: crying_after
    title: A parting gift
    weight: 0
    say: The fifth-year has passed. She is giving away her things, like a saint or a lodger.
    ways:
      - label: Take her list of questions
        time: -2
        gives: rehearsed
        say: They always ask the same ones.
      - label: Take her kettle
        stress: -1
        say: It has seen three doctorates and no descaler.

  - id: union
    title: A union meeting
    tags: lounge
    once: true
    say: The graduate union is voting on whether to strike, and whether anyone would notice.
    ways:
      - label: Join the picket
        time: -2
        goodwill: 3
        money: 4
        say: You win a rise of four dollars and a working tap.
      - label: Make the speech
        needs: { goodwill: 10 }
        gives: salaried
        say: The dean gives in before you reach the rhyming part.
      - label: Work while it's quiet
        intelligence: 9
        gives: disgraced
        say: They can see you through the window.

  - id: table_football
    title: Table football
    tags: lounge
    once: true
    say: Two logicians need a third and fourth for table football, and will accept you as both.
    ways:
      - label: Play for fun
        stress: -3
        time: -1
        say: You lose by a proof.
      - label: Play for money
        odds: 60
        win:
          money: 10
          say: They had assumed that you were rational.
        lose:
          money: -4
          say: The small one has wrists like a safe-cracker.
      - label: Settle their argument
        plays: syllogism
        win:
          goodwill: 3
          say: They have not agreed on anything before.
        lose:
          say: They unite against you.

  - id: fridge
    title: The fridge
    tags: lounge
    once: true
    say: Somebody has to clean the fridge. Something at the back has applied to supervise.
    ways:
      - label: Clean it
        time: -1
        stress: 1
        goodwill: 4
        say: Songs are made about you.
      - label: Write it up
        stress: 2
        gives: result
        say: It is new to science, and to the fridge's owner.
      - label: Dine from it
        money: 8
        odds: 60
        win:
          say: That is a week's lunches.
        lose:
          gives: flu
          say: That was not a yoghurt.

  - id: date
    title: A date, possibly
    tags: lounge
    once: true
    say: Somebody from Linguistics asks if you would like to get coffee, with an ambiguous scope.
    ways:
      - label: Go
        time: -1
        money: -3
        gives: serene
        say: You talk for three hours and only one is about work.
      - label: Bring your draft
        intelligence: 5
        say: It wasn't that kind of coffee, but the comments are good.
      - label: Bring everybody
        goodwill: 3
        money: -3
        say: It is a lovely afternoon for eight of the nine.

  - id: house_move
    title: A friend with a piano
    tags: lounge
    once: true
    say: A friend is moving house on Saturday. It is only a few boxes, he says, not meeting your
      eye.
    ways:
      - label: Carry the piano
        time: -2
        goodwill: 5
        say: It is four floors. He doesn't play.
      - label: Pay for a van
        money: -6
        goodwill: 4
        say: You supervise. You begin to see the appeal.
      - label: Take over his old room
        money: 5
        say: It is cheaper, as the piano is still in it.

  - id: yoga
    title: Compulsory wellness
    tags: lounge
    once: true
    say: The university has heard that you are all overworked, and has added a workshop about it.
    ways:
      - label: Give it a real try
        time: -2
        gives: serene
        say: It works. You are furious, in a distant way.
      - label: Pet the therapy dog
        stress: -2
        say: The dog is on a nine-month contract.
      - label: Heckle
        goodwill: 3
        stress: 1
        say: '"Pay us" turns out to be a very good mantra.'

  - id: pub_quiz
    title: The quiz team
    tags: lounge
    once: true
    say: The department's quiz team has nine doctorates, and has never placed above the plumbers.
    ways:
      - label: Take the word round
        plays: anagram
        win:
          goodwill: 2
          money: 5
          say: You beat the plumbers. They are gracious.
        lose:
          say: The plumbers knew it.
      - label: Buy the drinks
        money: -5
        goodwill: 3
        stress: -1
        say: It is the one contribution that everyone can verify.

  - id: practice_talk
    title: A practice talk
    tags: lounge
    once: true
    say: Your friends offer to hear your talk, and to be as nasty as they can, out of love.
    ways:
      - label: Let them
        stress: 2
        goodwill: -1
        needs: { goodwill: 1 }
        gives: rehearsed
        say: They have clearly been saving some of it up.
      - label: Hear theirs instead
        time: -1
        goodwill: 3
        say: You say that slide 40 could be bigger.

  - id: sofa
    title: The good sofa
    tags: lounge
    once: true
    say: The good sofa is empty. This has not happened in living memory.
    ways:
      - label: Sleep
        time: -2
        stress: -5
        say: You wake with the pattern on your face, and forgive everyone.
      - label: Go through the cushions
        money: [2, 8]
        say: Some of the coins have kings on them.
      - label: Hold it for someone pregnant
        goodwill: 2
        say: It takes a while to find one.

  - id: potluck
    title: The potluck
    tags: lounge
    once: true
    say: It is the potluck tonight. The list so far says crisps, crisps, crisps and plates.
    ways:
      - label: Cook properly
        time: -1
        money: -4
        goodwill: 5
        say: People whom you have never met ask after the lentils for years.
      - label: Bring a cake
        spends: cake
        goodwill: 6
        say: You accept the praise.
      - label: Bring tubs
        money: 5
        say: You eat until the equinox.

  - id: mentor
    title: The ninth-year
    tags: [lounge, sells perks]
    once: true
    say: The ninth-year knows how everything here works, but for the way out. He will teach those
      whom others vouch for.
    ways:
      - label: "Be vouched for, for a perk"
        goodwill: -7
        needs: { goodwill: 7 }
        plays: draft
        say: He talks until dawn. Some of it is still true.
      - label: Ask where the free food is
        money: 4
        say: He draws you a map, with tides.
      - label: Ask how he is
        goodwill: 2
        say: '"Nearly done," he says.'

  - id: favour
    title: A whip-round
    tags: lounge
    once: true
    say: Your friends have noticed how you look, and ask if there is anything that they can do.
    ways:
      - label: Let them take your marking
        goodwill: -2
        needs: { goodwill: 2 }
        time: 4
        say: Your students get five kinds of handwriting, all kind.
      - label: Let them lend you the rent
        goodwill: -2
        needs: { goodwill: 2 }
        money: 11
        say: It is the same eleven dollars that has been going round since 2019.
      - label: Say that you're fine
        stress: 1
        goodwill: 2
        say: They admire it, as one does a cliff.
