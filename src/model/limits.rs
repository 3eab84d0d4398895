//! Every limit on what a pack or a file may use. `docs/limits.md` lists the same figures.

const KB: usize = 1024;
const MB: usize = 1024 * KB;

/// The newest Lua API that this build offers.
pub const API_VERSION: u32 = 3;

/// One Lua file. Compiling runs outside every budget, so its input must be small.
pub const SOURCE_BYTES: usize = 512 * KB;
/// Functions in one Lua file. The time to compile grows with the square of their number.
pub const FUNCTIONS: usize = 5_000;
/// How deeply operators, fields and calls nest in one expression. The compiler recurses over them.
pub const EXPRESSION_DEPTH: usize = 5_000;
/// A config, a manifest, a content file or a file read by `pack.data`.
pub const FILE_BYTES: usize = 4 * MB;
/// A save, a recording or the scores file.
pub const SAVE_BYTES: usize = 256 * MB;
pub const PACKS: usize = 20_000;
pub const FILES_IN_PACK: usize = 20_000;
/// A zip, or anything downloaded.
pub const ZIP_BYTES: usize = 32 * MB;
/// All the files of a pack that is zipped or installed.
pub const UNPACKED_BYTES: usize = 64 * MB;
/// The path of one file in a pack that is zipped or installed.
pub const PATH_BYTES: usize = 240;
pub const REDIRECTS: u32 = 10;
/// How long a server may say nothing, and how long a download has before its speed counts.
pub const SILENCE_SECONDS: u64 = 15;
/// What a download must bring in a second, on average.
pub const SLOWEST_BYTES: usize = 4 * KB;
pub const DOWNLOAD_SECONDS: u64 = 600;
/// Everything registered, by all packs together.
pub const ENTRIES: usize = 50_000;
/// One pack's handlers, its items' included.
pub const HANDLERS: usize = 1_000;
/// The definitions of one pack. They are copied out of Lua, so the memory limit does not count
/// them.
pub const DEFINITION_BYTES: usize = 16 * MB;
pub const ALL_DEFINITION_BYTES: usize = 32 * MB;
/// The files that one pack has read with `pack.data`, which stay parsed in memory.
pub const PACK_DATA_BYTES: usize = 24 * MB;

/// Tables within tables, in plain data and in YAML or JSON files.
pub const DATA_DEPTH: usize = 40;
/// Values in one pack's storage, one board's state or one data file.
pub const DATA_VALUES: usize = 200_000;
/// Text in one pack's storage, one board's state or one data file.
pub const DATA_BYTES: usize = 4 * MB;
/// The storage of all packs together.
pub const ALL_STORAGE_BYTES: usize = 32 * MB;
/// What one pack keeps in one player's profile. Every save of a run carries a copy.
pub const PROFILE_BYTES: usize = 256 * KB;
pub const ALL_PROFILE_BYTES: usize = 8 * MB;
/// The latest runs of one player whose endings and daily attempts are remembered.
pub const RUNS_REMEMBERED: usize = 10_000;
/// A board's undo history, as [`Data::footprint`](super::data::Data::footprint) counts it.
pub const HISTORY_BYTES: usize = 48 * MB;

/// The boards that one turn has finished, which a save of that turn must hold.
pub const FINISHED_BYTES: usize = 16 * MB;
/// Changes to the stats that a run remembers for its summary.
pub const LEDGER: usize = 100_000;
/// Budgets for migrating all of a board's undo history.
pub const MIGRATION_BUDGETS: usize = 5;

/// One pack's loop turns, calls and returns between two prompts, or while it loads.
pub const WORK: u64 = 10_000_000;
/// What one search may use of [`WORK`], so that a script outlives a search that gives up.
pub const SEARCH_WORK: u64 = 8_000_000;
/// Processor time between two prompts: the backstop for work that `WORK` undercounts. This and the
/// other limits on processor time are stretched on a slow machine.
pub const WATCHDOG_MILLIS: u64 = 800;
/// The time that each counted step may take, if that comes to more than [`WATCHDOG_MILLIS`].
pub const STEP_NANOS: u64 = 250;
/// Fresh budgets in one turn for showing a board in another way, after one way has faulted.
pub const SPARE_BUDGETS: usize = 4;
/// Processor time without one step of Lua, after which the whole program gives up.
pub const UNSTOPPABLE_SECONDS: u64 = 5;
/// Processor time for the games that one test plays.
pub const HARNESS_SECONDS: u64 = 10;
/// A text's length times a pattern's, which bounds how long a match can run without being
/// interrupted.
pub const SEARCH: u64 = 200_000_000;
/// What all scripts may hold after a full collection.
pub const MEMORY_BYTES: usize = 64 * MB;
/// Where the allocator itself refuses, garbage included.
pub const HARD_MEMORY_BYTES: usize = 128 * MB;
/// How far [`HARD_MEMORY_BYTES`] may be raised, so that other scripts can run while memory that one
/// script has hoarded is still held.
pub const LAST_MEMORY_BYTES: usize = 160 * MB;
/// What one pack may still hold when it has loaded.
pub const PACK_MEMORY_BYTES: usize = 40 * MB;
/// Scripts started by scripts: `hall.run`, `hall.play`, `require` and `change` handlers.
pub const SCRIPT_DEPTH: usize = 32;
/// Limits that one pack may break in a run before the whole pack sits the run out.
pub const STRIKES: usize = 3;
/// Faults of any kind that one pack may have in a run before it sits the run out.
pub const FAULTS: usize = 100;

/// Text shown between two prompts.
pub const OUTPUT_BYTES: usize = 256 * KB;
/// Messages, stat changes and sounds between two prompts.
pub const OUTPUT_EVENTS: usize = 5_000;
/// Pauses by `ui.wait` between two prompts, together.
pub const WAIT_SECONDS: f64 = 30.0;
/// The options of one `ui.choose`, or the answers of one puzzle.
pub const OPTIONS: usize = 1_000;
/// What a board's `moves` returns.
pub const MOVES: usize = 20_000;
pub const VIEW_LINES: usize = 1_000;
pub const VIEW_SPANS: usize = 50_000;
pub const SCENE_SHAPES: usize = 4_000;
pub const IMAGE_BYTES: usize = 2 * MB;
pub const SOUND_BYTES: usize = 8 * MB;
/// Entries that follow one another with no prompt.
pub const SILENT_SCENES: usize = 1_000;
/// One condition, or a score, in a content file.
pub const CONDITION_BYTES: usize = 1_000;
/// The lines of a hall's `panel`.
pub const PANEL_LINES: usize = 20;
/// The letters that a page offers as buttons, at a puzzle.
pub const LETTERS: usize = 80;
/// One line typed by the player.
pub const INPUT_BYTES: usize = 4 * KB;
/// The frames of one `ui.art`.
pub const FRAMES: usize = 60;
pub const FRAME_SECONDS: f64 = 0.08;

/// The size of a stat, positive or negative, and the copies of one item.
pub const STAT: i64 = 1_000_000;
/// The halls of all packs together. Each keeps a list of all that it holds.
pub const HALLS: usize = 200;
/// The stats of one hall, which are copied before every script.
pub const STATS: usize = 32;
/// One pack's entries that a run has booked and not yet met.
pub const BOOKINGS: usize = 1_000;
pub const LANDMARKS: usize = 200;
/// One game's lobby pages, one definition's tags, or one handler's `sources`.
pub const PAGES: usize = 32;
/// A pack's `lang/xx.ftl`, and the opening brackets in one of its messages.
pub const CATALOGUE_BYTES: usize = 256 * KB;
pub const MESSAGE_BRACKETS: usize = 50;
/// One of those messages, one of a hall's `words`, a stat's name or format, a title or a tag.
pub const PHRASE_BYTES: usize = 2 * KB;
pub const HALL_STEPS: u32 = 1_000_000;
pub const WEIGHT: f64 = 1e12;

/// A byte count as the docs write it: "512 KB", "4 MB".
pub fn size(bytes: usize) -> String {
    if bytes >= MB { format!("{} MB", bytes / MB) } else { format!("{} KB", bytes / KB) }
}
