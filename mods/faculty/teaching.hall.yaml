# The fifth build. It pays with the time that the other four spend on staying in places.
thesis:builds:
  - id: teaching
    stat: time
    price: 1
    rise: 0
    label: Explain it slowly
    bold: Give the whole course
    ending: The Lecturer
    epilogue: Thirty years on, a stranger stops you in an airport to say that they finally got it.
    says:
      - You begin with an orange, and ask them to imagine a second orange.
      - You wait until somebody puts a hand up. It is the examiner.
      - You have them discuss it in pairs. There is only one of them, so it goes quickly.
      - '"What do you think?" you say, and write the answer down as your own.'
      - You do the voices.
      - You say that this will be on the test, and hear a pen click.
      - You get it wrong on purpose, and the examiner is thrilled to be of use.

items:
  # Nobody is ever given this. Needing it closes a way that an examiner has banned.
  - { id: leave, name: the examiner's leave, weight: 0 }
