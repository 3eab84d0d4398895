# The Night Ferry: a whole game in one file. docs/stories.md explains the format.
#
# What the player does early, and where it counts (spoilers):
#
#   takes the postbag     the parcel can be delivered        bakery
#   takes the lamp        the spire is seen in time          off_course, straight
#   ropes the piano       the sliding puzzle is easier       cargo
#   feeds the goose       he shows the way through the fog   fog
#   covers the piano      it can still be played             recital
#   is kind, or honest    Mrs Okafor accepts the parcel      parcel

title: The Night Ferry
cover: art/cover.svg
theme: { background: "#14213d", paper: "#fbf3df", ink: "#1d2438", accent: "#b5432e", font: serif }
intro: >
  Harrop Water is one mile wide. The night ferry takes three miles to cross it,
  and in fifty years your grandmother has never said why.
rules: Read, and choose. A crossing takes about fifteen minutes, and there are five ways for it to end.
farewell: Mind the step, and mind the goose.

stats:
  - { id: late, name: minutes late }
  - { id: trust, hidden: true } # Mrs Okafor's. A hidden stat counts without being shown.

panel:
  - The supper at Highside ends at 40 minutes late.

# "You gain 5 minutes late" would read oddly, so these replace the usual phrases.
words:
  gain: "(+{amount}, now {now})"
  lose: "(-{amount}, now {now})"

items:
  - { id: postbag, name: Nan's old postbag }
  - { id: lamp, name: The big lamp }
  - { id: bun, name: Caraway bun }

# The scene `riddle` plays this. Its clues are in `round` and `memory`, and it repeats them.
puzzles:
  - id: house
    intro: A wall that was warm all night. A father who came upstairs with white hair.
    question: Mill, forge, dairy, bakery or school. Where did she live?
    answers: [bakery, baker, bakers, baker's, bakehouse, at the bakery, in the bakery]
    right: Flour and an oven. Only one house had both.
    wrong: Nan shakes her head. "That doesn't fit both, love."

scenes:
  # ---------------------------------------------------------------------------
  # 1. The jetty
  # ---------------------------------------------------------------------------

  - id: hut
    image:
      file: art/jetty.svg
      alt: A hut with one yellow window stands on a jetty. A small red ferry waits beside it under the moon.
    say: |
      "You're crew tonight, $name," says Nan. "The Water Board is sending an inspector, and I want to look like a firm."

      She puts a caraway bun in your pocket and a coil of rope over your arm. That leaves you one hand.

      Two things hang by the door of the hut. One is the big lamp. The other is a cracked leather postbag, which Nan has carried on every crossing since before your mother was born. Tonight she is so nervous that she has walked straight past it.
    gives: bun
    question: Which do you take?
    ways:
      - { label: The postbag, note: She has never sailed without it., gives: postbag, goto: took_bag }
      - { label: The lamp, note: There may be fog later., gives: lamp, goto: took_lamp }

  - id: took_bag
    say: |
      The bag weighs almost nothing. One small thing slides from end to end of it.

      Nan sees it on your shoulder and claps a hand to her own. "Fifty years," she says, "and I go and forget it for a clipboard."
    ways:
      - label: Ask what is inside
        say: '"Work," says Nan. "I''m a bit behind."'
      - label: Keep it dry under your coat
        say: Nan does up your top button, which is how she says thank you.
    # A scene's goto serves every way that has none of its own.
    goto: queue

  - id: took_lamp
    say: |
      The lamp is the size of a bucket. You try the switch, and a sheep on the far hill looks up.

      "Sensible," says Nan. She keeps patting her hip, like someone who has left a thing behind and can't think what.
    pause: Go down to the boat
    goto: queue

  # A hub. Each `once` way leads out and back. When all three are used up, the scene's goto follows.
  - id: queue
    say:
      - once: true
        say: The ferry is called Patience, and tonight she is loaded with crates of lemonade. Three passengers are waiting, if you count the goose.
    question: Who is next?
    ways:
      - { label: The man with the piano, once: true, goto: tuner }
      - { label: The woman with the clipboard, once: true, goto: inspector }
      - { label: The goose, once: true, goto: goose }
    goto: cast_off

  - id: tuner
    say: |
      "Pugh," says the man. "Tuner. She's wanted at Highside, for the Old Neighbours' Supper. Same forty people every year, same song. Only they've never had the proper piano, and last month I found her in a barn."

      It is a small brown school piano, with initials scratched all over the lid. Together you trundle it up the ramp. It goes on rolling for some time after you stop pushing.
    ways:
      - label: Rope it down properly
        note: This will take five minutes.
        say: You use every knot you know, and one that is new to science.
        late: 5
        set: { roped: true, level: 1 }
      - label: Wedge it with a crate
        say: '"I expect that will hold," says Mr Pugh, who knows nothing about boats.'
        set: { level: 2 }
    goto: queue

  - id: inspector
    say: |
      "Mrs Okafor, Water Board." She has grey hair, thin shoes and a stopwatch. "This ferry has been late every night for fifty years. The Board would like to replace it with a raft on a cable. I am here to see if there is any reason not to."

      She looks past you at the black hills, and frowns.

      "I have never been here before," she says, as though somebody had argued. "Will we be late tonight?"
    ways:
      - label: '"Yes. But you''ll like it."'
        say: '"That is the first straight answer I have had this week," she says.'
        trust: 1
      - label: '"Late? Us?"'
        say: She writes down both words.
    goto: queue

  - id: goose
    image:
      file: art/goose.svg
      alt: A stout white goose stands on the jetty with his beak in the air, beside a caraway bun.
    say: |
      The Admiral lives at Highside. Every morning he flies over to shout at the anglers, and every night he is too tired to fly back. He has never got lost, and he has never paid.

      He plants himself in the middle of the ramp and looks hard at your pocket.
    ways:
      - label: Give him your bun
        note: You have only the one.
        say: It goes down his neck like a ball down a sock. He looks at you carefully, so as to know you again.
        spends: bun
        set: goose_fed
      - label: Step round him
        say: He boards anyway, by way of your foot.
    goto: queue

  # ---------------------------------------------------------------------------
  # 2. The long way round
  # ---------------------------------------------------------------------------

  - id: cast_off
    image:
      file: art/jetty.svg
      alt: The small red ferry lies at the end of the jetty. Far across the lake is a row of tiny lights.
    say: |
      The engine coughs twice and remembers what it is for. Mrs Okafor clicks her stopwatch.

      The lights of Highside are dead ahead, one mile off, across water as flat as a plate. Nan looks at them. Then she spins the wheel and sets off firmly to the left.

      "Is there a rock?" asks Mrs Okafor.

      "No," says Nan.
    pause: Go round with the tickets
    goto: tickets

  - id: tickets
    say: |
      Mr Pugh buys one for himself and a half for the piano. Mrs Okafor shows you a pass, and then a map. Somebody at the Board has traced the ferry's course on it in red, and it looks like a dropped bootlace.

      "Six sharp corners," she says. "On a lake. We thought at first that the steering was broken, but it is the same six corners every night, to the yard. What is she going round?"

      You have been on this boat since you were in a basket. It has never struck you that other boats go straight.
    ways:
      - { label: '"I''ll go and ask."', say: '"I wish you would. We have sent nine letters."' }
      - { label: '"Fish, probably."', say: '"Fish," says Mrs Okafor, "move."' }
    goto: rhyme

  - id: rhyme
    say:
      - "Up in the wheelhouse Nan is muttering, as she always does. You have never stood close enough to hear the words."
      - |
        "Mill for the flour and forge for the fire,
        Dairy, bakery, school.
        Then turn to the right, or you'll walk to the spire,
        And arrive at the top like a fool."
      - At the word "mill" she slows down, in the middle of nothing at all, and nods politely at the water.
    late: 5
    ways:
      - { label: Ask who she is nodding to, goto: round }
      - { label: Look over the side, goto: overboard }

  - id: overboard
    say: |
      It has been a dry summer, and the water is lower than you have ever known it. The moon goes down a long way.

      There is something under the boat. It is square, and it has rows, like a page of sums. A perch swims out of one end.

      It is a roof. The perch has come out of the chimney.
    pause: '"Nan? Why is there a house?"'
    goto: round

  - id: round
    # A later scene names only the file, and gets this `alt`.
    image:
      file: art/village.svg
      alt: The ferry floats high above a drowned village. Fish swim past a mill, a row of houses and a tall church spire.
    say: |
      "That's Little Ebbing," says Nan. "The city wanted a drink, so they built the dam, and we all had a year to pack. I was seventeen. I did the post.

      "Mill first, with the miller floury to the eyebrows. Then the forge, where the cats slept along the wall for the warmth. Dairy, cold as a frog. Bakery. School, and up the hill home."

      She turns the wheel a little, to go round a corner that is thirty feet down.

      "You're doing your round," you say.

      "Well, I can't go through people's gardens."
    ways:
      - { label: Promise not to tell, say: '"Tell who you like. It''s only manners."' }
      - { label: Nod to the mill as well, say: Nan says nothing. She moves over to make room for you. }
    goto: rain

  - id: rain
    image:
      file: art/deck.svg
      alt: Rain slants across a tilting deck, where an upright piano stands among crates of bottles.
    say: |
      Halfway along Mill Lane, it begins to rain.

      Mr Pugh spreads his arms over the piano. "If the wet gets in her felts, she won't say a word for a week!"

      Mrs Okafor sits on the open bench with water running off her chin. She has put the clipboard inside her jacket, and has not complained.

      There is one tarpaulin.
    question: Who gets it?
    ways:
      - { label: The piano, set: piano_dry, goto: dry_piano }
      - { label: Mrs Okafor, trust: 1, goto: dry_inspector }

  - id: dry_piano
    say: |
      You tuck it in at the corners. Mr Pugh lifts one edge and shows you the lid.

      "Every child who ever went to Ebbing school," he says. "That's me, with the backwards P. And that's your Nan. She got kept in for it, and used the time to do it deeper."
    pause: Run your thumb over the letters
    goto: forge

  - id: dry_inspector
    say: |
      "This won't affect my report," says Mrs Okafor, from inside the tarpaulin.

      "I know," you say. "You're just wet."

      A hand comes out and holds up one corner, so that there is room for two. You sit and listen to the rain. Behind you, the piano is slowly filling up.
    pause: Stay until the next corner
    goto: forge

  - id: forge
    late: 5
    say:
      - At the forge, the wind comes down the valley and leans on the boat.
      - if: roped
        say: The piano runs to the end of your rope and stops, with a chord. The crates slide in round it.
        else: The piano sets off across the deck like a cow that has seen an open gate. Every crate on board goes after it.
      - Nan sticks her head out to see what the noise is. There is a very small splash.
      - '"Nothing," she says. "That was nothing. See to the cargo, $name, we''re all on one side."'
    ways:
      - label: Slide the piano out from among the crates
        note: A sliding puzzle. The piano is block A. If you give up, the story goes on.
        goto: cargo
      - label: Carry the crates across one at a time
        note: No puzzle, but it takes ten minutes.
        goto: piano_stuck

  # A board inside the story. Quitting counts as `lose`, so both results lead on.
  - id: cargo
    say: Slide the piano, block A, down to the gap at the bottom. To give up, quit the puzzle.
    plays: { game: klotski, variant: $level }
    win: { goto: piano_free }
    lose: { goto: piano_stuck }

  - id: piano_free
    say: |
      The last crate scrapes aside and the piano rolls out as meekly as a pram. The Patience stands up straight. Mr Pugh shakes your hand, and then, carried away, the Admiral's wing.

      The rain stops. But the boat is going round in a slow, thoughtful circle.
    pause: Go and see Nan
    goto: glasses

  - id: piano_stuck
    late: 10
    say: |
      You do it the slow way, crate by crate, with Mr Pugh carrying one bottle at a time. When the deck is level at last, your arms feel a foot longer.

      The rain stops. But the boat is going round in a slow, thoughtful circle.
    pause: Go and see Nan
    goto: glasses

  # ---------------------------------------------------------------------------
  # 3. At the wheel
  # ---------------------------------------------------------------------------

  - id: glasses
    image:
      file: art/wheel.svg
      alt: A wooden ship's wheel in front of the wheelhouse windows. A mug steams on the ledge, and the goose looks in.
    say: |
      Nan's face looks bare.

      "They're in the blacksmith's yard," she tells the coat on the back of the door. "My good pair."

      "I'm over here, Nan."

      "Then you'd better steer." She puts your hands on the wheel. It is warm where hers have been, and it tugs, like a dog on a lead. "You know the rhyme. Count a slow hundred between houses."

      There is a knock. "Why," says Mrs Okafor, "is a child driving?"
    ways:
      - { label: Tell her about the glasses, trust: 1, goto: owned_up }
      - { label: Say that it is a training exercise, goto: bluffed }

  - id: owned_up
    say: |
      "Nan's glasses went over the side. She knows the way and I can see, so between us we're one good pilot."

      Mrs Okafor turns over several pages.

      "It says that there must be a qualified person and a pair of eyes," she says. "It doesn't say they have to be in the same head."

      She comes in and shuts the door.
    pause: Start counting
    goto: high_street

  - id: bluffed
    say: |
      "Training," you say. "We do it every Thursday."

      "It is Saturday."

      "That's how keen we are," Nan tells the fire extinguisher.

      Mrs Okafor looks at Nan, and at the two pink dents on Nan's nose. She writes for quite a long time. Then she comes in and shuts the door, to keep an eye on you.
    pause: Start counting
    goto: high_street

  - id: high_street
    say: |
      At first you leave a wake like a bad signature. Then Nan begins to talk, with her eyes shut.

      "Pump on your left. Mind the horse trough. There's a dog at number three, but he's all noise. Now it gets narrow, so breathe in."

      There is half a mile of open water on either side. You breathe in. So, you notice, does Mrs Okafor.

      And for a moment you can feel it down there, every gate and doorstep, with the boat sailing over the chimneys like a cloud.
    ways:
      - { label: Bark at the dog, say: '"That''s him exactly," says Nan.' }
      - { label: Go carefully round the horse trough, say: '"I never did," says Nan. "I still have the scar."' }
    goto: dairy

  - id: dairy
    late: 5
    say: |
      Ninety-nine, a hundred. You ease off over the dairy, and Nan nods to it.

      "Evening, Mrs Platt," calls Mr Pugh from the deck.

      In the quiet, somebody's stomach makes a noise like a drawer opening. Mrs Okafor studies her stopwatch. She has been on buses since noon.
    ways:
      # `spends` takes the item, and closes the way if it has already gone.
      - { label: Offer her your bun, spends: bun, trust: 1, goto: caraway }
      - { label: Eat the bun yourself, if: has.bun, spends: bun, goto: crumbs }
      - { label: Keep your eyes on the water, goto: echo }

  - id: caraway
    say: |
      She takes one polite bite, and stops chewing.

      "What are these seeds?"

      "Caraway," says Nan. "Everyone round here makes them that way."

      "My father made them that way. Once a year, and he never said what for. I thought he had invented it." She turns the bun over, as if the answer might be printed underneath.
    pause: Ask where she grew up
    goto: memory

  - id: crumbs
    say: |
      You steer with one hand and eat with the other. The wheelhouse fills with the smell of caraway.

      Mrs Okafor lifts her head. She isn't looking at the bun, exactly. She looks like someone who has heard her name called in a crowd.

      "How odd," she says. "That smells like being small."
    pause: Ask where she grew up
    goto: memory

  - id: echo
    say: |
      The cloud slides off the moon, and there are the hills, one round and one with a notch in it.

      "The Pudding," says Mrs Okafor, "and the Bitten Pudding."

      Nan turns round slowly. "That's not what it says on the map."

      "No," says Mrs Okafor. "I don't know why I said it."
    pause: Ask where she grew up
    goto: memory

  - id: memory
    say: |
      "In the city. Dad drove a bus. There was somewhere before that, until I was four, but he would never talk about it, and I couldn't find it on any map.

      "I only have two bits of it left. The wall by my bed was warm, all night, even in snow. And when Dad came up to wake me, his hair was white. He would shake it, and it went brown again. I thought all fathers could do that."

      Nan has gone very still.

      "There were five doors on my round," she says. "Go on, $name. I daren't."
    pause: Work out which house it was
    goto: riddle

  - id: riddle
    plays: house
    win: { set: found_home, goto: dot }
    lose:
      goto:
        - { if: seen.second_thoughts = 0, to: second_thoughts }
        - let_it_go

  - id: second_thoughts
    say: |
      You think back along the round. White dust would do for two of the houses. A fire that is never let out would do for two as well.

      The wheel tugs. It is hard to think and count at once.
    ways:
      - { label: Stop the engine and think again, note: This will take five minutes., late: 5, goto: riddle }
      - { label: Let it go, goto: let_it_go }

  - id: let_it_go
    say: |
      "It was probably a dream," says Mrs Okafor. "Children get things muddled." She straightens her papers, which were straight.

      Nan opens her mouth and shuts it again. She has been wrong about this before: a woman in a post office, a voice on the radio. She can't bear to be wrong tonight.
    pause: Steer on
    goto: wrong_note

  - id: dot
    say: |
      "Dorothy Finch," says Nan. "Dot. You had a red coat. You sat on the bakery step every morning and asked if there was anything for you, and there never was, because you were four."

      The clipboard slides off Mrs Okafor's knee.

      "Nobody has called me Dot since Dad died. Where is it? Is it far? Is there a bus?"

      Nobody likes to say it. In the end, you point at the floor.

      "Oh," she says. And then, "I work for the people who did that."
    pause: Give her a moment
    goto: wrong_note

  - id: wrong_note
    say:
      - Mr Pugh puts his head in at the window, to ask if you will be much longer. The supper won't wait for ever.
      - >
        "I've tuned every note on her but one," he says. "The top E. It was flat when I was five,
        and we all learned the school song with it flat. I had the spanner on it, and I thought, no.
        They've lost enough."
      - if: piano_dry
        say: He looks back fondly at the tarpaulin.
        else: He looks back at the piano, which is dripping, and tries to smile.
      - '"Right at the school, remember," he adds. "I went straight on once, and had to join the choir."'
    pause: Promise to do your best
    goto: crossroads

  # The fork in the story. The short way can only end badly.
  - id: crossroads
    say:
      - Ahead, the lights of Highside are growing woolly. Fog is coming down off the moor.
      - { if: found_home, say: "Mrs Okafor blows her nose and picks up the clipboard, and holds on to it with both hands." }
      - >
        "You are $late minutes behind," she says. "I have to put down what the watch says.
        If you went straight across from here, at full speed, you could still be on time."
      - '"Straight across is the churchyard," says Nan. "But I''m not the one steering."'
    ways:
      - { label: Finish the round, note: "Bakery, school, and later still.", goto: bakery }
      - { label: Go straight across, note: You will need to see what is ahead., goto: straight }

  - id: straight
    say: |
      You push the lever all the way. The Patience, who has never been asked before, picks up her skirts and runs.

      Over the bakery yard. Through the school, from back to front. Nan takes off her cap and holds it in her lap.

      Then the fog closes in, and somewhere in it you hear a small, rusty squeak.
    ways:
      # `needs` shows a way as closed, where `if` would hide it.
      - { label: Switch on the big lamp, needs: lamp, goto: near_miss }
      - { label: Hold your course and hope, goto: crunch }

  - id: near_miss
    image:
      file: art/spire.svg
      alt: The tip of a church spire sticks out of the lake, with a golden weathercock on top. The ferry is very close.
    say: |
      The beam lands on a golden cockerel, standing on a spike of stone, right in front of you.

      You throw the wheel over. The top of Ebbing church goes by so close that Mr Pugh raises his hat to it.

      And there is the landing, with the engine still roaring and the stopwatch still ticking.
    set: { late: 0 }
    pause: Bring her in
    goto: on_time

  - id: crunch
    image: art/spire.svg
    say: |
      Squeak, goes the fog. Squeak. It sounds exactly like a weathercock, you think, and then you think about that.

      There is a long, low scrape. The bow rises. Two hundred bottles of lemonade clear their throats, and the Patience stops, with a golden cockerel looking in at the window.
    pause: Switch off the engine
    goto: aground

  # ---------------------------------------------------------------------------
  # 4. The end of the round
  # ---------------------------------------------------------------------------

  - id: bakery
    image: art/village.svg
    say:
      - Ninety-nine, a hundred. The fog has not got here yet, and the moon shines down on a crooked roof with a very large chimney.
      - if: found_home
        say: Mrs Okafor goes out to the rail. "It's so small," she says. "There's the step."
        else: '"Bakery," says Nan, and gives it a longer nod than the others. "I owe them something."'
      - if: found_home and has.postbag
        say: '"$name," Nan whispers. "The bag. Oh, you good child, you brought the bag."'
      - if: found_home and not has.postbag
        say: Nan's hand goes to her hip, and finds nothing there. "Tonight," she says. "Of all the nights."
    ways:
      - label: Stop the boat and open the postbag
        if: found_home and has.postbag
        note: This will take ten minutes.
        late: 10
        goto: parcel
      - { label: Ask Nan about the postbag, if: not (found_home and has.postbag), goto: undelivered }
      - { label: Keep going, goto: school_lane }

  - id: undelivered
    say:
      - >
        "One parcel," says Nan, too low for anyone else. "On the last morning I went round slowly,
        saying goodbye to things. When I got here, the van had gone. It's the only one I ever missed."
      - if: found_home
        say: '"And here she is, and there it hangs, on a nail. Well. It has kept this long."'
        else: '"So I call back every night. You never know who might be in."'
    pause: Squeeze her hand
    goto: school_lane

  - id: parcel
    image:
      file: art/parcel.svg
      alt: A small brown parcel, tied with string, lies in the lamplight beside an old leather postbag.
    say: |
      It is no bigger than a bar of soap. The label says Miss Dot Finch, The Step, The Bakery.

      "Your dad posted it for the last morning," says Nan. "But I went round slowly that day, saying goodbye to things, and when I got here the van had gone. I wrote to every Finch in the phone book. Then I got a boat."

      Mrs Okafor has put her hands behind her back.

      "Rule nine," she says unsteadily. "An inspector may not accept a gift."
    ways:
      - label: '"It isn''t a gift. It''s the post."'
        goto: # The first that holds is taken. There have been four chances to earn trust.
          - { if: trust >= 2, to: letter }
          - refused
      - { label: Put it back in the bag, goto: school_lane }

  - id: refused
    say: |
      She wants to. You can see it. But she has had a long, cold evening, and nothing in it has made her sure of you.

      "A parcel for the inspector," she says, "on the night of the inspection. You must see how it looks. I'm sorry."

      Nan buckles the bag. "We call every night," she says. "When you're ready."
    pause: Start the engine
    goto: school_lane

  - id: letter
    set: delivered
    say: |
      She looks at you, and decides. She unpicks the knot instead of breaking it.

      Inside is an iron door key, and a paper bag with pencil on it.

      "Dear Dot. Here is some post for you at last. We have to go and live somewhere else, and I may be a bit quiet about it. That will not be your fault. Please look after the key, as you are the most sensible of us. Love, Dad. P.S. It is only flour."

      She reads it twice. Then she clicks the stopwatch off.
    ways:
      - { label: Ask her to sign for it, say: "She signs. It is three letters long." }
      - { label: Say nothing at all, say: "Nan lets out a breath that she has been keeping since she was seventeen." }
    goto: school_lane

  - id: school_lane
    say: |
      It is a long hundred to the school. The others go out on deck, and you have Nan to yourself.

      "Doesn't it make you sad?" you ask. "Coming past every night?"

      "It did for the first ten years. Then one evening I noticed I was looking forward to it." She finds her tea, at the second try. "People think I can't leave the place alone. But you don't visit your aunt because you're sad about her. You visit because she's your aunt."

      The wheel has stopped tugging. It seems to have got used to you.
    ways:
      - { label: '"Can I come next Saturday?"', say: '"If there is one," says Nan.' }
      - { label: Just steer, say: Nan hums the rhyme and drinks her tea. }
    goto: school

  - id: school
    late: 5
    say: |
      The fog meets you at the school gate. First Highside goes out, then the moon, then the front of the boat.

      "That's the last house," says Nan. "From here I always go by the lights."

      "There aren't any lights."

      "Ah," says Nan.

      Somewhere out there is the landing. Somewhere much nearer, in this dry year, is the top of the church.
    pause: Slow to a crawl
    goto: fog

  # Here the choices made on the jetty and in the rain come home.
  - id: fog
    image:
      file: art/fog.svg
      alt: The ferry is a dim shape among long bands of fog. Only its wheelhouse window is bright.
    say:
      - once: true
        say: Everyone is looking at you, except Nan, who is looking near you.
        else: The fog waits to see what else you have.
    question: How will you find the landing?
    ways:
      - { label: Ask Mr Pugh to play, note: Someone on shore might answer., once: true, goto: recital }
      - { label: Ask the Admiral, note: He has never got lost., once: true, goto: admiral }
      - { label: Steer by the end of the rhyme, goto: last_line }

  - id: recital
    say: Mr Pugh sits down on a crate and flexes his fingers. "The school song," he says. "They'll know it."
    goto:
      - { if: not piano_dry, to: sodden }
      - { if: late >= 40, to: no_answer }
      - singing

  - id: sodden
    say: |
      He brings both hands down. The piano says "thup". A little water comes out by the pedals.

      He plays the whole first verse anyway, and it sounds like somebody walking about in wet socks.
    pause: Thank him
    goto: fog

  - id: no_answer
    say: |
      The tune goes out over the water, every note dry and true. You all listen until your ears ring.

      "We're $late minutes late," says Mr Pugh at last. "They'll have stacked the chairs and gone to bed."
    pause: Think of something else
    goto: fog

  - id: singing
    set: sang
    music: { tempo: 96, wave: triangle, volume: 0.4, notes: "G4 C5:1.5 B4:0.5 A4 G4 E4 G4:2 A4 F4 D4 G4 E4:3 G4 C5:1.5 D5:0.5 E5 C5 A4 F4:2 G4 A4 B4 D5 C5:3 -:4" }
    say: |
      The tune goes out into the white. One note is flat, and always was. He gets to the end of the verse, and there is nothing.

      Then, far off to the right, a door bangs. One cracked voice starts on the chorus. Then ten. Then forty people, who have not heard that wrong note for fifty years, are standing on a beach in their best shoes, singing you in.
    pause: Steer for the voices
    goto: landing

  - id: admiral
    say: You open the window and explain the position to the goose.
    goto:
      - { if: goose_fed, to: goose_pilot }
      - goose_sulks

  - id: goose_sulks
    say: He hears you out. He looks at your pocket for a long moment, to remind you of the jetty. Then he puts his head under his wing.
    pause: Shut the window
    goto: fog

  - id: goose_pilot
    set: followed_goose
    say: |
      The Admiral always pays for a bun, if not for a ticket. He walks to the bow, sighs, and drops over the edge.

      A moment later there is a honk, off to the right. You steer at it. There is another, farther on, and ruder.

      "Is that bird a member of staff?" asks Mrs Okafor.

      "He's management," says Nan.
    pause: Follow the honks
    goto: landing

  - id: last_line
    say: |
      "Nan, what comes after the school?"

      "Dairy, bakery, school, then..." She stops. "Isn't that silly? I can only do it with my hands on the wheel."

      You have been told twice tonight. You shut your eyes, which makes no difference, and try to hear it again.
    question: Which way?
    ways:
      - { label: Turn left, goto: off_course }
      - { label: Keep straight on, goto: off_course }
      - { label: Turn right, goto: school_hill }

  - id: off_course
    say: The Patience creeps forward. It feels right for a count of sixty, and then it begins to feel like somebody's garden.
    ways:
      - label: Switch on the big lamp
        needs: lamp
        say: A golden weathercock glares back at you, ten feet away. You haul the wheel to the right.
        late: 5
        goto: school_hill
      - { label: Keep going, goto: crunch }

  - id: school_hill
    say: |
      You count. Under you, in the dark, School Hill climbs up between its hedges, and you find that you know where it bends. Nan's hand is on your shoulder. It doesn't push or pull once.

      Ninety-eight. Ninety-nine.

      Something bumps the bow, as gently as a cat.
    pause: Throw the rope
    goto: landing

  - id: landing
    music: "off"
    image:
      file: art/landing.svg
      alt: A lane climbs out of the lake to a village hall with glowing windows. People with lanterns wait for the ferry.
    say:
      - The landing at Highside is just the old lane, coming up out of the water with its white line still on it.
      - { if: sang, say: "Forty pairs of hands take the rope, and then the piano, and then you." }
      - { if: followed_goose, say: "The Admiral is standing on the line, waiting to be thanked." }
      - { if: not sang, say: "Lanterns come bobbing down to see who is out in this.", join: true }
      - Mrs Okafor is the last ashore. She stands with one foot on the boat and one on the road, and takes the cap off her pen.
    pause: Ask what she is going to write
    goto:
      - { if: delivered, to: last_delivery }
      - { if: sang, to: show_of_hands }
      - apprentice

  # ---------------------------------------------------------------------------
  # The five endings
  # ---------------------------------------------------------------------------

  - id: last_delivery
    title: The Last Delivery
    ending: won
    say: |
      "That the Board has made a mistake. This is not a late ferry. It is a postal round, and the Board has no power to close one of those."

      The next Saturday there is a passenger in a red coat. She comes most weeks after that, with a key on a string, and nods at the fourth house.

      You ask Nan if she will go straight across, now that the bag is empty.

      "Empty?" says Nan, and shows you. Word has got round. There are eleven letters for the mill alone.

  - id: show_of_hands
    title: A Show of Hands
    ending: won
    say: |
      "That depends. Does anybody actually want to go the long way?"

      Forty hands go up. It turns out that none of them knew where the ferry went at night. They had thought Nan was just bad at it.

      "Do you go past the forge?" asks a very old man. "Would you slow down, if I came?"

      The new timetable says Highside, by way of Little Ebbing, calling at all houses. It is fully booked until spring. The piano lives on board, and Nan, who is now allowed two hours, is sometimes early.

  - id: apprentice
    title: The Apprentice
    ending: won
    say:
      - >
        "That a raft on a cable would have gone straight into a church. This crossing needs
        someone who knows the streets. And there ought to be two of you, in case of spectacles."
      - >
        The cap comes on Tuesday. It is much too big, and Nan says that hers was too.
        You do Saturdays. By Christmas you are nodding to the mill without noticing.
      - if: found_home
        say: In the new year, a Mrs Okafor books a ticket, off duty. Nan checks twice that she has the bag.
        else: The postbag comes too, with one small thing sliding about in it. You never know who might be in.

  - id: on_time
    title: Right on Time
    ending: lost
    say: |
      Click. "To the second," says Mrs Okafor. She doesn't sound pleased. "So it can be done straight, if we take the top off that spire. I'm afraid I shall have to say so."

      The raft on the cable starts in April. It is clean and quick, and it has never once been late.

      Nan says she was ready for a rest. But on fine evenings she borrows a rowing boat, and you take an oar each, and set off firmly to the left.

  - id: aground
    title: At the Top, Like a Fool
    ending: lost
    say: |
      Nobody is hurt, and nothing is leaking but the lemonade. You sit on top of Ebbing church until the fire brigade rows out at dawn.

      The report is one line long. The Patience will not sail again.

      "Never mind, love," says Nan, with her coat round you both. She reaches out and gives the weathercock a spin. "All those years I looked up at him, and I always wondered what he could see."
