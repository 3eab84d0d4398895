# The lab: Results, at the price of stress. library.hall.yaml says how ways are priced.
encounters:
  - id: beam_time
    title: A slot at 3 a.m.
    tags: lab
    once: true
    say: You have been given the big machine, from three until five on a Sunday morning.
    ways:
      - label: Be there
        stress: 2
        gives: result
        say: The machine and you see things that you will not speak of.
      - label: Sell the slot
        money: 5
        say: A chemist buys it. She has nowhere else to sleep.
      - label: Give it to a friend
        goodwill: 2
        say: He names a small peak after you.

  - id: freezer
    title: The freezer alarm
    tags: lab
    once: true
    say: The freezer is dying, with everybody's samples in it. You have two hands.
    ways:
      - label: Save your own
        gives: result
        goodwill: -2
        needs: { goodwill: 2 }
        say: The others say that they would have done the same.
      - label: Save the others'
        goodwill: 4
        time: -2
        say: You also save somebody's lasagne, from 2016.
      - label: Hit it
        odds: 50
        win:
          goodwill: 2
          gives: result
          say: It coughs and starts. You are carried round the room.
        lose:
          stress: 2
          say: The alarm stops. So does the freezer.

  - id: outlier
    title: A beautiful graph
    tags: lab
    once: true
    say: The graph is perfect. It is so perfect that you feel a little sick.
    ways:
      - label: Run it again
        time: -2
        gives: result
        say: It is uglier the second time, and true.
      - label: Ask no questions
        gives: result
        sequel: outlier_back
        say: You print it out and leave the building.
      - label: Find the bug
        intelligence: 5
        say: You have plotted the x axis against itself.

  - id: outlier_back
    title: A failure to replicate
    weight: 0
    say: A lab in Uppsala can't reproduce your perfect graph. They are being very polite about it.
    ways:
      - label: Withdraw it
        spends: result
        goodwill: 2
        say: They send a card with a moose on it.
      - label: Blame their water
        gives: disgraced
        say: It is famously good water.
      - label: Fly out and help
        money: -6
        stress: 1
        say: It works if you stand where you stood. Nobody mentions this in the paper.

  - id: technician
    title: The technician
    tags: lab
    once: true
    say: Only Maureen knows how the apparatus works. She is retiring on Friday.
    ways:
      - label: Write down all that she says
        time: -2
        intelligence: 11
        say: Step nine is to swear at it in Welsh.
      - label: Bring her cake
        spends: cake
        gives: result
        goodwill: 3
        say: She runs your samples herself. It takes her four minutes.
      - label: Beg for one last run
        goodwill: -2
        needs: { goodwill: 2 }
        gives: result
        say: She sighs, and kicks it in the place.
      - label: Organise her party
        money: -3
        goodwill: 3
        say: The apparatus is invited. It is never the same again.

  - id: catalogue
    title: The equipment catalogue
    tags: lab
    once: true
    say: The part that you need costs $7. The same part for aquariums costs nothing much.
    ways:
      - label: Buy the proper one
        money: -7
        gives: result
        say: It comes in a box the size of a car.
      - label: Go to the pet shop
        odds: 50
        win:
          gives: result
          say: Your methods section thanks Fish World.
        lose:
          time: -1
          say: It works, but it bubbles.
      - label: Make one
        needs: "campus:duck"
        gives: result
        say: You explain it to the duck until it is obvious.

  - id: mice
    title: The mice
    tags: lab
    once: true
    say: The mice have solved the maze, and left some suggestions for it.
    ways:
      - label: Take their advice
        intelligence: -5
        gives: result
        say: It is humbling, but they are right about the corners.
      - label: Try their version
        plays: turns
        win:
          intelligence: 8
          say: There is cheese.
        lose:
          say: They make a note.
      - label: Sit and watch them
        stress: -2
        say: One of them is doing nothing at all. You name it Tenure.

  - id: cluster
    title: The computing queue
    tags: lab
    once: true
    say: Your job is number 4,112 in the queue. The other 4,111 belong to one astronomer.
    ways:
      - label: Wait
        time: -1
        sequel: cluster_done
        say: You will be emailed.
      - label: Rent a cloud
        money: -6
        gives: result
        say: You remember to turn it off. This is the real result.
      - label: Do it on paper
        stress: 3
        intelligence: 3
        gives: result
        say: You come to know each number personally.

  - id: cluster_done
    title: The job has run
    weight: 0
    say: Your job has run at last. It has printed either the answer or the word "hello".
    ways:
      - label: Open the file
        odds: 75
        win:
          gives: result
          say: It is the answer.
        lose:
          stress: 1
          say: hello
      - label: Sell the unopened file
        money: 6
        say: The astronomer likes a gamble.

  - id: spill
    title: Something has spilled
    tags: lab
    once: true
    say: Something is spreading across the floor. It is violet, and going uphill.
    ways:
      - label: Take measurements
        gives: result
        odds: 40
        win:
          say: It is harmless, and publishable.
        lose:
          gives: flu
          say: Your tongue is violet for a month.
      - label: Report it
        stress: -3
        time: -1
        say: The lab is shut for a week. You see a film.
      - label: Wade in
        needs: "campus:lab_coat"
        gives: result
        goodwill: 1
        say: So that is what the coat is for.

  - id: undergrad
    title: A keen undergraduate
    tags: lab
    once: true
    say: An undergraduate wants to help. He has a new notebook and has already broken a tap.
    ways:
      - label: Train him properly
        time: -2
        sequel: undergrad_blooms
        say: You begin with which end of things is hot.
      - label: Give him the washing up
        time: 2
        stress: 1
        say: You hear it going on, piece by piece.

  - id: undergrad_blooms
    title: The undergraduate's findings
    weight: 0
    say: Your undergraduate has done the experiment wrong, and it works much better.
    ways:
      - label: Put his name first
        goodwill: 5
        say: His mother sends a ham.
      - label: Put your name first
        gives: result
        stress: -1
        say: It is alphabetical, from a certain point of view.

  - id: deadline
    title: A conference deadline
    tags: lab
    once: true
    say: The abstract that you sent in June describes results. The conference is on Monday.
    ways:
      - label: Go and get them
        stress: 4
        time: 1
        gives: result
        intelligence: 3
        say: June's guess was close. It frightens you.
      - label: "Present a \"framework\""
        intelligence: -3
        goodwill: 3
        say: It has boxes and arrows. People photograph it.
      - label: Withdraw
        stress: -3
        money: -3
        say: You spend the weekend in a park, like a person.

  - id: coffee_rig
    title: The other apparatus
    tags: lab
    once: true
    say: Behind the fume hood, generations of students have been perfecting a coffee machine.
    ways:
      - label: Draw off a flask
        stress: 2
        gives: espresso
        say: The flask has to be signed for.
      - label: Improve it
        intelligence: -4
        goodwill: 4
        say: Your name goes on the plaque, which is more than a thesis gets.
      - label: Sell cups to physicists
        money: 5
        say: They ask no questions, for once.

  - id: null_result
    title: Nothing, again
    tags: lab
    once: true
    say: Five months of work have shown, very precisely, nothing.
    ways:
      - label: Make it six
        time: -1
        stress: 1
        gives: result
        say: Something! It is very small. You love it.
      - label: Think about why
        intelligence: 7
        stress: 1
        say: It could never have worked. This is oddly restful to know.
      - label: Scream in the cold room
        stress: -2
        say: There is a sign-up sheet.

  - id: vow
    title: The camp bed
    tags: [lab, sells perks]
    once: true
    say: There is a camp bed under the bench. Those who move in are said to come out changed.
    ways:
      - label: "Move in, for a perk"
        stress: 4
        goodwill: -3
        needs: { goodwill: 3 }
        plays: draft
        say: Your friends put up posters.
      - label: Just lie down for a bit
        stress: -3
        time: -1
        say: Somebody has written a thesis on the underside of the bench.

  - id: open_day
    title: Open day
    tags: lab
    once: true
    say: Thirty schoolchildren are coming to see some science. Yours is a grey box that hums.
    ways:
      - label: Blow something up
        money: -3
        goodwill: 3
        say: Eleven of them decide to be you.
      - label: Explain the box
        time: -2
        gives: rehearsed
        say: No examiner will ever be as hard as the one with the plaits.
      - label: Have them label tubes
        odds: 50
        win:
          gives: result
          say: Small hands are very quick.
        lose:
          stress: 1
          say: Every tube is called Poo.
