# The script of the pantomime. To add a mission, a contractor or a gambit, add one to its list:
# `text` is said when it is chosen, and `click` or `bang` at the end. A `picture` is one of those
# in data/art.yaml. {victim} and {partner} stand for the names, once the player has given them.

welcome: >-
  Welcome to the show! One spy, one stage revolver and one bucket of custard. If the revolver
  clicks, the spy goes free. If it goes BANG, the bucket tips. Nobody gets hurt, but the stakes
  are high: that suit is dry-clean only.
cast: >-
  The victim is a spy in a white suit, who hopes to keep it white. The assassin is a character
  assassin, who is paid to make spies look silly.
reset: A stagehand checks the bucket and resets the revolver. Next, please!
goodbye:
  after_rules: Very wise. We'll keep your seat warm and the custard cold. The show is over.
  after_playing: That's enough custard for one night. Take a bow! The show is over.

victim:
  opening: >-
    You are the best-dressed spy in the Service. In eleven years of secret work you have never
    spilled so much as a crumb on your white suit.
  company: >-
    "Work alone if you like, {victim}," says Control, "or bring a friend to share the keyboard.
    You get a pull each, and whoever stays clean takes the glory."
  company_in_a_browser: >-
    "Work alone if you like, {victim}," says Control, "or bring a friend to share the screen.
    You get a pull each, and whoever stays clean takes the glory."
  stand_in: >-
    You are Agent Crumble, a spy in a white suit, and the assassin has sat you under a bucket of
    custard. If the stage revolver only clicks, you go free.
  missions:
    - label: Carry the secret recipe on the night train
      picture: train
      text: >-
        Midnight, somewhere past Vienna. The recipe is safe in your sock. "Tickets, please," says
        a conductor with a suspiciously twirly moustache, and shows you to a reserved seat. It is
        under a bucket. It's the assassin!
      click: The recipe reaches London, smelling only slightly of sock.
      bang: The recipe is now illegible, though delicious.
    - label: Steal the plans at the ambassador's ball
      picture: ball
      text: >-
        The plans are taped inside the ambassador's tuba. You waltz towards it, but your dancing
        partner twirls you into a chair, directly under a bucket. The whole ballroom shouts,
        "Behind you!" It's the assassin!
      click: You waltz home with the plans, and the tuba.
      bang: The ambassador mistakes you for dessert, and sends his compliments to the chef.
    - label: Sneak aboard the cardboard submarine
      picture: submarine
      text: >-
        You slip aboard disguised as a haddock, and are just photographing the captain's diary
        when the periscope turns round and winks. A chair slides up behind your knees. A bucket
        swings overhead. It's the assassin!
      click: The diary is a best-seller by spring.
      bang: The submarine, being cardboard, goes soggy and has to be recycled.
  ask: The assassin allows you one last request. What do you do?
  gambits:
    - label: Ask for a spoon
      text: The assassin, puzzled, hands you a dessert spoon. You polish it and wait.
      click: You tunnel out with the spoon. The assassin sighs, and walks away.
      bang: >-
        Beaten but well equipped, you eat your way out, resign from the Service and become a
        restaurant critic.
    - label: Appeal to the audience
      text: '"It''s going to go off," sneers the assassin. "OH NO IT ISN''T!" roars the house.'
      click: Oh no it wasn't! The audience carries you out shoulder high.
      bang: Oh yes it was. The audience, ashamed, has a whip-round for a towel.
    - label: Compliment the moustache
      text: The assassin blushes. In all these years, nobody has ever mentioned it.
      click: The assassin holds the door for you, and defects the following Tuesday.
      bang: The assassin feels dreadful, and lends you a cloak. You still exchange cards.

assassin:
  opening: >-
    You are the most feared character assassin in Europe. No reputation has ever survived your
    custard. This morning three envelopes lie on the mat, each sealed more wickedly than the last.
  contractors:
    - label: Baroness von Meringue, who can't bear to be outdressed
      picture: baroness
      text: >-
        "There is a spy," says the Baroness, "who wore white to MY party. I want that suit yellow
        by midnight. You will be paid in diamonds, or at any rate in sugar lumps."
      click: The Baroness has a meltdown, and strikes you off her guest list.
      bang: The Baroness is so pleased that she names a pudding after you.
    - label: Doctor Suds, who owns every laundry in town
      picture: doctor
      text: >-
        "Eleven years," hisses the Doctor, "and not one stain! If this catches on I am ruined.
        Find that spy, and bring me something that needs a long soak."
      click: Doctor Suds takes you to the cleaners, and shrinks your cloak.
      bang: Doctor Suds cleans up, and starches your cloak free for life.
    - label: Chairman Mittens, the cat behind it all
      picture: cat
      text: >-
        The big chair turns slowly round. The Chairman looks at you, looks at a photograph of a
        spy, and pushes the photograph off the desk. You understand perfectly.
      click: Chairman Mittens looks at you, and pushes your pay off the desk.
      bang: Chairman Mittens licks the stage clean and, for one terrible moment, purrs.
  capture: >-
    You put up a sign saying FREE SECRETS, and {victim} arrives within the minute and sits down
    under the bucket. The audience boos. You have never been happier.
  ask: How do you savour the moment?
  gambits:
    - label: Explain your whole plan
      text: You speak for forty minutes, with slides. {victim} takes notes.
      click: '{victim} strolls off with the notes, and you walk away to rethink slide nine.'
      bang: For once a plan works even after being explained. You are given tenure.
    - label: Practise your evil laugh
      text: '"Mwa-ha-ha," you begin, and then, from the diaphragm, "MWA-HA-HA!"'
      click: Your laugh turns into hiccups. {victim} fetches you some water, and leaves.
      bang: You laugh so well that the opera signs you for three seasons.
    - label: Offer the victim an umbrella
      text: You are wicked, but well brought up. {victim} accepts a very small umbrella.
      click: It has come on to rain, so you and {victim} walk home under it together.
      bang: It was a cocktail umbrella. {victim} wears it with dignity, like a sundae.

# For two victims: by the first one's luck, and then the partner's.
verdicts:
  click:
    click: '{victim} and {partner} are both spotless, and share the glory.'
    bang: '{victim} takes the glory. {partner} takes a bath.'
  bang:
    click: '{partner} takes the glory. {victim} takes a bath.'
    bang: '{victim} and {partner} squelch off arm in arm. The assassin takes the glory.'

encore:
  opening: >-
    "Encore!" roars the house, so it's back under the bucket for three more acts. Each has one cork
    bullet and one spin. Every click swells the pot: bank it, or pull again at worse odds. A BANG
    spills the pot and halves your bank.
  acts:
    - One cork bullet goes in. The manager passes a pot along the front row.
    - A fresh cork, a fresh pot. The critics have come back from the bar.
    - The last cork in the building goes in. Even the stagehands are watching.
  # These two go by the number of clicks.
  clicks:
    - '"Again!" shouts a child in the stalls.'
    - The assassin gives the revolver a shake.
    - The band has stopped to watch.
    - The front row is under its seats.
    - Only the cork is left. The manager stops the act.
  banked:
    - '"Oh no you don''t!" cries the house. Oh yes you do.'
    - You remember an urgent appointment, just to the left of the bucket.
    - You step smartly aside, to warm applause.
    - You rise on trembling knees. Somebody throws a rose.
    - Five clicks! The assassin asks for your autograph.
  bang: The pot fills with custard, and the laundry takes half of any savings.
  # By the number of BANGs, from none.
  reviews:
    - '"Immaculate," say the morning papers. The suit is offered its own series.'
    - '"Barely a stain on the evening," say the morning papers.'
    - '"A rich, thick performance," say the morning papers.'
    - '"Best served warm," say the morning papers, on the cookery page.'
