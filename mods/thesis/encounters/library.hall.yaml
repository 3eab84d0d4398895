# The library: intelligence, mostly. The tag puts an encounter behind this door.
#
# To price a way, count intelligence and dollars as 1 each, stress and goodwill as 2.5, time as 3,
# and a Result or a good status as 10. A way nets about 4. One that takes goodwill also needs it.
encounters:
  - id: carrel
    title: A carrel with a window
    tags: library
    once: true
    say: The one carrel with a window is free. There is a coat on the chair, but it is cold.
    ways:
      - label: Move the coat
        intelligence: 10
        goodwill: -2
        needs: { goodwill: 2 }
        say: You think long thoughts. The coat's owner thinks short ones.
      - label: Guard it for its owner
        time: -1
        goodwill: 3
        say: She has been away since May. She is very touched.
      - label: Sit on the floor nearby
        intelligence: 4
        say: Some of the view spills over.

  - id: recall
    title: A recalled book
    tags: library
    once: true
    say: The only book that matters has been recalled. You have until morning, and it has 900 pages.
    ways:
      - label: Read all of it
        intelligence: 14
        stress: 3
        say: It could have been a leaflet. But what a leaflet.
      - label: Photocopy it
        intelligence: 10
        money: -6
        say: Owning it turns out to be most of reading it.
      - label: Find out who wants it
        goodwill: 1
        sequel: recall_friend
        say: You leave a note in chapter nine.

  - id: recall_friend
    title: The other reader
    weight: 0
    say: Somebody has found your note in chapter nine. There are now two of you in the field.
    ways:
      - label: Swap notes
        intelligence: 9
        say: She has understood exactly the half that you haven't.
      - label: Found a society
        goodwill: 4
        say: You are treasurer. The dinners are small.

  - id: german
    title: The proof in German
    tags: library
    once: true
    say: Everybody cites one paper from 1931. You are the first to order it up, and it is in German.
    ways:
      - label: Learn German
        time: -3
        intelligence: 15
        say: 'The verb comes on the last page. It is "not".'
      - label: Hire a translator
        money: -7
        intelligence: 11
        say: She says that it is mostly about his knee.
      - label: Cite it anyway
        stress: 1
        time: 2
        say: You join a long and distinguished line.

  - id: stacks
    title: The rolling stacks
    tags: library
    once: true
    say: You are between two rolling shelves when somebody starts to turn the handle.
    ways:
      - label: Grab what you came for
        odds: 65
        win:
          intelligence: 10
          say: You come out with the book and most of a sleeve.
        lose:
          stress: 3
          say: You are shelved until Tuesday.
      - label: Break the silence
        stress: 1
        goodwill: 2
        say: Three people hush you. A fourth stops the handle and takes you for tea.

  - id: shush
    title: The reference desk
    tags: library
    once: true
    say: The reference librarian has waited eleven years for a hard question. She has one of her own
      first.
    ways:
      - label: Take her test
        plays: shelving
        win:
          intelligence: 9
          say: She shows you the catalogue behind the catalogue.
        lose:
          say: She directs you to the toilets.
      - label: Ask about her day
        goodwill: 2
        say: Nobody ever has. It takes a while and has a villain.

  - id: already_done
    title: A familiar title
    tags: library
    once: true
    say: On the returns trolley is a thesis from 1987 with your exact title.
    ways:
      - label: Read it
        intelligence: 12
        gives: doubt
        say: It is better than yours. It is also wrong on page 80.
      - label: Add a subtitle to yours
        intelligence: 3
        say: '": A Reappraisal." There.'
      - label: Reshelve it under Poultry
        stress: -3
        intelligence: -3
        say: You feel lighter. The poultry people are in for a treat.

  - id: paywall
    title: A paywall
    tags: library
    once: true
    say: The article that you need costs $9 to rent. You wrote to the author, who can't afford it
      either.
    ways:
      - label: Pay
        money: -9
        intelligence: 14
        say: It is four pages long. One of them is superb.
      - label: Ask around
        goodwill: -2
        needs: { goodwill: 2 }
        intelligence: 10
        say: 'It arrives in a minute, named "holiday photos.pdf".'
      - label: Deduce it from the abstract
        odds: 50
        win:
          intelligence: 9
          say: Yours is better.
        lose:
          intelligence: -1
          say: You build a month on a typo.

  - id: rare_books
    title: The rare books room
    tags: [library, sells perks]
    once: true
    say: Something is chained to a desk in the rare books room. It is humming your name, with
      initials.
    ways:
      - label: "Read it aloud, for a perk"
        stress: 5
        time: -2
        plays: draft
        say: The lights dip. You know something new about yourself.
      - label: Read only the index
        intelligence: 5
        say: You are in it. See also Hubris.

  - id: tangent
    title: A fascinating tangent
    tags: library
    once: true
    say: While looking up something else you have become a leading authority on Victorian ferns.
    ways:
      - label: Keep going
        time: -2
        gives: inspired
        say: The ferns are a metaphor for chapter three. Everything is.
      - label: Sell an article on it
        money: 7
        intelligence: -2
        say: It will be the most read thing that you ever write.
      - label: Close the tabs
        stress: -2
        say: All ninety-four. The laptop's fan stops for the first time.

  - id: book_sale
    title: The discard sale
    tags: library
    once: true
    say: The library is selling its books, to make room for a Centre for Reading.
    ways:
      - label: Buy a classic
        money: -4
        intelligence: 8
        say: It was last borrowed by its author.
      - label: Buy something with a duke on it
        money: -4
        gives: novel
        say: You hide it inside a journal.
      - label: Buy the lot and resell it
        time: -2
        money: [6, 14]
        say: A pub takes them by the yard.

  - id: reading_group
    title: A reading group
    tags: library
    once: true
    say: The reading group meets in ten minutes. It is clear from their faces that nobody has read
      it.
    ways:
      - label: Read it now
        intelligence: 9
        stress: 2
        say: You finish as you sit down. They look at you with fear.
      - label: Confess first
        goodwill: 2
        stress: -1
        intelligence: -2
        say: One by one they weep. It is the best meeting yet.
      - label: Lead the discussion
        needs: { intelligence: 30 }
        goodwill: 4
        say: You haven't read it either. Nobody will ever know.

  - id: closing_time
    title: Locked in
    tags: library
    once: true
    say: The lights go out. You did hear a bell, some hours ago.
    ways:
      - label: Read by the exit sign
        intelligence: 8
        time: 1
        stress: 3
        say: You will always think of this chapter as green.
      - label: Sleep in Theology
        stress: -4
        time: -2
        say: It is the softest section.
      - label: Leave by the book drop
        odds: 60
        win:
          time: 2
          say: You are marked as returned.
        lose:
          money: -3
          say: You are found to be overdue.

  - id: erratum
    title: A mistake in the textbook
    tags: library
    once: true
    say: There is a mistake in the standard textbook. Its author pays for them, and hates to.
    ways:
      - label: Claim the cheque
        plays: next_term
        win:
          money: 10
          say: It comes with a very short note.
        lose:
          say: The mistake turns out to be yours.
      - label: Work out what follows
        time: -2
        gives: result
        say: Rather a lot. Two bridges should be told.
      - label: Pencil it in for the next reader
        goodwill: 1
        intelligence: 2
        say: Four others have had the same pencil.

  - id: bibliography
    title: The bibliography
    tags: library
    once: true
    say: Your reference manager has merged all your authors into one man, called Al.
    ways:
      - label: Retype them
        time: -2
        intelligence: 11
        say: You accidentally read several.
      - label: Pay for the premium version
        money: -5
        time: 3
        say: It is the same, but it is sorry.
      - label: Stand by Al
        stress: 2
        time: 3
        say: He has had a remarkable career.
