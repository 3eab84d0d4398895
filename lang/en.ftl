# All that the host and the page say to a player, in Fluent (https://projectfluent.org).
#
# `$count` is a number, and can choose a plural. Every other argument is text.
# The page fills in arguments itself, so a message that it uses can't choose among variants.
# A refusal that begins in lower case is also an error of the command line; fronts give it a capital.

## How answers and numbers are written. Lists are parted by commas, and "-" is an empty one.

decimal-mark = .
# Left off the front of an answer. One that ends in an apostrophe needs no space after it, and one that is joined to its
# word is written with a hyphen at its end.
answer-articles = a, an, the
# The same, for words that lead up to an answer.
answer-lead-ins =
    it's, its, it is, it was, is it, that's, that is, they're, they are, there are, there is, you're, you are, i'm, i am,
    it must be, must be, it would be, that would be, answer is, answer, my answer is, the word, the letter, the number,
    you get, i think, i guess, i believe, i say, i'd say, i would say, maybe, perhaps, probably, surely, well, hmm, um, uh
# A reply with one of these may be a list of guesses.
answer-joining-words = or, and
# Letters of the alphabet that only look accented, such as the Spanish ñ. One may be followed by a way to spell it, as in "ä ae".
answer-own-letters = -
answer-minus = minus, negative
answer-months = january, february, march, april, may, june, july, august, september, october, november, december

## Words to type. The first of each list is shown, and the others work too, as the English one always does.
## Each is one word in lower case.

# The first is a letter.
word-yes = y, yes
word-no = n, no
# Commands, which follow a slash. "all" also follows "quit", and is a quiz's variant.
word-save = save
word-load = load
word-quit = quit
word-all = all
word-help = help
word-rules = rules
word-settings = settings
word-undo = undo
word-redo = redo
word-restart = restart
word-hint = hint
word-next = next
word-lobby = lobby
word-look = look
# A hall's menu: walk on, see the character, use an item.
word-move = move
word-view = view
word-use = use
# The terminal's lobby and its menus.
word-new = new
word-top = top
word-endings = endings
word-continue = continue
word-arcade = arcade
word-variant = variant
word-achievements = achievements
word-tutorial = tutorial
word-back = back
word-skip = skip
word-again = again
word-finish = finish
word-delete = delete
# The terminal's settings, and their values.
word-music = music
word-effects = effects
word-display = display
word-speed = speed
word-auto = auto
word-line = line
word-full = full
word-spoken = spoken
word-instant = instant
word-normal = normal
word-slow = slow
# A quiz's other variants.
word-ten = ten
word-practice = practice
word-test = test

## Lists

list-comma = { $rest }, { $last }
list-all = { $rest } and { $last }
list-one = { $rest } or { $last }
list-range = { $first } to { $last }
list-more = { $count } more

## Questions and dilemmas. Recordings' digests hold the English of these, which must therefore not change. They also hold
## list-range, hall-right, hall-wrong, hall-use-which, hall-never-mind, what a quiz says in play, and amounts.

yes = Yes
no = No
board-prompt = Your move:
pause = Press Enter to go on.
dilemma-question = What do you do?
dilemma-needs = { $way } (needs { $things })
dilemma-odds = { $percent }%: { $terms }
dilemma-solved = if solved: { $terms }
dilemma-else = else { $terms }
dilemma-it-works = it works
dilemma-gives = get { $item }
dilemma-spends = lose { $item }
dilemma-kills = you DIE
dilemma-may-kill = could be FATAL
dilemma-no-way = There is nothing that you can do about it.
dilemma-use-needs = That needs { $things }.

## A hall's usual words, which its `words` may replace. `$steps` is such as "3 steps", and a message that has it also
## has its `$count`. So have hall-units, scenes and quiz-units, which are for every count that does not take the singular.

hall-player = Player
hall-prompt = Please choose an action:
hall-move = Move forward
hall-view = View character
hall-quit = Quit the game
hall-use = Use an item
hall-use-which = Use which?
hall-never-mind = Never mind
hall-step = You move forward one step...
hall-empty = Nothing happens.
hall-unit = step
hall-units = steps
hall-marker = @
hall-goal = [EXIT]
hall-distance = You are { $steps } from the goal.
hall-landmark = { $label } in { $steps }
hall-progress = { $steps } to go
hall-sheet = { $name }, you have:
hall-position = You have come { $steps }, with { $left } to go. Seed: { $seed }.
hall-gain = You gain { $amount } (now { $now }).
hall-lose = You lose { $amount } (now { $now }).
hall-receive = You receive: { $item }.
hall-part = You part with: { $item }.
hall-perk = New perk: { $item }.
hall-status = New status: { $item }.
hall-lasting = { $item } ({ $steps })
hall-wears-off = { $item } wears off.
hall-altered = { $change } [{ $items }]
hall-cancelled = Cancelled by { $items }: { $amount }.
hall-award = Achievement: { $title }!
hall-forward = You go forward { $steps }.
hall-back = You go back { $steps }.
hall-right = Right!
hall-wrong = Wrong.
hall-won = You Win!
hall-lost = You Lose
hall-ending = The end: { $title }
hall-gave-up = You give up.
hall-killed = Your run ends here.
hall-ran-out = You ran out of { $stat }.
hall-too-much = You had too much { $stat }.
hall-score = Score: { $score }
hall-summary = Your run, step by step
hall-helped = Helped most: { $sources }.
hall-hurt = Hurt most: { $sources }.
hall-again = To repeat this run, play with { $flags }

## Scenes

scene = scene
scenes = scenes
picture = [{ $alt }]
rules-of-scenes = Read each scene, and choose what to do. What you choose decides how the story ends.
rules-of-a-walk = Move forward a step at a time, and reach the goal before anything runs out.
dilemma-pause = { $label } (press Enter)
scenes-left = Your place is kept. Continue from the lobby whenever you like.
scenes-faulted = Your place is kept, and the story can go on once its author has mended it.

## Quizzes

quiz-intro =
    { $count ->
        [one] A quiz of one question.
       *[other] A quiz of { $count } questions.
    }
quiz-rules =
    Answer each question. Your score is the number that you get right.

    Capitals and spaces don't matter, but accents do. You can stop at any time, and go on later.
quiz-all = All the questions
quiz-ten = Ten questions
quiz-practice = Practice, with what you missed
quiz-test = Test
quiz-unit = question
quiz-units = questions
quiz-heading = Question { $number } of { $total }
quiz-again = Once more
quiz-wrong = Wrong. The answer is: { $answer }
quiz-picture = The picture for this question
quiz-name-the-picture = What is this?
quiz-end = Finished
quiz-result = You got { $right } of { $total } right.
quiz-missed = These are the ones to look at again.
quiz-miss =
    { $question }
    The answer is: { $answer }
    You said: { $given }
quiz-more-missed =
    { $count ->
        [one] There is one more.
       *[other] There are { $count } more.
    }
quiz-empty = the quiz "{ $pack }" has no question that can be asked
quiz-taken = { $name } has taken this test, and each name has one attempt.
quiz-no-going-back = A test has one attempt, and no going back. Each answer is kept as you give it.
trouble-storing-answers = Your answers can't be stored just now: { $why }

## Stats and items

stat-of-max = { $value } of { $max }
# Of a stat or an item. `$amount` may have a sign; if it has none, there is a `$count` too.
amount = { $amount } { $stat }
amount-with-unit = { $amount } of { $stat }
amount-of-steps = { $count } { $unit }
item-counted = { $item } x{ $count }
step-cost-cancelled = { $stat } kept by { $items }
seed-secret = secret
par = par { $par }

## Names

name-usual = Student
name-needed = Please give your name first.
name-has-controls = A name can't hold control characters.
name-has-no-letter = A name needs at least one letter.
name-too-long = That name is too long: it has to fit { $columns } columns.

## Answers that won't do

expected = Please enter { $inputs }.
expected-or-word = Please enter { $inputs }, or type { $words }.
expected-answer = Please type an answer.
expected-enter = Press Enter alone.
expected-move = Type a move, or "help".
expected-yes-or-no = Please answer y or n.
range-of-numbers = a number from { $first } to { $last }
range-of-letters = a letter from { $first } to { $last }
option-closed = That one isn't open to you now.
answer-refused = That won't do; please try again.
line-too-long = That line is past the limit of { $limit }.
near-miss-accents = Close. Check the accents, and try once more.
near-miss-among-words = Close. Try once more, with the answer alone.
near-miss-article = Close. Check the article, and try once more.
near-miss-typo = Close. Check your spelling, and try once more.
near-miss-no-number = The answer is a number. Try once more.

## Commands

command-undo = Undo
command-redo = Redo
command-restart = Restart
command-hint = Hint
command-next = Next move
command-finish = Finish
command-save = Save
command-load = Load
command-rules = Rules
command-settings = Settings
command-lobby = Lobby
command-quit = Quit
help-save = keep this game: /save NAME
help-load = open a saved game
help-quit = give up and leave; /quit all leaves any game around this one too
help-help = show this list
help-rules = how this game is played
help-settings = sound, display and text speed
help-undo = take back a move
help-redo = make it again
help-restart = start over
help-hint = suggest a move; the game is then not ranked
help-next = make the suggested move
help-lobby = go back to the lobby
help-look = where you stand, in words; /look WORDS for a part of a board
help-on-page = /{ $command }: { $meaning }
help-settings-of-page = /settings: sound, theme and text speed
help-moves = Moves look like this: { $moves }
help-slash = At menus and boards the slash is optional, except for /lobby and /look.
no-command = There is no command { $typed } (/help lists them).
no-command-but = There is no command { $typed } (/help lists them); did you mean "{ $near }"?
double-the-slash = To answer with a slash, type two.
only-for-boards = There is no { $command } here: that is for board games.
no-lobby = There is no lobby here; /quit ends the game.
look-in-story = You are playing { $title }, and it asks:
look-moves = { $count ->
    [one] You have made 1 move.
   *[other] You have made { $count } moves.
}
look-in-vain = Nothing here is called "{ $wanted }". /look alone tells all.
position-title = The position

## Boards and challenges

board-undo-withheld = There is no going back in this one.
board-hints-withheld = This one is played without hints.
board-has-no-undo = This game has no undo.
board-has-no-hints = This game has no hints.
board-move-refused = That move won't do.
board-nothing-to-undo = There is nothing to undo.
board-nothing-to-redo = There is nothing to redo.
board-no-hint-here = There is no hint to give here.
board-hint = Hint: { $input }.
board-playing = Playing: { $input }.
no-gestures = This game is played by typing.
dead-end = A dead end. Take back your last move, or finish here?
challenge = { $title } (/rules explains it, /quit walks away)
challenge-again = { $title } (/rules explains it, /quit walks away, /quit all gives up the whole run)
challenge-skipped = { $title } is skipped: this turn has had too many boards.

## Questions before something is lost

sure-quit = Give up this run? It is lost, unless you save it first.
sure-quit-daily = Give up this run? Today's ranking is then gone: only the first attempt counts.
sure-restart = Give up this game and start another?
sure-restart-daily = Give up this game and start another? Today's ranking is then gone: only the first attempt counts.
sure-start-over = { $count ->
    [one] Start over, and lose your 1 move?
   *[other] Start over, and lose your { $count } moves?
}
sure-start-over-daily = Start over? Today's ranking is then gone: only the first attempt counts.
sure-hint = Take a hint? This game is then not ranked.
sure-hint-daily = Take a hint? Today's ranking is then gone: only the first attempt counts.
sure-hint-in-challenge = Take a hint? In a challenge, that can cost you the prize.
sure-walk-away = Walk away from { $title }? You give up whatever is at stake in it.
sure-overwrite = "{ $name }" exists. Overwrite it?
sure-overwrite-other-game = "{ $name }" is a save of { $title } ({ $progress }). Overwrite it?
sure-delete = Delete "{ $name }" for good?
sure-delete-unfinished = Delete this unfinished game for good? ({ $variant }, { $progress })
sure-make-room = You have { $count } other unfinished games of { $title }. Delete the oldest ({ $variant }, { $progress })? Say no to keep them all.
sure-anothers = This game is { $player }'s. { $question }

## Saves

progress-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
progress-not-ranked = { $progress }, not ranked
progress-story = under way
progress-scenes = { $scenes } in
save-name = Save it under what name?
save-needs-name = Not saved: it needs a name, as in /save NAME
save-done = Saved as "{ $name }".
save-failed = Not saved: { $why }
save-too-late = Not saved: that game has ended, or another has been opened in its place. An unfinished one is among your saved games.
save-deleted = Deleted "{ $name }".
save-missing = There is no save called "{ $name }".
save-unknown = there is no save called "{ $name }"; "shelby saves" lists them
save-unknown-but = there is no save called "{ $name }"; did you mean "{ $near }"?
save-unknown-of-none = there is no save called "{ $name }"; there are no saves yet
save-replaced = That game is no longer there: it has ended, or has been deleted.
save-of-another = That game is { $player }'s. Switch to that name to play it.
save-not-offered = That is a save of a game or a variant that is not offered here.
save-wont-open = can't open this save: { $why }
save-too-new = this was saved by a newer version of { $title }; update that pack to open it
save-scene-gone = { $title } no longer has the scene "{ $scene }", where this game stands. The game is kept, and will open once the author lists that scene under "renamed".
save-diverged = The game has changed since this was saved, so play goes on from just before the change.
playing-as-another = This game is { $player }'s, so you play it as { $player }.
quit-but-saved = Your save still has this game. Load it to go on.
left-game-kept = The game that you left is kept among your saved games.
autosaving-again = This game is being saved again.
unscored-run-kept = The run is kept as "{ $name }". Load it for your score, once the pack is mended.

## Backups

backup-too-large = The saves come to more than { $limit }, which is too much for one backup. Delete the longest game, and try again.
backup-not-one = "{ $name }" is neither a backup nor a save, or there is nothing in it. Choose a file that Back up has made.
backup-unreadable = "{ $name }" can't be read: { $why }.
restored =
    { $count ->
        [0] No saved game has been added.
        [one] Restored a saved game of { $players }.
       *[other] Restored { $count } saved games of { $players }.
    }
restored-records = Any top tens and achievements that were missing here have been added.
restored-known =
    { $count ->
        [one] One saved game was here already, or has been played further here.
       *[other] { $count } saved games were here already, or have been played further here.
    }
restored-passed-over =
    { $count ->
        [one] One saved game was left out, since its game or variant is not offered here.
       *[other] { $count } saved games were left out, since their games or variants are not offered here.
    }
restored-elsewhere = The file also has saved games of { $games }. To get those, open that game, and restore it in Settings there.
restored-damaged = A file was left out: { $why }

## Packs

fault = The pack "{ $pack }" has a fault, so what it was doing has been undone:
fault-unquoted = The pack "{ $pack }" has a fault, so what it was doing has been undone.
pack-left-out = The pack "{ $pack }" is left out:
pack-barred = The pack "{ $pack }" keeps failing, and sits out this run.
pack-off = the pack "{ $pack }" is off
pack-off-because = the pack "{ $pack }" is off: { $why }
game-removed = there is no game "{ $game }" in the pack "{ $pack }" any more
game-not-installed = there is no game "{ $game }", as the pack "{ $pack }" is not installed; if it is in a folder of your own, name that with --mods-dir
game-changed-form = { $title } has become another kind of game since
packs-changed-since-save = Since this was saved: { $list }.
game-updated = This game has been updated since you last played.
packs-reloaded = Reloaded: { $list }.
pack-new-version = the pack "{ $pack }" has changed from { $old } to { $new }
pack-changed = the pack "{ $pack }" has changed
pack-back = the pack "{ $pack }" is back
pack-gone = the pack "{ $pack }" is gone
pack-new = the pack "{ $pack }" is new
save-holds-gone = The game no longer has { $list }, and goes on without. The save keeps what it held, in case the author brings that back or lists its new name under "renamed".

## Trouble that play goes on through

warning = Warning: { $why }
trouble-autosaving = Warning: this game is not being saved automatically: { $why }
trouble-recording = Warning: the recording is not being kept: { $why }
trouble-listing-saves = Warning: the saves can't be listed: { $why }
trouble-reading-profile = Warning: the profile can't be read: { $why }
trouble-writing-profile = Warning: the profile can't be written: { $why }
trouble-keeping-run = Warning: this run is not in your profile: { $why }
trouble-keeping-unscored-run = Warning: the run was not kept: { $why }
trouble-keeping-score = Warning: the score of { $score } was not kept: { $why }
trouble-keeping-settings = Warning: the settings will last only until you quit: { $why }
trouble-marking-tutorial = Warning: the tutorial will be shown again: { $why }

## Beginning and ending

game-heading-of-scenes = { $title }, seed { $seed }
game-heading = { $title } ({ $variant }), seed { $seed }
variant-locked = "{ $title }" is locked: { $why }
variant-locked-to-program = "{ $title }" is locked: { $why } (--variant plays it unranked)
variant-usual = Normal
variant-unknown = { $title } has no variant "{ $typed }" (it has { $known })
variant-unknown-but = { $title } has no variant "{ $typed }" (it has { $known }); did you mean "{ $near }"?
variant-refused = { $title } can't play "{ $typed }" (its own variants are { $known })
variant-refused-because = { $title } can't play "{ $typed }": { $why } (its own variants are { $known })
variant-unlisted = That is not on offer here.
variant-not-offered = Only one variant of { $title } is offered here.
variant-faulted = the pack "{ $pack }" has a fault, so it can't start that
no-such-page = { $title } has no such page.
dev-is-unranked = With --dev, edits are live and the game is unranked. /help says more.
dev-run-ended = This run is not ranked, and adds nothing to your profile: it has been played with --dev.
run-taken-back = This run has been played further since, so the top ten will mark it as taken back.
game-unranked = { $why ->
    [dev] This game is unranked: it has been played with --dev.
    [locked] This game is unranked: this variant is locked.
    [ended] This game is unranked: this run has already ended once.
   *[attempted] This game is unranked: only the first attempt of the day counts.
}
score-unranked = { $why ->
    [locked] Not ranked: this variant is locked.
    [ended] Not ranked: this run has already ended once.
   *[attempted] Not ranked: only the first attempt of the day counts.
}
profile-not-added-to = { $why ->
    [daily] Nothing from a daily goes into your profile.
    [seeded] Nothing from a seeded run goes into your profile.
    [locked] Nothing from a locked variant goes into your profile.
   *[ended] Nothing goes into your profile: this run has already ended once.
}
profile-full = Your profile is full, so what { $packs } wrote is left out.
score = Score: { $score }
score-and-par = Score: { $score } (par { $par })
score-not-ranked = Score: { $score } (not ranked: { $why })
score-and-par-not-ranked = Score: { $score } (par { $par }) (not ranked: { $why })
unranked-for-hints = { $count ->
    [one] 1 hint used
   *[other] { $count } hints used
}
unranked-for-restart = only the first attempt of the day counts
unranked-for-nothing = nothing was scored
score-placed = That is number { $place } in the top ten.
par-beaten = That is { $by } better than par.
par-met = That is level with par.
par-missed = That is { $by } off par.
best-beaten = A new best: it was { $best }.
best-stands = Your best is { $best }.
best-first = It is your best so far.
over-won = You win
over-lost = Game over
over-left = You left
invitation = Try { $line } ({ $command })
farewell = Goodbye, { $player }. Thank you for playing { $title }.

## Lobbies, in every front

lobby-achievements = Achievements
game-unlisted = { $title } is played only inside another game
lobby-endings = Endings
lobby-saves = Saved games
lobby-tutorial = Tutorial
lobby-up-next = Up next: { $title }
achievements-hidden = { $hidden } hidden
endings-found = { $found } of { $total } found
endings-left = { $left } still to find
button-again = Again
button-back = Back
button-next = Next
button-skip = Skip
scores-title = Top 10 High Scores: { $title }
scores-name = Name
scores-score = Score
scores-date = Date
scores-seed = Seed
scores-packs = Packs
scores-more-packs = ({ $count } more)
scores-none = No scores yet. The first place is there for the taking.
scores-seed-chosen = * The player chose this seed.
scores-went-back = ~ The run went back to an earlier save.
scores-free = { $count ->
    [one] No more scores to show: 1 place still free.
   *[other] No more scores to show: { $count } places still free.
}
setting-music = Music
setting-effects = Effects
setting-display = Display
setting-speed = Text speed
setting-refused = { $setting } takes { $values }.

## The terminal

terminal-name = What's your name?
terminal-name-or-last = What's your name? (Enter for { $name })
terminal-welcome = Welcome, { $player }!
terminal-new-game = Start a New Game of { $title }!
terminal-new-game-of-variant = Start a New Game of { $title }! ({ $variant })
terminal-top-ten = View top 10 High Scores
terminal-continue = Continue ({ $player }, { $progress })
terminal-unfinished = { $player } has an unfinished game ({ $progress }). Type "continue" to pick it up.
terminal-unfinished-other = { $player } has an unfinished game ({ $game }, { $progress }). Type "continue" to pick it up.
terminal-arcade = Arcade
terminal-arcade-title = The arcade
terminal-in-the-hall = This is the hall's lobby already.
terminal-load = Load a game
terminal-no-saves = There are no saved games. /save NAME makes one, at any prompt.
terminal-not-saved = Not saved.
terminal-save-damaged = can't be opened: { $why }
terminal-delete-number = delete NUMBER
terminal-delete-and-number = delete and a number
terminal-choose-variant = Choose a variant
terminal-own-variant = one of your own
terminal-variant-locked = locked: { $why }
terminal-variant-best = your best: { $best }
terminal-table = Variant: { $table }
terminal-other-tables = Other tables: { $tables }. In the lobby, "top { $example }" shows one.
terminal-achievements-earned = { $earned } of { $total } earned.
terminal-rules = The rules
terminal-rules-title = { $title }: the rules
terminal-tutorial-title = { $title }: tutorial, page { $page } of { $pages }
terminal-settings-help = Type a setting and its value, as in "music 50".
terminal-setting-value = { $setting } ({ $values }):
terminal-dead-end-title = Game over?
terminal-next-level = Next level
terminal-next-level-is = Next level: { $title }
terminal-next-variant = Next variant
terminal-next-variant-is = Next variant: { $title }
terminal-exit = Exit
terminal-choose-option = Please choose an option:
terminal-choose-or-more = Choose, or press Enter for more:
terminal-type = Type: { $words }
terminal-or-type = Or type: { $words }
terminal-word-or-enter = { $word } (Enter)
terminal-your-choice = Your choice:
terminal-yes-or-no = { $question } (y/n)
terminal-more-options = ? more
terminal-option-closed = { $option } [not now]
terminal-moves = Moves: { $moves }
terminal-not-text = That was not valid UTF-8 text; please type it again.

## The terminal, for a screen reader

spoken-next = Next: { $landmark }.
spoken-stat = Your { $stat }: { $value }.
spoken-danger = Mind your { $stat }: { $value }.
spoken-picture = A picture: { $alt }
spoken-options = Options: { $options }.
spoken-course = { $stat }: from { $first } to { $last }.

## The terminal's full screen

screen-choose = Arrows and Enter, click, or type:
screen-choose-narrow = Arrows and Enter, or type:
screen-choose-or-delete = Arrows and Enter, Del to delete, or type a number:
screen-choose-or-describe = Arrows and Enter, or type a number or { $what }:
screen-settings-help = Arrows, drag a bar, or type a value:
screen-sure = Are you sure?
screen-delete = [delete]
screen-rows = { $first }-{ $last } of { $total }
screen-rows-and-advice = { $first }-{ $last } of { $total }; scroll for more
screen-more-down = More: PgUp PgDn
screen-more-across = More: Home End
screen-more-both = PgUp/Dn Home End
screen-enter-ok = Enter OK
screen-enter-back = Enter Back
screen-escape-cancel = Esc Cancel
screen-any-key = Press any key.
screen-restart-narrow = Anew
screen-settings-narrow = Set
screen-rules-narrow = ?

## The server

server-wrong-host = This server doesn't go by that name. Its owner can add it with --allow-host.
server-wrong-origin = Only the game's own page may ask that.
server-no-cookie = The game needs a cookie to know your saves by. Allow it one, and reload the page.
server-too-large = That is more than the game can read at once.
server-unreadable = The request can't be read: { $why }.
server-not-found = There is nothing here.
server-too-fast = A little more slowly, please.
server-busy = The server is very busy. Please wait a moment.
server-full = Every seat is taken just now. Please wait a moment.
server-own-disk-full = You have no room left for saves. Delete one or two, and carry on.
server-disk-full = The server has no room left for saves. Please tell its owner.
server-stopped = The game stopped on that move. All before it is saved: reload to carry on.

## An export

export-loading = Loading…
export-needs-script = This game needs JavaScript. If you are looking at a preview of the file, open it in a browser.
export-wont-start = The game can't start. Its file may be cut short, or this browser too old. It said: { $why }
export-hung = The pack "{ $pack }" ran on and could not be stopped, so the game is back at its last turn.
export-crashed = The pack "{ $pack }" crashed the game, which is back at its last turn.
export-unsaved = Not saved: this browser can't store the game. Back it up before you close the page.
export-saves = Your saves
export-saves-stay = They are kept in this browser only. A backup carries them to another, or to a terminal.
export-saves-by-game = Each game backs up its own, from its Settings.
export-back-up = Back up
export-restore = Restore
export-switch-name = A save belongs to the name that played it. Press that name in the lobby.
export-licences = Licences
link-open-copy = Open a copy in the studio
link-copy-saves = You have played another version of this game in this browser. Copy its saves to this one?
link-copy = Copy them
link-afresh = Start afresh

## The page

page-unreachable = The server can't be reached just now.
page-refused = The server refused that ({ $status }).
page-trying-again = Trying again…
page-sorry = Sorry
page-no-game = There is no game called "{ $game }" here.
page-no-game-but = There is no game called "{ $game }" here. Did you mean "{ $near }"?
page-tagline = Lectures are cancelled. Take a card from the board, and play.
page-studio = Write your own game
page-manual = Manual
page-form-hall = An adventure
page-form-board = A board game
page-form-story = A story
page-form-scenes = A story
page-form-quiz = A quiz
page-all-games = All games
page-ok = OK
page-cancel = Cancel
page-close = Close
page-continue = Continue
page-guest = Guest
page-name = What shall we call you?
page-change-name = Change who is playing
page-name-keeps-games = { $name }'s games stay here, to come back to. Each name has its own.
page-other-names = Play as
page-play-as = Play as { $name }
page-player = Player: { $name }
page-no-player = Player: a guest
page-new-game = New game
page-exit = Exit
page-goodbye = Goodbye
page-no-rules = This game has no written rules.
page-variants = Variants
page-own-variant = One of your own, as the rules describe
page-start = Start
page-best = Your best: { $best }
page-top-ten = Top ten
page-earlier = Show what came before
page-place = Place
page-tally = { $earned } of { $total }
page-tally-earned = { $earned } of { $total } earned
page-earned = Earned
page-not-earned = Not yet earned
page-no-saves = Nothing is saved yet. Save is in the menu of a game in play.
page-unfinished = Unfinished game
page-delete = Delete
page-delete-save = Delete { $save }
page-load-save = Load { $save }
page-continue-save = Continue { $save }
page-game-is-kept = The game in play is kept, to come back to.
page-lesson = { $title }: lesson { $page } of { $pages }
page-previous = Previous
page-done = Done
page-theme = Theme
page-theme-auto = Auto
page-theme-light = Light
page-theme-dark = Dark
page-speed-instant = Instant
page-speed-normal = Normal
page-speed-slow = Slow
page-play = Play
page-unsaved = Not saved: the server can't store this game. Your latest moves may be lost.
page-another-tab = Another tab has opened a different game, which this one now shows. Any unfinished one is among your saved games.
page-status = Where you stand
page-held = What you hold
page-in-danger = (in danger)
page-transcript = Transcript
page-menu = Menu
page-type = Text box
page-close-box = Close the text box
page-course = { $stat } went from { $first } to { $last }
page-box = Answer, move or command
page-box-for-answer = Your answer
page-box-for-move = Type a move
page-box-for-option = An option, or /help
page-send = Send
page-pass = Pass
page-letters = Letters with accents
page-board = Board
page-moves = Moves
page-time = Time
page-fit = Fit
page-enlarge = Enlarge
page-in-words = In words
page-result = Result
page-kept-after-fault = Your game is kept, and can go on once its author has mended the pack.
page-not-ranked = (not ranked)

## The teacher's page

class-wrong-key = This page is for the teacher. Open it by the whole link that the server has printed.
class-title = { $title }: results
class-quiz = Quiz
class-join = To join, open this address or scan the code.
class-other-addresses = If that does not work, try: { $addresses }
class-no-address = No other device can reach the server. Stop it, and start it again with --host 0.0.0.0
class-qr = QR code of { $address }
class-project = Project the code
class-stop-projecting = Back to the results
class-joined = Joined: { $joined }. Finished: { $finished }.
class-nobody = Nobody has joined yet.
class-pupils = Pupils
class-questions = Questions, the hardest first
class-no-answers = Nothing has been answered yet.
class-all = All
class-day = Day
class-variant = Variant
class-name = Name
class-attempt = Attempt
class-begun = Begun
class-right = Right
class-progress = Answered
class-finished = Finished
class-question = Question
class-share = Share right
class-percent = { $percent }%
class-wrong = Commonest wrong answers
class-times = × { $times }
class-download-marks = Marks as CSV
class-download-answers = Answers as CSV
class-download-questions = Questions as CSV
