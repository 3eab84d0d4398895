# Four stories, each told over three runs. stories.lua holds each episode back until its turn.
encounters:
  - id: margin_1
    title: Green ink
    tags: library
    once: true
    say: Somebody has been through every book that you need, in green ink. They are always one step
      ahead, and rude.
    ways:
      - label: Follow the green ink
        time: -1
        intelligence: 8
        say: '"No," it says, beside your whole approach. "Try p. 212."'
      - label: Write back
        stress: -2
        say: 'You put "Who ARE you?" in the margin, and feel better.'

  - id: margin_2
    title: Green ink, still wet
    tags: library
    once: true
    say: The green ink has reached a book that came in yesterday. It says "You again. You had a
      different name last time."
    ways:
      - label: Hide and watch the shelf
        time: -2
        gives: inspired
        say: Nobody comes but the trolley. In the morning there is more ink.
      - label: Leave a question in the margin
        plays: missing_vowels
        win:
          intelligence: 9
          say: '"Better than your predecessor," it says.'
        lose:
          say: '"Oh dear," it says.'

  - id: margin_3
    title: The owner of the green pen
    tags: library
    once: true
    say: The man who pushes the trolley has a green thumb. He has read every book that he ever
      shelved, and failed his viva in 1979.
    ways:
      - label: Make him a co-author
        goodwill: 2
        intelligence: 4
        say: He corrects the spelling of his name, in green, and has to sit down.
      - label: Ask what they asked him
        time: -1
        stress: 1
        gives: rehearsed
        say: He has had forty years to think of the answers.

  - id: culture_1
    title: Dish 41
    tags: lab
    once: true
    say: Something is growing in a dish that you forgot to wash. When you lean left, so does it.
    ways:
      - label: Feed it
        money: -3
        stress: 1
        gives: result
        say: It likes the crusts.
      - label: Put it behind the radiator
        stress: -2
        say: It is somebody else's problem now, or will be.

  - id: culture_2
    title: Dish 41 has opinions
    tags: lab
    once: true
    say: A former student left a dish behind the radiator. It has spread to the whiteboard, and
      corrected a sign.
    ways:
      - label: Give it your data
        intelligence: -5
        gives: result
        say: By morning it has grown a rather good figure.
      - label: Set it a test
        plays: abstract
        win:
          intelligence: 9
          say: It got there first, but waited.
        lose:
          say: It spells out the answer, slowly, over a week.

  - id: culture_3
    title: Dr Dish
    tags: lab
    once: true
    say: Dish 41 has been made an assistant professor. It remembers that a student once was kind,
      and you all look alike.
    ways:
      - label: Join its group
        gives: salaried
        stress: 2
        say: It is the most attentive supervisor in the building. It is in most of the building.
      - label: Ask for a letter
        goodwill: 3
        say: It is a glowing reference. It can be read in the dark.

  - id: mug_1
    title: The mug
    tags: lounge
    once: true
    say: The only clean mug says DO NOT USE. It has no name on it, and no dust.
    ways:
      - label: Use it
        stress: 2
        gives: caffeinated
        say: The room goes quiet. It is the best tea that you have ever had.
      - label: Wash up the others
        time: -1
        goodwill: 3
        say: An old hand nods at you. "Wise," she says.

  - id: mug_2
    title: The inquiry into the mug
    tags: lounge
    once: true
    say: Years ago a student was seen near the mug. The inquiry is still sitting, and needs a
      secretary.
    ways:
      - label: Take the minutes
        time: -2
        goodwill: 3
        money: 4
        say: You learn that the mug is older than the lounge, which was built round it.
      - label: Weigh the evidence
        plays: overlap
        win:
          goodwill: 3
          say: You clear a dead man's name.
        lose:
          say: The inquiry adjourns until the spring.

  - id: mug_3
    title: The owner of the mug
    tags: lounge
    once: true
    say: 'A very old woman comes in, takes down the mug and turns it round. The back says "...THE
      OTHER MUGS, THIS ONE IS FOR GUESTS." She is Shelby.'
    ways:
      - label: Have tea with her
        time: -1
        gives: serene
        say: She only meant to build a short hall, she says. It got away from her.
      - label: Run and tell the inquiry
        goodwill: 3
        say: They thank you, and vote to go on.

  - id: predecessor_1
    title: Your predecessor's box
    tags: office
    once: true
    say: Your advisor gives you a box of the last student's things. "Brilliant," says your advisor.
      "Went for a sandwich."
    ways:
      - label: Read the notebook
        stress: 1
        intelligence: 8
        say: 'The last entry is "OH. Oh, it''s so simple. Sandwich first."'
      - label: Sell the calculator
        money: 5
        say: It was still warm.

  - id: predecessor_2
    title: A postcard
    tags: office
    once: true
    say: A postcard has come for whoever has the desk now. It has a picture of a sandwich, and half
      a proof.
    ways:
      - label: Finish the proof
        time: -2
        gives: result
        say: It leads somewhere that you were not expecting, like the postmark.
      - label: Cash the stipend that is still being paid
        money: 11
        stress: 2
        say: Payroll says that it is nice to see you back.

  - id: predecessor_3
    title: The sandwich shop
    tags: office
    once: true
    say: Your advisor sends you out for lunch. The woman at the counter looks at your notes upside
      down, and says "Still on that?"
    ways:
      - label: Ask what was so simple
        intelligence: 7
        say: '"That I could just stay here," she says. Then she does the proof on the bag.'
      - label: Work a shift
        time: -1
        money: 4
        stress: -2
        say: You make something, and somebody wants it. You have to go and stand in the fridge.
