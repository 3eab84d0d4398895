# achievements.lua awards most of these. A perk, an examiner or a place names the one that unlocks it.
- id: doctor
  title: Doctor
  description: Win. Unlocks an examiner.
- id: theory
  title: First principles
  description: Win with five theory perks.
- id: funding
  title: Fully funded
  description: Win with five funding perks.
- id: grind
  title: Nose to the stone
  description: Win with five grind perks.
- id: people
  title: With thanks to
  description: Win with five people perks.
- id: generalist
  title: Interdisciplinary
  description: Win without five perks of any one tag.
- id: distinction
  title: With distinction
  description: Beat a pass mark by a quarter. Unlocks a perk.
- id: laureate
  title: Summa cum laude
  description: Earn three distinctions in one run.
- id: whisker
  title: By a whisker
  description: Win with 18 stress or more.
- id: unruffled
  title: Unruffled
  description: Win with no stress.
- id: silent
  title: No questions
  description: Win without taking a question in any exam.
- id: flawless
  title: Word perfect
  description: Win with five exam questions right and none wrong. Unlocks a perk.
- id: genius
  title: Insufferable
  description: Have 70 intelligence. Unlocks a perk.
- id: rich
  title: Above the poverty line
  description: Have $70. Unlocks a perk.
- id: popular
  title: Everybody's friend
  description: Have 25 goodwill. Unlocks a perk.
- id: prolific
  title: Significant
  description: Hold four Results. Unlocks a perk.
- id: nocturnal
  title: Nocturnal
  description: Push through six nights in one run. Unlocks a perk.
- id: explorer
  title: Off the syllabus
  description: Enter the unknown seven times in one run. Unlocks a perk.
- id: parent
  title: Bring your child to work
  description: Introduce a whelp in an exam.
- id: published
  title: Self-citation
  description: Cite your own paper in an exam.
- id: lifer
  title: Part of the furniture
  description: End a third run. Unlocks a door.
- id: closure
  title: So that's who it was
  description: Follow a story through three runs. Unlocks an examiner.
- id: circuit
  title: On the circuit
  description: Pass eight different examiners. Unlocks an examiner.
- id: collector
  title: No further questions
  description: Pass every examiner.
- id: halfway
  title: Associate
  description: Win level 4.
- id: summit
  title: Tenure
  description: Win level 8.
- id: bees
  title: Honey for sale
  description: Burn out.
  hidden: true
