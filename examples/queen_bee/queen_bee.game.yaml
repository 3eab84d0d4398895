# Queen Bee is a deck of cards: scenes that are drawn by weight, instead of leading to one another.
# A card is drawn whenever a scene names nothing to follow it. Four cards make a season.
#
# After changing a number, see what it did to the balance. Random play should win 10 to 25% of its games.
#   shelby simulate queen_bee --mods-dir examples --games 500

title: Queen Bee
intro: You have one crown, four wings and twenty thousand relations, and they would all like a word.
rules: |
  Rule the hive from spring to the end of winter. Four petitioners come each season, and each wants an answer.

  Your answers change four things: the Honey in store, the number of Bees, the hive's Cheer, and the Keeper's fondness for you. Each starts at 5. If any falls to 0 or rises to 10, your reign is over.

  You score 10 for each petitioner and 100 for lasting the year, plus your Honey. There are nine endings to find.
farewell: Mind the cobweb on your way out.
cover: art/cover.svg
theme: { background: "#3b2a1e", paper: "#fff6df", ink: "#33241a", accent: "#a4500f", font: serif }
panel: $season, with $turn of 16 heard
score: turn * 10 + seen.snowdrops * 100 + honey
words: { gain: "+{amount} (now {now})", lose: "-{amount} (now {now})" }

# Both bounds of each visible stat lead to an ending.
stats:
  - { id: honey, name: Honey, start: 5, max: 10, at_min: bare_cupboard, at_max: bear }
  - { id: bees, name: Bees, start: 5, max: 10, at_min: queen_of_one, at_max: swarm }
  - { id: cheer, name: Cheer, start: 5, max: 10, at_min: republic, at_max: conga }
  - { id: keeper, name: Keeper, start: 5, max: 10, at_min: for_sale, at_max: best_in_show }
  - { id: turn, hidden: true }

# Every card is followed by this scene, which counts the turn.
after_a_draw: calendar

scenes:
  # ---- The year ----
  # These have no weight, so they are never drawn. The first begins the game.

  - id: spring
    set: { season: Spring }
    say: |
      It is spring. The old queen has retired to a hollow oak, and the hive is yours, Queen $name.

      She has left a note. "Keep everything above 0 and below 10. Too much is as bad as too little. Never sign anything for a wasp."

  # The first line that holds is taken. If none does, the next card is drawn.
  - id: calendar
    turn: 1
    goto:
      - { if: turn = 4, to: summer }
      - { if: turn = 8, to: autumn }
      - { if: turn = 12, to: winter }
      - { if: turn = 16, to: snowdrops }

  - id: summer
    set: { season: Summer }
    say: Summer comes. Everything is in flower, and everyone is in a hurry.

  - id: autumn
    set: { season: Autumn }
    say: Autumn comes. The flowers are closing, one shop at a time. You will want some honey put by.

  - id: winter
    set: { season: Winter }
    say: Winter comes. The hive shuts the door, gathers round you in a ball, and has a large breakfast.
    honey: -1

  # ---- Cards for any season ----
  # A card of weight 4 comes twice as often as one of weight 2.
  # These two may come again. A picture needs its `alt` only the first time.

  - id: rota
    image: { file: art/tally.svg, alt: "Chancellor Tally, a bee in spectacles, holds a very long bill." }
    weight: 2
    say: Chancellor Tally has brought the week's rota. "It needs only your signature, Majesty. Any foot will do."
    ways:
      - { label: Double shifts, honey: 1, cheer: -1, say: The hum drops to a mutter. }
      - { label: Everyone to the nursery, bees: 1, honey: -1, say: Two thousand babies are all named Beatrice. }
      - { label: A half holiday, cheer: 1, honey: -1, say: "Nobody knows what to do, so they tidy up." }

  - id: inspection
    image: { file: art/keeper.svg, alt: "Mrs Pettigrew, the keeper, beams down through her veil at one small queen." }
    weight: 2
    say: The roof comes off. It is Mrs Pettigrew, who believes that she owns you. "And how are my girls?"
    ways:
      - { label: Give her a spoonful, keeper: 2, honey: -1, say: It is a very large spoon. }
      - { label: Everyone hide, keeper: -1, cheer: 1, say: Twenty thousand bees try not to giggle. }

  # With `once`, a card leaves the deck after it has been played.
  - id: pentagons
    image: art/tally.svg
    weight: 2
    once: true
    say: '"A young architect wants to build cells with five sides," says Tally. "She says that hexagons have been done."'
    ways:
      - { label: Let her try, cheer: 2, honey: -1, say: "It is bold, it is new, and it leaks." }
      - { label: Six sides were good enough for Mother, cheer: -2, honey: 1, say: She builds hexagons sarcastically. }

  - id: poem
    image: { file: art/humphrey.svg, alt: "Lord Humphrey, a stout drone, lounges on a cushion with a cup of nectar." }
    weight: 2
    once: true
    say: Lord Humphrey, who has never done a day's work, has written a poem about it. There are ninety verses.
    ways:
      - { label: Have it read to the whole hive, cheer: -1, bees: -1, say: Some of the audience emigrate. }
      - { label: Pay him to stop, honey: -1, cheer: 1, say: He has always hoped to live by his writing. }
      - { label: Send him to recite it to the keeper, keeper: 2, say: She thinks that he is purring. }

  - id: password
    image: { file: art/barb.svg, alt: "Sergeant Barb guards the gate in an acorn helmet, with a thorn for a spear." }
    weight: 2
    once: true
    say: '"Three hundred strangers at the gate, Ma''am," says Sergeant Barb. "They guessed the password. It was Bzz."'
    ways:
      - { label: Make them welcome, bees: 2, honey: -1, say: They have brought their appetites. }
      - { label: Change the password, bees: -2, honey: 1, say: It is now Bzzz. Several of your own are locked out. }

  # A gamble. `odds` is the percentage chance of `win`, and the `note` gives the player fair warning.
  - id: cups
    image: { file: art/wasp.svg, alt: "Mr Vespa, a wasp with a thin moustache, raises his hat beside a pot of jam." }
    weight: 2
    once: true
    say: Mr Vespa sets out three acorn cups and a pea. "A game of pure skill, dear lady. I can see that you have lots."
    ways:
      - label: Bet on the middle cup
        note: One chance in three, at best.
        odds: 33
        win: { honey: 2, cheer: 1, say: There is the pea. Nobody is more surprised than Mr Vespa. }
        lose: { honey: -2, say: There is no pea. You begin to doubt that there ever was. }
      - { label: Ban all games, cheer: -1, say: That turns out to include hide-and-seek. }

  # ---- Spring ----

  - id: eggs
    image: art/tally.svg
    weight: 5
    once: true
    if: season = "Spring"
    say: '"A queen lays two thousand eggs a day," says Tally. "I mention it only because it is nearly noon."'
    ways:
      - { label: Make it three thousand, bees: 2, honey: -1, say: You will never remember all the birthdays. }
      - { label: Have a lie-in, bees: -1, honey: 1, say: The nursery is quiet and the larder is full. }

  - id: dandelions
    image: { file: art/clover.svg, alt: "Clover the forager loops over the flowers, her legs laden with pollen." }
    weight: 4
    once: true
    if: season = "Spring"
    say: Clover the forager dances her report. Two waggles mean dandelions. The cartwheel means the keeper's apple trees.
    ways:
      - { label: To the dandelions, honey: 2, keeper: -1, say: Next month the lawn is entirely yellow. }
      - { label: To the apple trees, keeper: 2, say: Mrs Pettigrew starts looking up pies. }
      - { label: Ask to see the cartwheel again, cheer: 1, say: It was a very good cartwheel. }

  # A `sequel` comes 2 to 4 scenes later.
  - id: princess
    image: art/tally.svg
    weight: 3
    once: true
    if: season = "Spring"
    say: '"One of the grubs has been at the royal jelly," says Tally. "She has begun to wave."'
    ways:
      - label: Raise her as a princess
        note: Princesses grow up.
        cheer: 1
        sequel: princess_grown
        say: Her first word is "Mine."
      - { label: Put her back on porridge, cheer: -1, bees: 1, say: She grows up to be a very grand plumber. }

  # A flag waits until some other card asks for it. This one is read by `bumble_returns`, in winter.
  - id: bumblebee
    image: art/barb.svg
    weight: 4
    once: true
    if: season = "Spring"
    say: '"Bumblebee stuck in the gate, Ma''am. Wet through. The front half is asking for breakfast."'
    ways:
      - label: Feed the front half
        note: Bumblebees remember a kindness.
        honey: -1
        set: fed_bumble
        say: She has three helpings, and is stuck until Thursday.
      - { label: Push, cheer: -1, keeper: -1, say: She comes out like a cork and lands in the keeper's tea. }

  # ---- Summer ----

  - id: loan
    image: art/wasp.svg
    weight: 4
    once: true
    if: season = "Summer"
    say: '"Vespa''s the name. Practically a bee myself. Could I tempt you to some jam? Nothing to pay today."'
    ways:
      - label: Sign for the jam
        note: The small print is very small, even for an insect.
        honey: 2
        sequel: loan_due
        say: He smiles with his whole face, sideways.
      - { label: Show him the door, cheer: 1, bees: -1, say: It takes forty guards to show it to him. }

  - id: lavender
    image: art/clover.svg
    weight: 4
    once: true
    if: season = "Summer"
    say: Clover dances for eleven minutes. It means "Lavender, acres of it, just past the swallows."
    ways:
      - label: Send everyone
        note: The swallows are out more often than not.
        odds: 60
        win: { honey: 2, cheer: 1, say: They come home laden and smelling like a sock drawer. }
        lose: { bees: -2, say: The swallows are in. }
      - { label: Stick to the keeper's beans, keeper: 1, cheer: -1, say: Nobody ever danced about beans. }

  - id: heatwave
    image: art/humphrey.svg
    weight: 3
    once: true
    if: season = "Summer"
    say: '"The ceiling is melting on me," says Lord Humphrey. "I would move, but it started it."'
    ways:
      - { label: "All wings to the fans, even his", cheer: -1, bees: 2, say: The nursery is saved. He speaks of it for years. }
      - { label: Move into the keeper's paddling pool, keeper: -2, cheer: 1, say: She was using it. }

  - id: picnic
    image: art/barb.svg
    weight: 3
    once: true
    if: season = "Summer"
    say: '"The keeper''s nephew is poking the hive with a stick, Ma''am. Request permission to educate him."'
    ways:
      - { label: Chase him into the pond, keeper: -2, cheer: 2, say: He learns a good deal about newts. }
      - { label: Rise above it, keeper: 2, cheer: -1, say: "You are very dignified, and slightly rattled." }

  - id: sweets
    image: art/clover.svg
    weight: 4
    once: true
    if: season = "Summer"
    say: Clover dances very fast indeed. She has found the bins behind the sweet factory, and the honey is turning blue.
    ways:
      - { label: Blue is a royal colour, honey: 2, keeper: -2, say: Mrs Pettigrew is disqualified from the county show. }
      - { label: Flowers only, cheer: -2, keeper: 1, say: The whole hive has a headache until Sunday. }

  # ---- Autumn ----

  - id: harvest
    image: art/keeper.svg
    weight: 8
    once: true
    if: season = "Autumn"
    say: Mrs Pettigrew has come with a wheelbarrow of empty jars. The labels say that she made it herself.
    ways:
      - { label: Pay the rent, honey: -2, keeper: 2, say: She leaves you a thank-you card. You eat the glue. }
      - { label: Stick the roof down, keeper: -2, honey: 1, say: She says a word that is not in her bee book. }

  - id: drones
    image: art/humphrey.svg
    weight: 5
    once: true
    if: season = "Autumn"
    say: '"There is a silly tradition of putting the drones out for the winter," says Lord Humphrey. "Why is my suitcase here?"'
    ways:
      - { label: Tradition is tradition, bees: -2, honey: 1, say: They move into the shed and start a club. }
      - label: Let them stay
        note: He might yet be good for something.
        honey: -1
        bees: 1
        set: kept_drones
        say: He is so grateful that he nearly gets up.

  - id: mouse
    image: art/barb.svg
    weight: 3
    once: true
    if: season = "Autumn"
    say: '"New recruit, Ma''am. Large. Whiskers. Stripes still wet. Says that her name is Not A Mouse."'
    ways:
      - { label: Welcome to the hive, cheer: 1, sequel: mouse_found, say: '"Buzz," says the recruit.' }
      - { label: Direct her to the keeper's pantry, keeper: -1, say: There is a distant scream. }

  - id: ivy
    image: art/clover.svg
    weight: 3
    once: true
    if: season = "Autumn"
    say: Clover dances slowly, in a scarf. The ivy is out, and it is the last flower of the year.
    ways:
      - { label: One last flight, honey: 2, bees: -1, say: Some stop to rest in the church and join the choir. }
      - { label: Hold a harvest supper instead, cheer: 2, honey: -1, say: There is honey to start and honey to follow. }

  # ---- Winter ----

  - id: huddle
    image: art/tally.svg
    weight: 5
    once: true
    if: season = "Winter"
    say: '"The bees on the outside of the huddle have written to ask what the middle is like," says Tally.'
    ways:
      - { label: "Everyone takes a turn, even me", cheer: 2, say: You lose all feeling in your crown. }
      - { label: Write back that it is lovely, cheer: -2, say: They burn your letter for warmth. }
      - { label: Send out hot honey, honey: -1, bees: 1, say: Several who had been taken for icicles sit up. }

  - id: woodpecker
    image: art/barb.svg
    weight: 4
    once: true
    if: season = "Winter"
    say: '"Somebody knocking, Ma''am. Green coat, red cap, twenty knocks a second."'
    ways:
      - { label: Pretend to be out, bees: -2, say: The woodpecker makes a door of his own. }
      - { label: Buzz until the keeper wakes, keeper: -1, cheer: 1, say: She sees him off in her slippers. }
      # A way with an `if` is hidden until it holds.
      - { label: Plug the hole with Lord Humphrey, if: kept_drones, cheer: 1, say: He has found his calling. }

  - id: cosy
    image: art/keeper.svg
    weight: 4
    once: true
    if: season = "Winter"
    say: Mrs Pettigrew has knitted a cover for the hive. It has a bobble. The other hives can see it.
    ways:
      - { label: Wear it, keeper: 2, bees: 1, cheer: -1, say: You have never been so warm or so embarrassed. }
      - { label: Unravel it, keeper: -2, cheer: 1, say: Everyone gets six socks. }

  - id: pantomime
    image: art/humphrey.svg
    weight: 4
    once: true
    if: season = "Winter"
    say: Lord Humphrey wishes to put on a pantomime. He sees himself as Sleeping Beauty, and has been rehearsing since May.
    ways:
      - { label: On with the show, cheer: 2, honey: -1, say: The prince gives up after an hour. }
      - { label: It is time for bed, cheer: -2, honey: 1, say: '"Oh no it isn''t," says somebody in the dark.' }

  # ---- Cards for a hive in trouble ----
  # These are in the deck only while a stat is near a bound. Each offers a way back, at a price.

  - id: syrup
    image: art/keeper.svg
    weight: 8
    once: true
    if: honey <= 2
    say: Mrs Pettigrew lifts the hive, and finds that she can do it with one hand. "Poor mites! Who wants syrup?"
    ways:
      - { label: Look small and hungry, honey: 2, keeper: 2, say: It tastes of nothing. You have seconds. }
      - { label: We have our pride, cheer: -1, keeper: -1, say: Pride is served at six. }

  - id: crowding
    image: art/clover.svg
    weight: 6
    once: true
    if: bees >= 8
    say: Clover has no room to dance, so she just tells you. "There is a chimney to let across the lane."
    ways:
      - { label: Let some of them go, bees: -2, keeper: -1, say: It is the vicar's chimney. }
      - { label: Build bunk beds, bees: 1, cheer: -1, say: They all want the top one. }

  - id: strike
    image: art/barb.svg
    weight: 6
    once: true
    if: cheer <= 2
    say: '"The workers are on strike, Ma''am. They want more honey and shorter flowers."'
    ways:
      - { label: Open the larder, cheer: 2, honey: -2, say: You promise to look into the flowers. }
      - { label: Sack the ringleaders, bees: -2, say: The rest work very quietly. }

  # ---- Consequences ----
  # The first three have no weight, so they come only as sequels.

  - id: princess_grown
    image: art/tally.svg
    say: '"The princess has grown up, Majesty. She was seen this morning, measuring your throne."'
    ways:
      - { label: Give her a hive of her own, bees: -2, keeper: 1, say: Mrs Pettigrew is thrilled to have two. }
      - { label: Put her in charge of eggs, bees: 2, cheer: -1, say: She is annoyingly good at it. }

  - id: loan_due
    image: art/wasp.svg
    say: Mr Vespa is back, with the contract and some large cousins. "I did say nothing to pay today. That was then."
    ways:
      - { label: Pay up, honey: -3, say: You think of the old queen's note. }
      - { label: Call out the guard, bees: -2, say: "You win, but it is a while before anyone can sit down." }
      - { label: Tell him where the keeper keeps her jam, keeper: -2, say: She has her suspicions. }

  - id: mouse_found
    image: art/tally.svg
    say: '"One of our bees has eaten an entire wall," says Tally. "I have been through the figures, and she is a mouse."'
    ways:
      - { label: Keep her as a radiator, honey: -1, bees: 2, say: The nursery has never been so snug. }
      - { label: Ask the keeper to have a word, keeper: 1, cheer: -1, say: She had been voted Bee of the Month. }

  - id: bumble_returns
    image: art/barb.svg
    weight: 20
    once: true
    if: fed_bumble and season = "Winter"
    say: '"That bumblebee is stuck in the gate again, Ma''am. She says that she never forgot the breakfast, and has brought a pot."'
    ways:
      - { label: Accept the pot, honey: 2, say: It is nearly full. She had a long journey. }
      - { label: Ask her to stay just where she is, bees: 1, cheer: 1, say: At last the draught has stopped. }

  # ---- Endings ----

  - id: snowdrops
    title: Long Live the Queen
    ending: won
    image: { file: art/snowdrops.svg, alt: "The queen flies out over the melting snow, between the hive and the first snowdrops." }
    say:
      - One morning the roof begins to drip. Clover goes out, comes back, and dances a single word. It is "snowdrops."
      - You have ruled for a whole year, Queen $name, and nearly everything is still a hexagon.
      - { if: kept_drones, say: Lord Humphrey asks whether he has missed anything., join: true }

  - id: bare_cupboard
    title: The Bare Cupboard
    ending: lost
    image: { file: art/throne.svg, alt: "A crown lies on an empty throne. A spider is already moving in." }
    say: Tally counts the honey twice, which does not take long. The hive moves in with your sister, who is very nice about it, every day.

  - id: bear
    title: A Visit from a Bear
    ending: lost
    image: art/throne.svg
    say: Yours is the richest hive in the land, and you can smell it for miles. Somebody does. He doesn't use a spoon.

  - id: queen_of_one
    title: The Royal We
    ending: lost
    image: art/throne.svg
    say: '"We are not amused," you say. You look round, and correct it to "I."'

  - id: swarm
    title: Standing Room Only
    ending: lost
    image: art/throne.svg
    say: One more bee comes in at the front, and you pop out at the back. By the time you have queued to get in, they have swarmed.

  - id: republic
    title: The Republic of Bees
    ending: lost
    image: art/throne.svg
    say: Somebody asks what a queen is for, and there is a long silence. You start on the dandelions on Monday.

  - id: conga
    title: The Endless Conga
    ending: lost
    image: art/throne.svg
    say: The hive is so happy that it starts a conga. But to a bee every dance is directions, and this one says Portugal. They send a card.

  - id: for_sale
    title: Free to a Good Home
    ending: lost
    image: art/throne.svg
    say: Mrs Pettigrew has had enough, and takes up chickens. Your kingdom is left at the gate, between a lampshade and half a bicycle.

  - id: best_in_show
    title: Best in Show
    ending: lost
    image: art/throne.svg
    say: Mrs Pettigrew loves you too much to keep you to herself. You now tour village halls in a glass box, with a blue dot on your back.
