# Office hours: money, and your advisor. library.hall.yaml says how ways are priced.
encounters:
  - id: grant
    title: A grant application
    tags: office
    once: true
    say: The form asks what you will discover, on what date, and how it will help exports.
    ways:
      - label: Fill it in honestly
        time: -2
        money: 11
        say: You get the Small Grant for Modest Persons.
      - label: Promise the moon
        money: 14
        sequel: grant_report
        say: They would like it by spring.
      - label: Help a friend with hers
        goodwill: 2
        say: You contribute the word "transformative".

  - id: grant_report
    title: The progress report
    weight: 0
    say: The funders are asking after the moon.
    ways:
      - label: Send a result
        spends: result
        money: 5
        say: It is not the moon, but it is round. They renew you.
      - label: Write forty pages
        stress: 2
        time: -1
        say: You describe the moon as ongoing.
      - label: Give some back
        money: -8
        say: There is no form for this. It causes great distress.

  - id: teaching
    title: An extra section
    tags: office
    once: true
    say: Somebody is needed to teach the eight o'clock class. It is on a subject that you could look
      up.
    ways:
      - label: Take it for the term
        stress: 3
        gives: salaried
        say: You stay one page ahead, and once fall behind.
      - label: Take it for a week
        time: -1
        money: 5
        intelligence: 3
        say: You finally understand it, in front of ninety people.
      - label: Suggest a friend
        goodwill: 2
        say: She needed the money, and is up anyway.

  - id: red_ink
    title: Your chapter, returned
    tags: office
    once: true
    say: Your advisor has read the chapter. It weighs noticeably more.
    ways:
      - label: Read every comment
        stress: 3
        intelligence: 13
        say: 'They run from "?" to "??".'
      - label: Accept all changes
        time: 2
        intelligence: -2
        say: It now says what it said two drafts ago.
      - label: Argue
        needs: { intelligence: 30 }
        gives: inspired
        say: Your advisor sits up, and looks at you as if you had just arrived.

  - id: consulting
    title: A man from industry
    tags: office
    once: true
    say: A man with clean shoes is waiting for your advisor. He has a problem that you could do in
      your head.
    ways:
      - label: Do it in your head
        plays: overhead
        win:
          money: 11
          say: He asks if you could make it look longer.
        lose:
          say: He says that he will wait.
      - label: Make it take a month
        time: -3
        money: 15
        say: He is delighted. He had budgeted for six.
      - label: Sell him a result
        spends: result
        money: 17
        say: It will be used to move a button.

  - id: expenses
    title: An expense claim
    tags: office
    once: true
    say: Your claim for last year's conference has come back. The receipt for the receipt is
      missing.
    ways:
      - label: Fight it
        stress: 2
        money: 10
        say: You win on the fourth appeal. The cheque is made out to a Mr Shelby.
      - label: Have a word with Denise
        needs: { goodwill: 8 }
        money: 9
        say: Denise presses a key.
      - label: Let it go
        stress: -2
        say: You think of it as a donation, with a view of Cleveland.

  - id: ghost_review
    title: Your advisor's reviewing
    tags: office
    once: true
    say: Your advisor wonders if you would like the valuable experience of doing your advisor's
      reviews.
    ways:
      - label: Do them well
        time: -2
        intelligence: 6
        goodwill: 2
        say: You are fair and thorough. The editor asks if your advisor is ill.
      - label: Be Reviewer 2
        stress: -4
        gives: disgraced
        say: Oh. Oh, that is why they do it.
      - label: Name a price
        odds: 60
        win:
          money: 9
          say: A fund is found.
        lose:
          stress: 1
          say: Your advisor laughs, and hands you the pile.

  - id: year_end
    title: The end of the budget year
    tags: office
    once: true
    say: There is money left in the budget, and at midnight it turns back into a pumpkin.
    ways:
      - label: Take it as wages
        money: 6
        say: You are entered as a filing cabinet.
      - label: Order a machine
        time: -1
        gives: result
        stress: 1
        say: You don't know what it does, but it does it to four decimal places.
      - label: Order lunch for the floor
        goodwill: 2
        stress: -1
        say: It is entered as a symposium.

  - id: donor
    title: Dinner with a donor
    tags: office
    once: true
    say: A donor would like to meet a real student. You are the cleanest.
    ways:
      - label: Agree with his theory
        intelligence: -6
        money: 12
        say: It involves the pyramids.
      - label: Correct him
        odds: 40
        win:
          money: 14
          say: Nobody has in forty years. He is thrilled.
        lose:
          stress: 1
          say: The new wing is going to be a bit shorter.
      - label: Pocket the dessert
        gives: cake
        say: It is a whole gateau. You have brought the right coat.

  - id: summer_school
    title: A summer school
    tags: [office, sells perks]
    once: true
    say: There is a summer school on a lake. People come back from it different, and poorer.
    ways:
      - label: "Go, for a perk"
        money: -18
        plays: draft
        say: There are lectures, you are told.
      - label: Work there as staff
        time: -2
        money: 7
        stress: -2
        say: You learn a good deal about towels.
      - label: Read the slides
        intelligence: 4
        say: 'The last one says "Lake!"'

  - id: sabbatical
    title: An empty office
    tags: office
    once: true
    say: A note on your advisor's door says "Back in 5". It doesn't give the unit.
    ways:
      - label: Wait
        time: -1
        stress: -1
        intelligence: 5
        say: You solve it yourself, as one does outside that door.
      - label: Sublet the office
        money: 11
        stress: 2
        say: A start-up moves in. They have already replaced the door.
      - label: Let yourself in
        needs: "campus:master_key"
        gives: result
        say: In the in-tray is the answer to your question, dated last year.

  - id: patent
    title: The patent office
    tags: office
    once: true
    say: The Office of Innovation thinks that your second lemma could be an app.
    ways:
      - label: Sign it over
        intelligence: -7
        gives: salaried
        say: You may no longer think about it on weekdays.
      - label: Put in your own money
        money: -8
        sequel: patent_pays
        say: You are given a hoodie and a title.
      - label: Give it away
        goodwill: 2
        say: It is used by millions, and maintained by you.

  - id: patent_pays
    title: An offer for the app
    weight: 0
    say: A large company would like to buy your app, in order to stop it.
    ways:
      - label: Sell
        money: 15
        say: You keep the hoodie.
      - label: Hold out
        odds: 50
        win:
          money: 30
          say: They double it without noticing.
        lose:
          say: They write their own over lunch.

  - id: new_direction
    title: A new direction
    tags: office
    once: true
    say: Your advisor has been to a conference, and your thesis is now about something else.
    ways:
      - label: Follow the money
        money: 13
        gives: foggy
        say: You put "quantum" in the title and wait for it to be true.
      - label: Nod and carry on
        stress: 1
        time: 2
        say: It wears off by Thursday.
      - label: Do both
        stress: 3
        intelligence: 6
        money: 6
        say: You keep two sets of slides, like a bigamist.

  - id: advance
    title: An advance on your stipend
    tags: office
    once: true
    say: Payroll has lost you. They can offer a loan of your own money, at a competitive rate.
    ways:
      - label: Take the loan
        money: 13
        gives: overdrawn
        say: You are asked to rate the experience.
      - label: Prove that you exist
        plays: numerals
        win:
          money: 9
          say: You were filed under a year.
        lose:
          say: The proof is not accepted.
      - label: Enjoy not existing
        stress: -2
        say: No email comes for a week.

  - id: letter
    title: A letter of reference
    tags: office
    once: true
    say: Your advisor is glad to recommend you for the fellowship, and asks you to write the letter.
    ways:
      - label: Be modest
        money: 5
        say: You come second, to someone with the same advisor.
      - label: Be a genius
        money: 13
        gives: doubt
        say: You get it. Now they are expecting the person in the letter.
      - label: Have your friends write it
        goodwill: -2
        needs: { goodwill: 2 }
        money: 8
        stress: -1
        say: You had no idea. You keep a copy for bad days.
