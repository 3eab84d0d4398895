-- The rules and the tutorial, as the player reads them.

return {
  rules = [[
This is a pantomime. A stage revolver points at a bucket of custard, and a spy
sits under the bucket. The bullets are corks. Nobody gets hurt.

  1. Be the victim (v) or the assassin (a).
  2. Load 1, 2 or 3 of the six chambers: easy, medium or hard for the victim.
  3. Spin the cylinder (s), then press Enter alone to pull the trigger.

CLICK: an empty chamber. The victim stays clean, and wins.
BANG:  the flag pops out and the bucket tips. The assassin wins.

A win scores more the less likely it was, and a loss halves your score. Decline
another round to have the score ranked. Two victims get a spin and a pull each,
and share a score. Your choices change how the tale ends, but never the odds.]],

  tutorial = {
    [[
Welcome to the theatre. Tonight's play has a spy, a character assassin, a stage
revolver and a bucket of custard. The revolver points at the bucket. The spy
sits under it.

Play the victim and hope for a CLICK, or the assassin and hope for a BANG.]],
    [[
The cylinder has six chambers. You load one, two or three with cork bullets:

    easy     (@) ( ) ( ) ( ) ( ) ( )     BANG 1 time in 6
    medium   (@) (@) ( ) ( ) ( ) ( )     BANG 2 times in 6
    hard     (@) (@) (@) ( ) ( ) ( )     BANG 3 times in 6

Type s and Enter to spin it. Then press Enter alone to pull the trigger.]],
    [[
Long odds score more, and a loss halves your score. Play again for as long as
you dare, then answer n to take your bow and have the score ranked.

Any key hurries the slow text. /rules, /save NAME and /quit work throughout.]],
  },
}
