# The unknown is mostly the classic hall's, and other packs'. These are this hall's own part of it.
encounters:
  - id: snow_day
    title: Snow
    tags: unknown
    weight: 2
    once: true
    say: The university is closed by snow. Nobody knows where you are, and nothing is due.
    ways:
      - label: Work in the silence
        time: 3
        stress: 1
        say: It is the best day's work of your life, and you resent it.
      - label: Go sledging on a poster tube
        stress: -3
        say: It is the furthest that the poster has got.
      - label: Dig out the dean
        goodwill: 2
        money: 2
        say: Opinion is divided, but on the whole you did right.

  - id: wrong_room
    title: The wrong room
    tags: unknown
    weight: 2
    once: true
    say: You open a door, and two hundred dentists stop talking and look at you. You are the
      keynote.
    ways:
      - label: Give your own talk
        odds: 60
        win:
          gives: rehearsed
          say: They ask better questions than your field does.
        lose:
          stress: 2
          say: They can see you grinding your teeth.
      - label: Take the fee and say little
        money: 9
        stress: 1
        say: '"Floss," you say, and leave to an ovation.'

  - id: viral
    title: Briefly famous
    tags: unknown
    weight: 2
    once: true
    say: A newspaper has found your research, and says that it proves that cheese is sad.
    ways:
      - label: Go on the radio
        money: 11
        intelligence: -4
        say: By the third interview you think that it might be.
      - label: Write a correction
        intelligence: 6
        say: It is read by four people, and is the clearest thing that you have written.
      - label: Share the hate mail
        goodwill: 3
        say: The lounge does the voices.

  - id: home
    title: A weekend at home
    tags: unknown
    weight: 2
    once: true
    say: Your family would love to see you, and to know when you will be finished.
    ways:
      - label: Go, and say "soon"
        time: -1
        gives: serene
        say: Your old bed has never heard of your field.
      - label: Go, and explain it all
        stress: 2
        money: 12
        say: There is a silence, and then an uncle gets out his wallet.
      - label: Ask for a parcel instead
        gives: cake
        say: It is addressed to Doctor, in hope.

  - id: bus
    title: An idea on a bus
    tags: unknown
    weight: 2
    once: true
    say: The whole thing comes to you at once, on a bus, one stop from home and with no pen.
    ways:
      - label: Stay on and think
        time: -2
        gives: inspired
        say: You see the depot, and the shape of chapter four.
      - label: Buy a stranger's eyeliner
        money: -3
        intelligence: 10
        say: You don't wash that arm for a week.
      - label: Trust your memory
        odds: 50
        win:
          intelligence: 12
          say: It is all still there.
        lose:
          say: 'In the morning you have "triangles, but more so".'

  - id: vending
    title: A generous machine
    tags: unknown
    weight: 2
    once: true
    say: The vending machine has had a kind of breakdown, and wants you to have something.
    ways:
      - label: Press Coffee
        gives: espresso
        stress: 1
        say: It gives you the one that it was saving.
      - label: Press Refund
        money: [3, 9]
        say: It pays back everything that it has ever kept.
      - label: Ask if it wants to talk
        gives: novel
        time: -1
        say: It has written something. It would value your opinion.
