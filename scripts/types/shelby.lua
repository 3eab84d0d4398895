---@meta
-- Shelby's Lua API, version 1, for editors that use lua-language-server. This file is never run.

---@alias Stat "intelligence"|"time"|"money"
---@alias Color string One of the sixteen terminal names ("red", "bright_red"), or "#rrggbb".
---@alias Amount number|number[] A number, or a range `{ low, high }`.
---@alias Stakes { intelligence?: Amount, time?: Amount, money?: Amount }

---@class Style
---@field fg? Color
---@field bg? Color
---@field bold? boolean
---@field slow? boolean Appears a letter at a time.

---The student in the hall. A stat that reaches 0 stays there, and the run is lost.
---@class Player
local Player = {}

---The name that the player gave.
---@return string
function Player:name() end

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

---All that the player carries: each item's full id, and its count.
---@return table<string, integer>
function Player:items() end

---Ends the run as a loss.
---@param reason? string
function Player:kill(reason) end

---@class Entry
---@field id string Known as "pack:id" outside its pack.
---@field weight? number|fun(player: Player): number At least 0; 0 is never drawn.
---@field when? fun(player: Player): boolean? Whether it may come now. It only looks.
---@field once? boolean At most once a run.

---@class Encounter: Entry
---@field run fun(player: Player)

---@class PuzzleQuestion
---@field intro? string Said first.
---@field question? string
---@field answers? (string|number)[] Typed. Case, spacing, a closing stop and a leading article are ignored.
---@field choices? string[] Shown as a menu, in place of `answers`.
---@field correct? integer The index of the right choice.
---@field shuffle? boolean Shows the choices in a random order.
---@field reward? Stakes Added for a right answer.
---@field penalty? Stakes Added for a wrong answer, so its amounts are negative.
---@field right? string Said after a right answer.
---@field wrong? string Said after a wrong answer.

---@class Puzzle: Entry, PuzzleQuestion
---@field generate? fun(player: Player): PuzzleQuestion Gives fields to lay over these, anew each time.
---@field run? fun(player: Player): boolean? Plays it all: true if solved, false if failed, nil if left.

---@class Action
---@field id string
---@field label string Its line in the hall's menu.
---@field key? string A word that chooses it.
---@field when? fun(player: Player): boolean? Whether it is offered now. It only looks.
---@field run fun(player: Player)

---@class Item
---@field id string
---@field name? string
---@field description? string
---@field use? fun(player: Player): boolean? Uses one up, unless it returns false.

---@alias EventName
---| "start" # After the stat roll, and not on loading a save. It may prompt.
---| "step" # Before the draw.
---| "change" # Before a stat changes.
---| "solved" # After a puzzle is solved.
---| "failed" # After a puzzle is failed.
---| "end" # When the run ends, by quitting too.

---@class Event
---@field id? string `solved`, `failed`: the puzzle. `step`: set it to force an entry.
---@field variant? string `start`: "easy", "normal", "hard" or "daily".
---@field stat? Stat `change`: the stat.
---@field source? string `change`: its cause, such as "core:grunt_work" or "hall:read".
---@field amount? number `change`: how much. It may be changed, and is then rounded.
---@field won? boolean `end`: whether the player reached the goal.
---@field score? integer `end`: the score.
---@field cause? string `end`: why the run was lost.

---@class Voice
---@field notes string Pitches or rests with their beats, such as "C4 E4 G4:2 -:0.5".
---@field tempo? number Beats a minute.
---@field wave? "square"|"sine"|"triangle"|"saw"|"noise"
---@field volume? number From 0 to 1.

---@alias Notes Voice|Voice[]

---@class Variant
---@field id string
---@field title string
---@field [string] any Whatever else the game wants to know.

---@class Outcome
---@field won? boolean
---@field score? integer An outcome with a score is ranked, unless hints were used.
---@field text? string

---@class Played: Outcome
---@field moves integer
---@field hints integer
---@field quit boolean Whether the player walked away.

---@class Game
---@field id string
---@field title string
---@field rules string
---@field intro? string
---@field tutorial? string[] Its pages.
---@field farewell? string
---@field music? Notes
---@field variants? Variant[]
---@field default_variant? string A variant's id, or "random".
---@field custom? fun(text: string): table?, string? A variant from typed text, or nil and why not.
---@field rank? "high"|"low" Which scores are the best.

---@class Story: Game
---@field run fun(variant: Variant): Outcome Plays it from start to end.

---@class Screen
---@field width integer
---@field height integer
---@field color boolean
---@field unicode boolean
---@field mouse boolean
---@field selected? string The selected target.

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
---@field key? string A character, "up", "down", "left", "right", "enter" or "space".
---@field selected? string The selected target.

---@class MoveResult
---@field merge? boolean Part of the previous move.
---@field count? integer 0 for half an entry: not counted, and no undo step.

---@class Board: Game
---@field setup fun(variant: Variant): table Gives the first state, in plain data.
---@field move fun(state: any, text: string): MoveResult?, string? Changes the state, or gives nil and why not.
---@field moves? fun(state: any): string[] The legal moves.
---@field view fun(state: any, screen: Screen): Line[]
---@field outcome fun(state: any, moves: integer): Outcome? Nil while the game goes on.
---@field prompt? fun(state: any): string?
---@field hint? fun(state: any): string?, string? A move, and the reason for it.
---@field gesture? fun(state: any, gesture: Gesture): (string|Selection)?, string? A move, a selection, or nil and why.
---@field undo? boolean
---@field restart? "same"|"new" Whether a restart keeps the deal.
---@field version? integer The version of the state's shape.
---@field migrate? fun(state: any, from: integer): table? Brings an older save's state up to date.

---Adds content to the game. It works only while packs load.
register = {}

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

---Edits another pack's entry. Edits are chained in load order.
---@param id string
---@param edit fun(definition: table): table? Changes a copy, or returns another.
function register.override(id, edit) end

---Listens for an event of the hall.
---@param event EventName
---@param handler fun(player: Player, e: Event)
function register.on(event, handler) end

---Adds a game of states and moves. The host gives it undo, saves, hints, scores and the mouse.
---@param definition Board
function register.board(definition) end

---Adds a game that is one script from start to end.
---@param definition Story
function register.story(definition) end

---@class Option
---@field label string
---@field key? string A word that chooses it.
---@field disabled? boolean Shown, but can't be chosen.

---Talks to the player. On bad input the host asks again.
ui = {}

---Shows text, wrapped to the terminal. `print` does the same.
---@param text string|number
---@param style? Style
function ui.say(text, style) end

---Shows text as it is, unwrapped.
---@param text string
---@param style? Style
function ui.art(text, style) end

---Offers a menu, and gives the index of the option chosen.
---@param text string
---@param options (string|Option)[]
---@param settings? { error?: string } `error` is said after bad input.
---@return integer
function ui.choose(text, options, settings) end

---Asks for a line of text. `validate` returns true, or else false or nil and a reason.
---@param text string
---@param settings? { validate?: fun(answer: string): boolean?, string? }
---@return string
function ui.ask(text, settings) end

---Asks for a yes or a no.
---@param text string
---@param settings? { error?: string } `error` is said after bad input.
---@return boolean
function ui.confirm(text, settings) end

---Waits for Enter. With `strict`, only an empty line will do.
---@param text? string
---@param settings? { strict?: boolean, error?: string }
function ui.pause(text, settings) end

---Clears the screen.
function ui.clear() end

---Holds the display for a moment.
---@param seconds number
function ui.wait(seconds) end

---Plays an effect.
---@param sound "click"|"good"|"bad"|"win"|"lose"|Notes
function ui.sound(sound) end

---Plays music in the background; nil stops it.
---@param notes? Notes
function ui.music(notes) end

---Starts other content from a script.
hall = {}

---Runs an encounter or a puzzle.
---@param id string
---@return { solved: boolean? }
function hall.run(id) end

---Plays a board or a story, and gives its outcome.
---@param game string
---@param settings? { variant?: string, undo?: boolean, hints?: boolean } False withholds undo and restart, or hints.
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

---Reads a file of this pack: YAML, JSON, CSV or TSV (rows keyed by header) as a table, else text.
---@param path string
---@return any
function pack.data(path) end

---Loads "lib.dice" from this pack, "campus:lib.names" from a dependency, or "shelby:canvas".
---@param name string
---@return any
function require(name) end
