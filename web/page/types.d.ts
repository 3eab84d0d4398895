// Generated from the Rust types. To bring it up to date: SHELBY_UPDATE=1 cargo test --lib page_types

export type Achievements = { 
/**
 * All but the hidden ones that are still to be earned.
 */
shown: Array<Medal>, earned: number, total: number, };

export type Art = { 
/**
 * Shown first, one after another.
 */
frames: Array<string>, narrow?: string, alt?: string, text: string, 
/**
 * What a click here is a click on.
 */
target?: string, fg?: Color, bg?: Color, bold?: boolean, 
/**
 * Typed out letter by letter.
 */
slow?: boolean, };

export type Ask = { "ask": "name" } | { "ask": "games" } | { "ask": "game", game: string, variant?: string, } | { "ask": "lobby", game: string, 
/**
 * What a new game would play, if not the usual variant.
 */
variant?: string, } | { "ask": "variants", game: string, } | { "ask": "scores", game: string, 
/**
 * Whose top ten to choose: this variant's, or else this table, or else the usual one.
 */
variant?: string, table?: string, } | { "ask": "achievements", game: string, } | { "ask": "endings", game: string, } | { "ask": "page", game: string, page: string, } | { "ask": "tutorial", game: string, } | { "ask": "saves", game?: string, } | { "ask": "delete", save: string, 
/**
 * The run that the save must still hold, since an autosave's name is used again.
 */
run?: string, game?: string, } | { "ask": "start", game: string, variant?: string, } | { "ask": "load", save: string, 
/**
 * As for `Delete`.
 */
run?: string, } | { "ask": "show", game: string, } | { "ask": "play", game: string, turn: string, } & ({ "line": string } | { "gesture": Gesture }) | { "ask": "save", game: string, opening: number, save: string, };

export type Board = { title: string, 
/**
 * Tells apart the boards that follow one another in one turn of a hall or a story.
 */
number: number, seconds: number, takesGestures: boolean, 
/**
 * The commands for undoing and for help that it has, whether or not they apply now.
 */
aids: Array<Command>, 
/**
 * The rest is for a page, which gets either `lines` or `scene`.
 */
lines?: Array<Array<Span>>, scene?: Scene, 
/**
 * The whole position in words.
 */
description: string, 
/**
 * What the last move changed.
 */
change?: string, moves: number, };

export type Button = "left" | "right";

/**
 * A game, as a list of games shows it.
 */
export type Card = { name: string, title: string, 
/**
 * A page gets its key among [`Words`](super::Words).
 */
language: string, form: Form, 
/**
 * What sort of game it is, if it says.
 */
genre?: string, intro?: string, banner?: string, 
/**
 * The URL of its picture.
 */
cover?: string, color?: Color, theme?: Theme, farewell: string, 
/**
 * What it calls its variants, if it says.
 */
variantsTitle?: string, 
/**
 * What a hall calls giving up, if it says.
 */
quit?: string, 
/**
 * The id of the variant that is on offer, if no other is.
 */
onlyVariant?: string, hasTopTen: boolean, hasEndings: boolean, };

export type Choice = { 
/**
 * What to type: a number or a letter, `y` or `n`, or a board's move.
 */
input: string, label: string, 
/**
 * A second line, under the label.
 */
note?: string, disabled: boolean, 
/**
 * It is the Quit of a hall's menu, which a page has among its commands.
 */
quits?: boolean, };

/**
 * What the teacher's page shows.
 */
export type ClassView = { quizzes: Array<ServedQuiz>, quiz: ServedQuiz, 
/**
 * Where pupils can join, and the QR code of the first.
 */
addresses: Array<string>, qr: Array<Array<boolean>> | null, only: Only, 
/**
 * Those that any attempt has.
 */
variants: Array<string>, days: Array<string>, rows: Array<ResultRow>, questions: Array<ResultOfQuestion>, problems: Array<string>, };

export type Color = string;

export type Command = "/undo" | "/redo" | "/restart" | "/hint" | "/next" | "/save" | "/rules" | "/quit" | "/finish";

/**
 * One stat, at the start and after each step.
 */
export type Course = { name: string, values: Array<number>, first: string, last: string, };

/**
 * Something to put to the player, over the view. The app does not wait for the answer, which
 * comes as a whole request or not at all.
 */
export type Dialog = { "kind": "question", text: string, then: Ask, } | { "kind": "saveName" } | { "kind": "saves", saves: Array<SavedGame>, } | { "kind": "settings" };

/**
 * The edge of the window at which a shape stays while the scene scrolls.
 */
export type Edge = "top" | "left";

export type Endings = { 
/**
 * Their titles.
 */
found: Array<string>, total: number, };

export type Font = "serif" | "sans" | "mono";

export type Form = "hall" | "scenes" | "quiz" | "board" | "story";

export type Gesture = { "click": { button: Button, target: string, } } | { "drag": { from: string, to?: string, 
/**
 * How far right and down it went, in a scene's units.
 */
by?: [number, number], } } | { "key": string };

/**
 * Notes to play, or the URL of a recording.
 */
export type Heard = Array<Voice> | string;

export type Held = { name: string, kind: ItemKind, description: string, image?: Image, };

export type Image = { url: string, alt?: string, };

/**
 * What the player did at a game's prompt.
 */
export type Input = { "line": string } | { "gesture": Gesture };

/**
 * Perks and statuses are shown with the stats.
 */
export type ItemKind = "item" | "perk" | "status";

export type Kind = "hall" | "choose" | "ask" | "confirm" | "pause" | "board";

export type Landmark = { position: number, glyph: string, };

export type Lesson = { text: string, picture: Array<Array<Span>>, 
/**
 * A browser shows either of these in place of `picture`.
 */
image?: Image, scene?: Scene, };

export type Lobby = { card: Card, rules: string, music?: Heard, 
/**
 * For a page, the names that have a save or a profile in its browser.
 */
players: Array<string>, commands: Array<LobbyCommand>, };

export type LobbyCommand = { "command": "next", id: string, title: string, } | { "command": "new" } | { "command": "scores" } | { "command": "invited", game: string, line: string, } | { "command": "continue", save: SavedGame, } | { "command": "arcade" } | { "command": "variants" } | { "command": "page", id: string, title: string, } | { "command": "achievements", earned: number, total: number, } | { "command": "endings", found: number, total: number, } | { "command": "saves", count: number, } | { "command": "rules" } | { "command": "tutorial" } | { "command": "settings" } | { "command": "reload" };

export type Medal = { title: string, description: string, earned: boolean, };

export type Messages = { 
/**
 * These two are for HTML.
 */
lang: string, dir: string, 
/**
 * Each by its id, with `{$name}` for an argument.
 */
messages: { [key in string]: string }, };

/**
 * What a page lacks of the transcript.
 */
export type News = { 
/**
 * Entries with an id below this are no longer kept.
 */
first: number, entries: Array<Numbered>, 
/**
 * What to loop from now on, if that has changed. No voices is silence.
 */
music?: Heard, };

export type NextVariant = { id: string, title: string, };

/**
 * A page gets it as a pair.
 */
export type Note = [number | null, number];

export type Numbered = { id: number, } & ({ "kind": "text" } & Span | { "kind": "art" } & Art | { "kind": "image" } & Image | { "kind": "scene", scene: Scene, alt?: string, } | { "kind": "notice", tone: Tone, text: string, } | { "kind": "change", text: string, good?: boolean, } | { "kind": "award", title: string, description: string, } | { "kind": "answer", question: string, text: string, } | { "kind": "refusal", text: string, } | { "kind": "summary", courses: Array<Course>, remarks: Array<string>, } | { "kind": "clear" } | { "kind": "wait", seconds: number, } | { "kind": "sound", tune: Heard, } | { "kind": "mark" });

/**
 * Which attempts are wanted.
 */
export type Only = { variant: string | null, 
/**
 * As `2030-01-31`.
 */
day: string | null, };

export type Over = { won: boolean, 
/**
 * The player gave up or left.
 */
quit: boolean, 
/**
 * A script has faulted where the game could not go on.
 */
faulted: boolean, 
/**
 * Such as "You win", in a hall's own words; or the title of an ending.
 */
verdict: string, score?: number, 
/**
 * The score as a sentence.
 */
scored?: string, ranked: boolean, 
/**
 * The variant that starts this game again.
 */
again?: string, 
/**
 * It was a test, which can't be started again.
 */
isOnlyAttempt: boolean, 
/**
 * The variant after the one that was won, if it is open.
 */
next?: NextVariant, };

export type Place = { name: string, score: number, date: string, wentBack: boolean, };

/**
 * It has a `prompt`, or it is `over`, or it waits at a dead end for one of its `commands`.
 */
export type Play = { game: string, player: string, 
/**
 * Changes whenever a game is started or loaded in this one's place.
 */
opening: number, 
/**
 * What a move must name. It is the same in any process.
 */
turn: string, 
/**
 * The top ten that it ranks in.
 */
variant: string, variantTitle: string, prompt?: Prompt, 
/**
 * The commands that apply now. Each is sent as a line.
 */
commands: Array<Command>, 
/**
 * While a board is in play, in a hall too, and in the turn in which one ends.
 */
board?: Board, over?: Over, 
/**
 * Nothing was played: the move was for another turn, or the game to load was open already.
 */
stale: boolean, 
/**
 * The game could not be written to disk.
 */
unsaved: boolean, 
/**
 * The input was a key that the board has no use for.
 */
unheeded: boolean, 
/**
 * For a page, in a hall.
 */
status?: Status, 
/**
 * For a page.
 */
transcript: News, };

/**
 * A page is sent only what it draws. The rest would give answers away.
 */
export type Prompt = { kind: Kind, text: string, options: Array<Choice>, 
/**
 * The words on a pause's button.
 */
label?: string, 
/**
 * Those to offer as buttons, beside the box for a typed answer.
 */
letters?: string, };

export type Reply = { dialog?: Dialog, } & ({ "view": "refused", why: string, } | { "view": "name", name: string, } | { "view": "games", games: Array<Card>, 
/**
 * Only a visitor gets these.
 */
words?: Words, } | { "view": "game" } & Card | { "view": "lobby" } & Lobby | { "view": "variants" } & Variants | { "view": "scores" } & Scores | { "view": "achievements" } & Achievements | { "view": "endings" } & Endings | { "view": "page", title: string, lines: Array<Array<Span>>, } | { "view": "tutorial", lessons: Array<Lesson>, } | { "view": "saves", saves: Array<SavedGame>, } | { "view": "play" } & Play | { "view": "away" });

/**
 * A page sends this as JSON, and so can't give the parts that are marked `skip`.
 */
export type Request = { 
/**
 * The player's name, once they have given one.
 */
name?: string, 
/**
 * The key of the language that the page is in. A request about a game is answered in that game's.
 */
language?: string, 
/**
 * The player has been asked the question that this request raises, and has said yes.
 */
sure?: boolean, 
/**
 * Text that no other request has, so that this one is carried out once if it comes twice.
 */
id?: string, 
/**
 * The id of the last entry of the transcript that the page has.
 */
seen?: number, 
/**
 * The space that a board or a picture has.
 */
screen: { columns: number, rows: number, pixels: number[], touch: boolean }, } & ({ "ask": "name" } | { "ask": "games" } | { "ask": "game", game: string, variant?: string, } | { "ask": "lobby", game: string, 
/**
 * What a new game would play, if not the usual variant.
 */
variant?: string, } | { "ask": "variants", game: string, } | { "ask": "scores", game: string, 
/**
 * Whose top ten to choose: this variant's, or else this table, or else the usual one.
 */
variant?: string, table?: string, } | { "ask": "achievements", game: string, } | { "ask": "endings", game: string, } | { "ask": "page", game: string, page: string, } | { "ask": "tutorial", game: string, } | { "ask": "saves", game?: string, } | { "ask": "delete", save: string, 
/**
 * The run that the save must still hold, since an autosave's name is used again.
 */
run?: string, game?: string, } | { "ask": "start", game: string, variant?: string, } | { "ask": "load", save: string, 
/**
 * As for `Delete`.
 */
run?: string, } | { "ask": "show", game: string, } | { "ask": "play", game: string, turn: string, } & ({ "line": string } | { "gesture": Gesture }) | { "ask": "save", game: string, opening: number, save: string, });

export type ResultOfQuestion = { question: string, asked: number, right: number, 
/**
 * From 0 to 1.
 */
share: number, 
/**
 * The commonest wrong answers, the commonest first.
 */
wrong: Array<WrongAnswer>, };

export type ResultRow = { 
/**
 * In a second browser, "Ada" is "Ada (2)".
 */
name: string, 
/**
 * Counts that pupil's attempts, from 1.
 */
attempt: number, variant: string, 
/**
 * When it was begun, in local time.
 */
date: string, finished: boolean, right: number, asked: number, total: number, };

export type SavedGame = { name: string, 
/**
 * It is an autosave, so loading it continues it.
 */
unfinished: boolean, run: string, player: string, game: string, variant: string, variantTitle: string, progress: string, 
/**
 * When it was written, in seconds since 1970.
 */
time: number, };

export type Scene = { width: number, height: number, fill?: Color, 
/**
 * Drawn in order.
 */
shapes: Array<Shape>, 
/**
 * Each a name and a figure, shown beside the moves and the time.
 */
counts?: Array<[string, string]>, 
/**
 * Shown while the game has nothing else to say.
 */
tip?: string, 
/**
 * What a right click does. It names a switch that makes every click a right one.
 */
right_click?: string, 
/**
 * The second click of a double click is dropped.
 */
single_clicks?: boolean, };

export type Scores = { tables: Array<TopTen>, 
/**
 * The table that was asked for, which may have no scores yet.
 */
chosen?: string, };

export type ServedQuiz = { name: string, title: string, language: string, onlyVariant: string | null, };

export type Shape = { x: number, y: number, width: number, height: number, 
/**
 * A shape slides into place from where the shape with the same key was in the last scene.
 */
key?: string, fill?: Color, radius?: number, image?: string, text?: string, 
/**
 * The colour of `text`. `size` is also the text's.
 */
color?: Color, size?: number, target?: string, drag?: boolean, 
/**
 * The lines along which it can be dragged. Each has two ends, as distances from where it is.
 */
track?: Array<[number, number, number, number]>, pin?: Edge, label?: string, };

/**
 * A stretch of one line in one style.
 */
export type Span = { text: string, 
/**
 * What a click here is a click on.
 */
target?: string, fg?: Color, bg?: Color, bold?: boolean, 
/**
 * Typed out letter by letter.
 */
slow?: boolean, };

export type Stat = { name: string, text: string, danger: boolean, 
/**
 * If its `max` is fatal or leads to an entry, how far up it is, from 0 to 1.
 */
share?: number, 
/**
 * That `max`.
 */
max?: string, };

/**
 * Where the player stands in a hall, in that hall's words.
 */
export type Status = { stats: Array<Stat>, position: number, steps: number, distance: string, 
/**
 * What stands for the player on the map.
 */
marker: string, goal: string, landmarks: Array<Landmark>, 
/**
 * The labelled landmarks still to come, nearest first: a glyph, and how far off it is.
 */
ahead: Array<[string, string]>, items: Array<Held>, 
/**
 * The hall's own lines.
 */
panel: Array<string>, 
/**
 * Among scenes, the latest picture.
 */
picture?: Image, };

/**
 * The page chooses whatever is left out so that it goes with the rest.
 */
export type Theme = { background?: Color, 
/**
 * The card that the text is on.
 */
paper?: Color, ink?: Color, 
/**
 * The buttons.
 */
accent?: Color, font?: Font, };

export type Tone = "plain" | "heading" | "step" | "banner" | "page" | "good" | "bad" | "warning";

export type TopTen = { table: string, title: string, places: Array<Place>, };

export type Variant = { id: string, title: string, 
/**
 * Why it can't be started yet.
 */
locked?: string, best?: number, preview: Array<Array<Span>>, 
/**
 * A browser may get this in place of `preview`.
 */
scene?: Scene, };

export type Variants = { variants: Array<Variant>, 
/**
 * Whether the player may describe one of their own.
 */
takesCustom: boolean, };

export type Voice = { 
/**
 * Beats a minute.
 */
tempo: number, wave: Wave, 
/**
 * From 0 to 1, against the other voices.
 */
volume: number, notes: Array<Note>, };

export type Wave = "square" | "sine" | "triangle" | "saw" | "noise";

export type Words = { 
/**
 * The key of the language outside any game: that of the games, if they agree.
 */
usual: string, languages: { [key in string]: Messages }, };

export type WrongAnswer = { given: string, count: number, };
