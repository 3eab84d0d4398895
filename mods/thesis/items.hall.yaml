# What can be carried. Each is used up, so a second is as good as the first.
items:
  - id: result
    name: Result
    description: Show it in an exam for 4 marks, and 1 more for each grind perk.
  - id: espresso
    name: Espresso
    description: Use it, and 3 steps cost no time.
    use: { say: It is less a drink than a decision., gives: caffeinated }
  - id: cake
    name: Cake
    description: Use it for 3 goodwill, or keep it for a bribe.
    use: { say: You leave it in the kitchen with your name on the knife., goodwill: 3 }
  - id: novel
    name: Bad novel
    description: Use it to take off 4 stress.
    use: { say: The duke did it. Nobody cites anybody., stress: -4 }
  # Nobody is ever given this. Needing it closes a way in an exam, and keeps the menu's numbers still.
  - { id: pause, name: a round's rest }
