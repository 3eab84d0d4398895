# The basement, which opens after three runs: strange bargains, at the usual prices.
encounters:
  - id: boiler
    title: The boiler
    tags: basement
    once: true
    say: The boiler runs on abandoned chapters. The stoker looks hopefully at your bag.
    ways:
      - label: Burn a chapter
        intelligence: -8
        stress: -5
        say: It was the literature review. The whole building is warm for a week.
      - label: Pull one out of the fire
        stress: 2
        gives: result
        say: There was nothing wrong with it but the author's nerve.

  - id: lost_department
    title: A lost department
    tags: basement
    once: true
    say: The Department of Phrenology was closed in 1911, but the memo went to the wrong floor.
    ways:
      - label: Enrol for their stipend
        intelligence: -6
        gives: salaried
        say: It is paid in guineas.
      - label: Have your head read
        odds: 60
        win:
          gives: inspired
          say: You have the bump of a great thinker.
        lose:
          gives: foggy
          say: You didn't have the bump, so they have given you one.
      - label: Break it to them
        goodwill: 2
        say: They had wondered about the post.

  - id: tunnels
    title: The steam tunnels
    tags: basement
    once: true
    say: The tunnels are said to come out next month.
    ways:
      - label: Go in
        plays: turns
        win:
          time: 3
          say: They come out last Tuesday, which is better.
        lose:
          say: They come out where they went in.
      - label: Sit by the warm pipe
        stress: -2
        say: A cat has had the same idea.

  - id: mainframe
    title: The old mainframe
    tags: basement
    once: true
    say: The mainframe has been working on one job since 1974. It asks if you are the operator.
    ways:
      - label: Say yes
        plays: binary
        win:
          gives: result
          say: It hands over the answer, and asks if it may stop now.
        lose:
          say: It says that it will wait.
      - label: Strip it for gold
        money: 10
        stress: 2
        say: It sings a little, towards the end.
      - label: Keep it company
        intelligence: 4
        say: It knows a great deal about 1974.

  - id: pawnshop
    title: The pawnbroker
    tags: basement
    once: true
    say: An imp keeps a pawnshop under the stairs. It will take nearly anything.
    ways:
      - label: Pawn your weekends
        time: -4
        money: 17
        say: They are in very good condition.
      - label: Pawn your childhood
        intelligence: -10
        time: 5
        say: You had a dog, or a bicycle.
      - label: Buy somebody's calm
        money: -9
        stress: -5
        say: It belonged to a geologist.
      - label: Just browse
        intelligence: 2
        say: Your advisor's curiosity is in the window.

  - id: archive
    title: The examiners' files
    tags: basement
    once: true
    say: Here are the examiners' own theses, in a cabinet marked DAMP.
    ways:
      - label: Study them
        time: -2
        gives: rehearsed
        say: So that is why they always ask about that.
      - label: Read the worst bits aloud
        stress: -1
        goodwill: 1
        say: One of them thanks a horse.
      - label: Offer to lose them
        money: 12
        gives: disgraced
        say: An envelope comes by return of post.

  - id: society
    title: A secret society
    tags: [basement, sells perks]
    once: true
    say: Twelve figures in hoods are chanting. It is the minutes of the last meeting.
    ways:
      - label: "Be initiated, for a perk"
        intelligence: -18
        plays: draft
        say: You swear never to reveal how dull it is.
      - label: Do the catering
        time: -1
        money: 4
        goodwill: 1
        say: Two of the hoods are vegan.

  - id: double
    title: Your double
    tags: basement
    once: true
    say: Somebody with your face is living behind the recycling. They say that they were an earlier
      draft.
    ways:
      - label: Split the work
        time: 4
        stress: 3
        say: You disagree about everything, in the same voice.
      - label: Send them to parties
        goodwill: 4
        money: -5
        say: People say that you have come out of your shell.
      - label: Ask what you cut
        intelligence: 5
        say: It was the best idea in it. It always is.

  - id: well
    title: The wishing well
    tags: basement
    once: true
    say: There is a well here, older than the building. A sign lists its funding priorities.
    ways:
      - label: Wish for data
        money: -4
        odds: 75
        win:
          gives: result
          say: It comes up in the bucket, with error bars.
        lose:
          say: Your wish was of high quality, but the well gets many.
      - label: Wish for sleep
        money: -4
        gives: serene
        time: -1
        say: Granted, with minor revisions.
      - label: Climb down with a bag
        money: [5, 13]
        stress: 2
        say: Most of the wishes are for the same three jobs.
