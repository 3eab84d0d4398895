# yaml-language-server: $schema=.types/hall.schema.json
# Every file here whose name ends in .hall.yaml is loaded. The line above gives an editor completion.

# What a step down the hall can bring.
encounters:
  - id: coffee_cart
    # How often it comes, compared with the other encounters. `shelby mods odds` lists them all.
    weight: 5
    say: A coffee cart has broken down in the hall, and is making the best of it.
    # The menu shows what each way costs. [1, 3] is a range.
    ways:
      - label: Buy a cup to go
        money: -2
        gives: coffee
      - label: Help to push it
        time: -1
        odds: 60
        win:
          say: It starts, and you are tipped.
          money: [2, 5]
        lose:
          say: It rolls back over your notes.
          intelligence: -2
      - label: Walk on

  # With no ways, it just happens.
  - id: draught
    say: A door slams, and takes your train of thought with it.
    intelligence: -1

# Puzzles share one slot in the hall, so adding many never crowds out the encounters.
puzzles:
  - id: second_draft
    question: Is a second draft ever the last?
    answers: [No, Never]
    reward: { intelligence: [2, 4] }
    penalty: { intelligence: -3 }
    wrong: Your advisor laughs for some time.

items:
  - id: coffee
    name: Cup of coffee
    description: wins back a little time
    use:
      say: It has gone cold, which is quicker to drink.
      time: [2, 4]
