-- A sensible player, who knows only what is on the screen and in the rules. It reads the terms of
-- each menu, and takes what leaves it best off. Run it with `--accuracy`. Its `--bot-option`s:
--
--   theory, funding, grind or people   favours that build from the start
--   hoard                              spends no time that it can keep, until each year's last stop
--   dice                               picks doors and perks at random, for `--choices`

return require("tests.bots.student")({ ... }).answer
