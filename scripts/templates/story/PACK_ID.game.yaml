# A whole game. Change the words, and add scenes.
# Line things up with spaces, as they are here. Text that has a : or a # in it goes in "quotes".

title: "PACK_NAME"
intro: The last bus has gone, and home is on the other side of the hill.

stats:
  - { id: battery, start: 3, at_min: dark }

scenes:
  # The first scene begins the game.
  - id: stop
    image: { file: hill.svg, alt: A path winds over a dark hill under the moon. }
    say: |
      The bus is a red spark in the distance, $name. Your torch has $battery bars of battery.
    ways:
      - label: Search the shelter
        once: true
        say: By torchlight you find a map, left on the bench.
        battery: -1
        set: map
        goto: stop
      - label: Set off
        goto: fork

  - id: fork
    say:
      - The path splits in two.
      - { if: map, say: The map marks a bog on the left., join: true }
    ways:
      - label: Read the signpost
        note: This needs the torch.
        say: Somebody has turned it to point at the sky.
        battery: -1
        goto: fork
      - { label: Go left, goto: bog }
      - { label: Go right, goto: home }

  - id: home
    title: Home and dry
    ending: won
    say: One window is still lit, and it is yours.

  - id: bog
    title: Up to the knees
    ending: lost
    say: You get home at dawn, with one shoe.

  - id: dark
    title: Flat battery
    ending: lost
    say: The torch goes out. You sit down on a stone and wait for the sun.
