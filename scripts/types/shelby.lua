---@meta
-- Shelby's Lua API, version 3, for editors that use lua-language-server. This file is never run.

---@alias Stat string A stat's id: bare for this pack's or the hall's own, else in full.
---@alias Halls string|string[] A hall's id, or several. Left out, the manifest's `hall`, else the classic.
---@alias Color string One of the sixteen terminal names ("red", "bright_red"), or "#rrggbb".
---@alias Amount number|number[] A number, or a range `{ low, high }`.
---@alias Stakes table<Stat, Amount>
---@alias Image string|{ file: string, alt?: string } An SVG, PNG, JPEG, WebP or GIF of the pack.

---@alias Forms { zero?: string, one?: string, two?: string, few?: string, many?: string, other: string }

---@class Style
---@field fg? Color
---@field bg? Color
---@field bold? boolean
---@field slow? boolean Appears a letter at a time.

---@class TextStyle: Style
---@field browser? string What a browser shows in place of the text.
---@field recorded? string What saves and recordings take in place of the text.

---@class Asking
---@field error? string Said after bad input.
---@field browser? string What a browser shows in place of the question.
---@field recorded? string What saves and recordings take in place of the question.

---@class Pausing: Asking
---@field strict? boolean Only an empty line will do.
---@field label? string A browser shows a button with this in place of the text.

---@class ArtStyle: Style
---@field frames? string[] Pictures to show first, one after another.
---@field narrow? string The picture for a window of under 80 columns.
---@field alt? string Words for a player who listens.
---@field image? Image|false What a browser shows in its place. With false, nothing.
---@field scene? Scene Or these shapes.

---Whoever walks the hall. A stat that reaches its fatal bound stays there, and the run is lost.
---@class Player
local Player = {}

---The name that the player gave.
---@return string
function Player:name() end

---Any stat of this hall. It is nil only for the stat of a pack that is off or excluded.
---@param stat Stat
---@return number
function Player:get(stat) end

---Adds to any stat of this hall, or takes from it if `n` is negative. The host reports the change.
---@param stat Stat
---@param n number
function Player:add(stat, n) end

---Time left, a whole number.
---@return integer
function Player:time() end

---Dollars, exact to the cent.
---@return number
function Player:money() end

---Intelligence, a whole number.
---@return integer
function Player:intelligence() end

---Steps from the start of the hall.
---@return integer
function Player:position() end

---Steps to the goal.
---@return integer
function Player:steps_left() end

---Adds time, or takes it if `n` is negative. The host reports the change.
---@param n integer
function Player:add_time(n) end

---Adds dollars, or takes them if `n` is negative. The host reports the change.
---@param n number
function Player:add_money(n) end

---Adds intelligence, or takes it if `n` is negative. The host reports the change.
---@param n integer
function Player:add_intelligence(n) end

---Moves the player `n` steps, back if it is negative, and draws no encounter.
---@param n integer
function Player:move(n) end

---Gives the player `n` of an item.
---@param item string
---@param n? integer 1 if left out.
function Player:give(item, n) end

---Takes `n` of an item. If there are too few it takes nothing, and gives false.
---@param item string
---@param n? integer 1 if left out.
---@return boolean
function Player:take(item, n) end

---Whether the player carries the item.
---@param item string
---@return boolean
function Player:has(item) end

---How many of the item the player carries.
---@param item string
---@return integer
function Player:count(item) end

---For an item that `lasts`, the steps that it has left.
---@param item string
---@return integer?
function Player:lasts(item) end

---What `player:add` would come to, once the `change` handlers have had their say. It only looks.
---@param stat string
---@param n number
---@param source? string The id that the handlers are told, if not the running script's.
---@return number
function Player:quote(stat, n, source) end

---All that the player carries: each item's full id, and its count.
---@return table<string, integer>
function Player:items() end

---Ends the run as a loss.
---@param reason? string
function Player:kill(reason) end

---@class Drawable
---@field id string Known as "pack:id" outside its pack.
---@field hall? Halls
---@field description? string
---@field tags? string[]
---@field image? Image
---@field weight? number|fun(player: Player): number At least 0; 0 is never drawn.
---@field when? fun(player: Player): boolean? Whether it may come now. It only looks.

---@class Entry: Drawable
---@field title? string What `hall.about` and the summary call it.
---@field once? boolean At most once a run.

---@class Encounter: Entry
---@field ending? "won"|"lost" The run ends after it.
---@field run fun(player: Player)

---@class PuzzleQuestion
---@field intro? string Said first.
---@field question? string
---@field answers? (string|number|boolean)[] Typed, and matched loosely. A boolean is Yes or No.
---@field exact? boolean Accents, hyphens and stops count in the answer.
---@field capitals? boolean Case counts in the answer.
---@field answers_language? string The language of its answers, if not the game's.
---@field decimal_comma? boolean "1,5" is one and a half.
---@field choices? (string|number|boolean)[] Shown as a menu, in place of `answers`.
---@field correct? integer The index of the right choice.
---@field shuffle? boolean|integer Mixes the choices, or only that many of the first.
---@field reward? Stakes Added for a right answer.
---@field penalty? Stakes Added for a wrong answer, so its amounts are negative.
---@field right? string Said after a right answer.
---@field wrong? string Said after a wrong answer.

---@class Puzzle: Entry, PuzzleQuestion
---@field generate? fun(player: Player): PuzzleQuestion Gives fields to lay over these, anew each time.
---@field run? fun(player: Player): boolean? Plays it all: true if solved, false if failed, nil if left.

---@class Action
---@field id string
---@field hall? Halls
---@field label string|fun(player: Player): string Its line in the hall's menu.
---@field title? string What the summary calls it.
---@field key? string A word that chooses it.
---@field when? fun(player: Player): boolean? Whether it is offered now. It only looks.
---@field say? string Said by the host, before `effects`.
---@field effects? Stakes|Stakes[] A list is applied in its order.
---@field run? fun(player: Player) Replaces `say` and `effects`.

---@alias ItemKind "item"|"perk"|"status"

---@class Item: Drawable
---@field name? string|Forms
---@field kind? ItemKind Perks and statuses are shown with the stats.
---@field lasts? integer The walked steps after this one that it lasts through.
---@field on? table<EventName|string, fun(player: Player, e: Event)> Handlers that run while it is held.
---@field use? fun(player: Player): boolean? Uses one up, unless it returns false.

---@class Achievement
---@field id string
---@field title string
---@field description? string
---@field hidden? boolean Not described until it is earned.

---@class About
---@field id string In full.
---@field kind "encounter"|"puzzle"|ItemKind
---@field title string
---@field description string
---@field tags string[]

---@class StatDefinition
---@field id string
---@field hall? Halls
---@field name? string|Forms
---@field start Amount
---@field min? number 0 if left out.
---@field max? number
---@field fatal? "min"|"max"|false The bound at which the run is lost; "min" if left out.
---@field death? string Said when it is.
---@field at_min? string The entry that follows when it falls to `min`, in place of death.
---@field at_max? string The same for `max`.
---@field decimals? 0|1|2
---@field format? string Such as "$%s".
---@field hidden? boolean

---@class HandlerSettings
---@field id? string What `exclude` and faults call it.
---@field title? string What a run's summary calls it.
---@field hall? Halls
---@field stats? "all"|Stat[] For `change`; left out, the classic three and this pack's own.
---@field sources? string|string[] For `change`: only these, such as "hall:read".

---@alias EventName
---| "start" # After the stat roll, and not on loading a save. It may prompt.
---| "step" # Before the draw.
---| "change" # Before a stat changes.
---| "solved" # After a puzzle is solved.
---| "failed" # After a puzzle is failed.
---| "met" # After any entry.
---| "upgrade" # Before play, in a save made with another version of this pack.
---| "end" # When the run ends, by quitting too.

---@class Event
---@field id? string `solved`, `failed`, `met`: the entry. `step`: set it to force an entry.
---@field variant? string `start`: the variant's id.
---@field stat? Stat `change`: the stat; in full, but for the classic three.
---@field source? string `change`: its cause, such as "core:grunt_work" or "hall:read".
---@field amount? number `change`: how much. It may be changed, and is then rounded.
---@field won? boolean `end`: whether the player reached the goal.
---@field score? integer `end`: the score.
---@field cause? string `end`: why the run was lost.
---@field ending? string `end`: the entry with an `ending` that the run came to.
---@field from? string `upgrade`: the save's version of this pack, if it says.
---@field to? string `upgrade`: today's.
---@field [string] any In a pack's event, whatever that passes.

---@class Voice
---@field notes string Pitches or rests with their beats, such as "C4 E4 G4:2 -:0.5".
---@field tempo? number Beats a minute.
---@field wave? "square"|"sine"|"triangle"|"saw"|"noise"
---@field volume? number From 0 to 1.

---@alias Notes Voice|Voice[]

---@class Variant
---@field id string
---@field title string
---@field daily? boolean Seeded and ranked by the date.
---@field steps? integer In a hall, its length.
---@field start_percent? table<Stat, integer> In a hall, scales each starting range.
---@field par? integer In a hall, a good score.
---@field [string] any Whatever else the game wants to know.

---@class Outcome
---@field won? boolean
---@field score? integer An outcome with a score is ranked, unless hints were used.
---@field par? integer A good score.
---@field text? string

---@class Played: Outcome
---@field moves integer
---@field hints integer
---@field quit boolean Whether the player walked away.

---@class Finished: Played
---@field variant Variant

---@class Page
---@field id string The word that opens it in the lobby.
---@field title string
---@field text string|string[]|fun(screen: Screen): string|Line[]

---@class Lesson
---@field text string
---@field browser? string Takes the place of `text` in a browser.
---@field touch? string Takes the place of both for a finger.
---@field picture? string|string[]|fun(screen: Screen): string|Line[]
---@field image? Image What a browser shows in place of `picture`.
---@field scene? fun(screen: Screen): Scene? Or these shapes.

---@class Theme
---@field background? Color The page.
---@field paper? Color The card that the text is on.
---@field ink? Color The text.
---@field accent? Color The buttons.
---@field font? "serif"|"sans"|"mono"

---@class Lobby
---@field id string
---@field genre? string What sort of game it is, for its card in a browser.
---@field intro? string
---@field browser_rules? string Takes the place of `rules` in a browser.
---@field touch_rules? string Takes the place of both for a finger.
---@field tutorial? (string|Lesson)[] Its pages.
---@field farewell? string
---@field music? Notes|string Notes, or an MP3, WAV or Ogg of the pack.
---@field variants? Variant[]
---@field variants_title? string What the lobby calls them, such as "Levels".
---@field up_next? fun(): string? The id of the variant to offer first.
---@field default_variant? string A variant's id, or "random".
---@field custom? fun(text: string): table?, string? A variant from typed text, or nil and why not.
---@field rank? "high"|"low" Which scores are the best.
---@field locked? fun(variant: Variant): string? Why the lobby won't start it yet.
---@field label? fun(variant: Variant): string? A title in place of its own.
---@field preview? fun(variant: Variant, screen: Screen): string|Line[]|nil
---@field preview_scene? fun(variant: Variant, screen: Screen): Scene? Its `preview` in a browser.
---@field pages? Page[]
---@field banner? string|string[] A picture above the lobby's menu.
---@field color? Color
---@field cover? string A picture of the pack, for the browser's landing page.
---@field theme? Theme Its look in a browser.
---@field listed? boolean With false, it opens only through `hall.play`.

---@class Game: Lobby
---@field title string
---@field rules string

---@class Words
---@field player? string "Player"
---@field prompt? string "Please choose an action:"
---@field move? string "Move forward"
---@field view? string "View character"
---@field quit? string "Quit the game"
---@field use? string "Use an item"
---@field use_which? string "Use which?"
---@field never_mind? string "Never mind"
---@field step? string "You move forward one step..."
---@field empty? string "Nothing happens."
---@field unit? string|Forms "step"
---@field units? string "steps"
---@field marker? string "@"
---@field goal? string "[EXIT]"
---@field distance? string|Forms "You are {steps} from the goal."
---@field landmark? string|Forms "{label} in {steps}"
---@field progress? string|Forms "{steps} to go"
---@field sheet? string "{name}, you have:"
---@field position? string|Forms "You have come {steps}, with {left} to go. Seed: {seed}."
---@field gain? string "You gain {amount} (now {now})."
---@field lose? string "You lose {amount} (now {now})."
---@field receive? string "You receive: {item}."
---@field part? string "You part with: {item}."
---@field perk? string "New perk: {item}."
---@field status? string "New status: {item}."
---@field lasting? string|Forms "{item} ({steps})"
---@field wears_off? string "{item} wears off."
---@field altered? string "{change} [{items}]"
---@field cancelled? string "Cancelled by {items}: {amount}."
---@field award? string "Achievement: {title}!"
---@field forward? string|Forms "You go forward {steps}."
---@field back? string|Forms "You go back {steps}."
---@field right? string "Right!"
---@field wrong? string "Wrong."
---@field won? string "You Win!"
---@field lost? string "You Lose"
---@field ending? string "The end: {title}"
---@field gave_up? string "You give up."
---@field killed? string "Your run ends here."
---@field ran_out? string "You ran out of {stat}."
---@field too_much? string "You had too much {stat}."
---@field score? string "Score: {score}"
---@field summary? string "Your run, step by step"
---@field helped? string "Helped most: {sources}."
---@field hurt? string "Hurt most: {sources}."
---@field again? string "To repeat this run, play with {flags}"

---@class Hall: Lobby
---@field title? string Required, unless inherited.
---@field rules? string Required, unless inherited.
---@field score? fun(player: Player): number|string, string? Then how it was reached. Scenes need none.
---@field first? string The entry that begins it, which makes it a hall of scenes.
---@field after_a_draw? string The scene that comes between one drawn scene and the next.
---@field panel? fun(player: Player): string|string[]|nil Lines beside the stats. It only looks.
---@field vet? fun(about: About): string? For `check`: what is wrong with another pack's entry or item.
---@field extends? string The hall to start from; "hall" is the classic.
---@field exclude? string[] Entries, actions, handlers or whole packs to keep out.
---@field steps? integer 20 if left out.
---@field step_cost? Stakes
---@field puzzle_weight? number The weight of all puzzles together; 1 if left out.
---@field par? integer A good score.
---@field words? Words

---@class Story: Game
---@field run fun(variant: Variant, args: any): Outcome Plays it from start to end.

---@class Screen
---@field width integer
---@field height integer
---@field pixel_width integer The same room in a browser's pixels.
---@field pixel_height integer
---@field browser boolean
---@field color boolean
---@field unicode boolean
---@field mouse boolean
---@field touch boolean Whether a finger works it.
---@field selected? string The selected target.
---@field seconds integer The time spent on this board.

---@class Shape
---@field x number
---@field y number
---@field width number
---@field height number
---@field key? string It slides from where this key was in the last scene.
---@field fill? Color
---@field radius? number Of its corners.
---@field image? string A picture of the pack.
---@field text? string Centred.
---@field color? Color Of the text.
---@field size? number Of the text.
---@field target? string
---@field drag? boolean
---@field track? number[][] The lines along which it is dragged, each { x1, y1, x2, y2 } from where it is.
---@field pin? "top"|"left" The edge at which it stays while the scene scrolls.
---@field label? string For screen readers.

---@class Scene
---@field width number
---@field height number
---@field fill? Color
---@field counts? (string|number)[][] Up to four, each { name, figure }, shown beside the moves and the time.
---@field tip? string Shown while the game has nothing else to say.
---@field right_click? string What a right click does. It names a switch that makes every click a right one.
---@field single_clicks? boolean Whether a double click is one click.
---@field [integer] Shape Drawn in order.

---@class Span
---@field text string
---@field fg? Color
---@field bg? Color
---@field bold? boolean
---@field target? string What a gesture on this span names.

---@alias Line string|Span|(string|Span)[]
---@alias Selection { select?: string|false, move?: string } `false` clears the selection.

---@class Gesture
---@field kind "click"|"drag"|"key"
---@field button? "left"|"right"
---@field target? string What was clicked.
---@field from? string Where a drag began.
---@field to? string Where it ended.
---@field dx? number How far right a scene's shape was dragged.
---@field dy? number How far down.
---@field key? string A character, "up", "down", "left", "right", "enter" or "space".
---@field selected? string The selected target.

---@class MoveResult
---@field merge? boolean Part of the previous move.
---@field count? integer 0 for half an entry: not counted, and no undo step.

---@class Board: Game
---@field setup fun(variant: Variant, args: any): table Gives the first state, in plain data.
---@field move fun(state: any, text: string): MoveResult?, string? Changes the state, or gives nil and why not.
---@field moves? fun(state: any): string[] The legal moves.
---@field view fun(state: any, screen: Screen): Line[]
---@field scene? fun(state: any, screen: Screen): Scene What a browser draws in place of the view.
---@field describe? fun(state: any, before: any): string, string? The position in words, and what has changed.
---@field outcome fun(state: any, moves: integer): Outcome? Nil while the game goes on.
---@field prompt? fun(state: any): string?
---@field hint? fun(state: any): string?, string?, string? A move, the reason for it, and a target to select.
---@field gesture? fun(state: any, gesture: Gesture): (string|Selection)?, string? A move, a selection, or nil and why.
---@field undo? boolean
---@field undo_at_end? boolean Whether a person may take back the move that loses.
---@field restart? "same"|"new" Whether a restart keeps the deal.
---@field version? integer The version of the state's shape.
---@field finish? fun(state: any, result: Finished) Writes to the profile, when it ends by itself.
---@field migrate? fun(state: any, from: integer): table? Brings an older save's state up to date.

---Adds content to the game. It works only while packs load.
register = {}

---Adds a hall: a game of stats and encounters, which come by steps or as scenes.
---@param definition Hall
function register.hall(definition) end

---Adds a stat to a hall.
---@param definition StatDefinition
function register.stat(definition) end

---Adds something that may happen on a step.
---@param definition Encounter
function register.encounter(definition) end

---Adds a puzzle. Puzzles share one slot of the draw, by their own weights.
---@param definition Puzzle
function register.puzzle(definition) end

---Adds a line to the hall's menu.
---@param definition Action
function register.action(definition) end

---Adds something that the player can carry.
---@param definition Item
function register.item(definition) end

---Edits what another pack has registered. Edits are chained in load order.
---@param id string
---@param edit fun(definition: table): table? Changes a copy, or returns another.
function register.override(id, edit) end

---Hands a thing to the pack that defines its kind.
---@param kind string Such as "thesis:places".
---@param thing any
function register.add(kind, thing) end

---Declares something that `profile.award` can earn.
---@param definition Achievement
function register.achievement(definition) end

---Listens for an event of the host, or as "pack:name" for one that a pack emits.
---@param event EventName|string
---@param handler fun(player: Player, e: Event)
---@param settings? HandlerSettings
function register.on(event, handler, settings) end

---Adds a game of states and moves. The host gives it undo, saves, hints, scores and the mouse.
---@param definition Board
function register.board(definition) end

---Adds a game that is one script from start to end.
---@param definition Story
function register.story(definition) end

---@class Option
---@field label string
---@field key? string A word that chooses it.
---@field note? string|fun(): string? A second line, under the label. A function only looks.
---@field recorded? string What saves and recordings take in place of the label.
---@field disabled? boolean Shown, but can't be chosen.

---Talks to the player. On bad input the host asks again.
ui = {}

---Shows text, wrapped to the terminal. `print` does the same.
---@param text string|number
---@param style? TextStyle
function ui.say(text, style) end

---Shows text as it is, unwrapped.
---@param text string
---@param style? ArtStyle
function ui.art(text, style) end

---Shows a picture of the pack. A terminal shows its `alt`.
---@param path string|false Among scenes, false takes the last one away.
---@param settings? { alt?: string }
function ui.image(path, settings) end

---Offers a menu, and gives the index of the option chosen.
---@param text string
---@param options (string|Option)[]
---@param settings? Asking
---@return integer
function ui.choose(text, options, settings) end

---Asks for a line of text. `validate` returns true, or else false or nil and a reason.
---@param text string
---@param settings? { browser?: string, recorded?: string, validate?: fun(answer: string): boolean?, string? }
---@return string
function ui.ask(text, settings) end

---Asks for a yes or a no.
---@param text string
---@param settings? Asking
---@return boolean
function ui.confirm(text, settings) end

---Waits for Enter.
---@param text? string
---@param settings? Pausing
function ui.pause(text, settings) end

---Clears the screen.
function ui.clear() end

---Holds the display for a moment.
---@param seconds number
function ui.wait(seconds) end

---Plays an effect. A file of the pack is heard only in a browser.
---@param sound "click"|"good"|"bad"|"win"|"lose"|Notes|string
function ui.sound(sound) end

---Plays music in the background; nil stops it.
---@param music? Notes|string Notes, or a file of the pack.
function ui.music(music) end

---The game being played, and the other content in it.
hall = {}

---The id of the game being played; "hall" is the classic.
---@return string
function hall.id() end

---The table of the variant being played.
---@return Variant
function hall.variant() end

---@class DrawSettings
---@field kind? "encounter"|"puzzle"|ItemKind Left out, whatever a step draws.
---@field tag? string Only what has this among its `tags`.
---@field count? integer 1 if left out.
---@field weight? fun(about: About): number Multiplies each weight. It only looks.

---Draws different ids by weight and `when`, and plays none of them. There may be fewer than `count`.
---@param settings? DrawSettings
---@return string[]
function hall.draw(settings) end

---Describes an entry or an item. With no id, it lists all of this hall's.
---@param id string
---@param kind? ItemKind Asks for the item, where an entry has the same id.
---@return About
---@overload fun(): About[]
function hall.about(id, kind) end

---Names the entry that follows, once every script that is running has ended. The last call wins.
---@param id string
function hall.go(id) end

---Has an entry come on the first free step that is at least `steps` further on.
---@param id string
---@param steps? integer 1 if left out.
function hall.book(id, steps) end

---Puts a landmark on the map, or with no glyph takes it off.
---@param position integer
---@param glyph? string One character.
---@param label? string
function hall.mark(position, glyph, label) end

---What `hall.book` has booked and no step has yet brought, oldest first.
---@return { id: string, position: integer }[]
function hall.bookings() end

---Calls `body` without showing its output, undoes what it did, and gives its results. `body` may
---not wait for the player.
---@param body function
---@param ... any
---@return any ...
function hall.suppose(body, ...) end

---@class RunSettings
---@field verdict? boolean False withholds the verdict, the remark and the second try.
---@field stakes? boolean False withholds the reward and the penalty.
---@field accents? boolean Accents count, unless the puzzle has `exact = false`.
---@field letters? string The letters that a page offers as buttons.

---Runs an encounter or a puzzle.
---@param id string
---@param settings? RunSettings
---@return { solved: boolean?, question: string?, given: string?, answer: string? }
function hall.run(id, settings) end

---Plays a board or a story, and gives its outcome.
---@param game string
---@param settings? { variant?: string, undo?: boolean, hints?: boolean, args?: any } False withholds that aid.
---@return Played
function hall.play(game, settings) end

---The game's seeded random numbers. `math.random` draws from the same stream.
rng = {}

---A whole number from `a` to `b`, both included.
---@param a integer
---@param b integer
---@return integer
function rng.int(a, b) end

---A number from 0 up to, but not including, 1.
---@return number
function rng.float() end

---True with probability `p`.
---@param p number From 0 to 1.
---@return boolean
function rng.chance(p) end

---One element of the list.
---@generic T
---@param list T[]
---@return T
function rng.pick(list) end

---Shuffles the list in place, and returns it.
---@generic T
---@param list T[]
---@return T[]
function rng.shuffle(list) end

---Native solvers.
search = {}

---@class SlidingGoal
---@field block string
---@field row integer Of the top left of its bounding box, from 1.
---@field col? integer
---@field column? integer The same as `col`.

---@class SlidingBlocks
---@field grid string|string[] Rows, or one text joined by "/". "." is empty, "#" a wall.
---@field goal SlidingGoal|string|string[] One block's place, or a picture of the blocks that matter.
---@field metric? "move"|"step" Whether a whole slide counts as one (the default), or each cell.
---@field last? string A block whose first slide is free.

---A shortest solution, empty if solved already; or nil and why there is none.
---@param puzzle SlidingBlocks
---@return { block: string, path: string }[]? slides A path is letters: u, d, l, r.
---@return ("unsolvable"|"too many positions")? why
function search.sliding_blocks(puzzle) end

---This pack's plain data for this run. It is saved with the game.
---@type table<string|integer, any>
storage = {}

---The pack that this script is in.
---@class Pack
---@field id string
---@field settings table<string, any> The defaults in pack.yaml, under the player's config.
pack = {}

---@class SheetOptions
---@field text? boolean Every cell is text, whatever it looks like.
---@field header? boolean With false, each row is a list of its cells.

---Reads a file of this pack: YAML, JSON, CSV or TSV (rows keyed by header) as a table, else text.
---@param path string
---@param options? SheetOptions For CSV and TSV.
---@return any
function pack.data(path, options) end

---Passes plain data through the handlers of "this_pack:name", and gives it as they leave it.
---@generic T: table
---@param name string
---@param e? T
---@param check? fun(e: T) Runs after each handler; an error that it raises is that handler's fault.
---@return T
function pack.emit(name, e, check) end

---Loads "lib.dice" from this pack, "campus:lib.names" from a dependency, or one of the host's:
---"shelby:canvas", "shelby:dilemma" or "shelby:profile".
---@param name string
---@return any
function require(name) end
