//! The fields of a `*.game.yaml` or `*.hall.yaml` file: the type that each is read as, and what the
//! JSON Schema says of it.
//!
//! Whether a value makes sense is for `register` and `shelby:dilemma` to say.

use self::Type::*;

#[derive(Clone, Copy)]
pub enum Type {
    Text,
    OneOf(&'static [&'static str]),
    /// A list of texts, or one alone.
    Texts,
    Number,
    Whole,
    Truth,
    /// A number or a range.
    Amount,
    Color,
    /// An amount by stat.
    Stakes,
    /// A text by name.
    Words,
    /// A text by name, where each text may have plural forms.
    Phrases,
    Needs,
    /// An item, a list of them, or counts by item.
    Items,
    /// A name, a list of them, or values by name.
    Flags,
    /// A file, a tune, or `off`.
    Music,
    Table(&'static Shape),
    /// A list of them, or one alone.
    Tables(&'static Shape),
    TextOr(&'static Shape),
    /// A text, or a list of texts and tables.
    TextsOr(&'static Shape),
    /// Data of the author's own. Each value gets the type that it looks like.
    Any,
}

pub type Fields = &'static [(&'static str, Type, &'static str)];

pub struct Shape {
    /// What messages call a table of this shape.
    pub name: &'static str,
    pub required: &'static [&'static str],
    /// The fields that `register` takes as they are.
    pub plain: &'static [Fields],
    /// The fields that stand for a function.
    pub scripted: &'static [Fields],
    /// Whether any other key names a stat.
    pub has_stats: bool,
}

impl Shape {
    /// Each field's name and type, and whether it is plain.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, Type, bool)> {
        let all = |groups: &'static [Fields], is_plain| {
            groups.iter().copied().flatten().map(move |(name, kind, _)| (*name, *kind, is_plain))
        };
        all(self.plain, true).chain(all(self.scripted, false))
    }

    const fn data(name: &'static str, required: &'static [&str], plain: &'static [Fields]) -> Self {
        Self { name, required, plain, scripted: &[], has_stats: false }
    }

    const fn effect(
        name: &'static str,
        required: &'static [&str],
        scripted: &'static [Fields],
    ) -> Self {
        Self { name, required, plain: &[], scripted, has_stats: true }
    }
}

/// The fields of a way that a stat may be named after. Such a key is the stat if it holds a number
/// or a range.
#[rustfmt::skip]
pub const SHARED_WAY_FIELDS: [&str; 14] = [
    "if", "goto", "set", "unset", "ask", "once", "join", "note", "image", "sound", "music",
    "show_costs", "else", "pause",
];

pub fn may_name_a_stat(field: &str) -> bool {
    SHARED_WAY_FIELDS.contains(&field) || field == "ending"
}

#[rustfmt::skip]
mod fields {
    use super::*;

    pub const ID: Fields = &[
        ("id", Text, "Its name in this pack: letters, digits, _, - and dots."),
    ];
    pub const HALL: Fields = &[("hall", Texts, "The hall or halls that it joins.")];
    pub const DRAWN: Fields = &[
        ("weight", Number, "How often it is drawn, against its rivals. If left out it is 1, or 0 among scenes."),
        ("description", Text, "A line about it, for lists."),
        ("tags", Texts, "Words by which scripts and `needs` find it."),
    ];
    pub static PICTURE: [(&str, Type, &str); 1] = [
        ("image", TextOr(&IMAGE), "A picture: its file, or { file, alt }."),
    ];
    pub const ENTRY: Fields = &[
        ("title", Text, "What lists call it. An ending is announced by this."),
        ("once", Truth, "It is drawn at most once a run."),
    ];
    pub const QUESTION: Fields = &[
        ("intro", Text, "Said before the question."),
        ("question", Text, "What is asked."),
        ("answers", Texts, "What may be typed. Case, spacing and a leading article don't matter."),
        ("answers_language", Text, "The language of its answers, if not the game's, such as fr."),
        ("exact", Truth, "Accents, hyphens and stops count."),
        ("capitals", Truth, "Case counts."),
        ("decimal_comma", Truth, "1,5 is one and a half."),
        ("choices", Texts, "A menu, instead of answers."),
        ("correct", Whole, "The number of the right choice, from 1."),
        ("shuffle", Truth, "Mixes the choices."),
        ("reward", Stakes, "By stat, what a right answer adds."),
        ("penalty", Stakes, "By stat, what a wrong answer adds: negative numbers."),
        ("right", Text, "Said after a right answer."),
        ("wrong", Text, "Said after a wrong answer."),
    ];
    pub const NEEDS: Fields = &[
        ("needs", Needs, "What the player must have: an item, a list, or minimums by stat, item or \"#tag\"."),
    ];
    pub const IF: Fields = &[("if", Text, "A condition, such as: guest and oil < 9")];
    pub static EFFECT: [(&str, Type, &str); 19] = [
        ("say", TextsOr(&LINE), "What is said: a text, or a list of lines."),
        ("gives", Items, "What is gained: an item, a list, or { item: count }."),
        ("spends", Items, "What is needed and given up: an item, a list, or { item: count }."),
        ("set", Flags, "Flags to set: a name, a list, or { name: value }. A stat is set to that number."),
        ("unset", Texts, "Flags to clear."),
        ("ask", Table(&ASK), "Sets a flag to what the player types."),
        ("sound", Text, "A sound's file, or click, good, bad, win or lose."),
        ("music", Music, "A file or a tune to loop from now on, or off."),
        ("steps", Whole, "Steps skipped, or lost if negative."),
        ("kills", Text, "Ends the run, with this epitaph."),
        ("sequel", Text, "An entry that follows 2 to 4 steps on."),
        ("odds", Whole, "The percentage chance of win rather than lose."),
        ("plays", TextOr(&PLAYED), "A puzzle or a game whose result picks win or lose."),
        ("win", Table(&BRANCH), "What happens on a win."),
        ("lose", Table(&BRANCH), "What happens otherwise."),
        ("pause", Text, "Waits for the player, with these words on the button."),
        ("ways", Tables(&WAY), "A menu of things to do."),
        ("goto", TextsOr(&TARGET), "The scene that follows, or a list of which the first that holds is taken."),
        ("data", Any, "Anything, for your own Lua to read."),
    ];
    pub const MENU: Fields = &[
        ("question", Text, "Asked under the ways, instead of \"What do you do?\"."),
    ];
    pub const COSTS: Fields = &[
        ("show_costs", Truth, "Whether menus post effects, and close or mark fatal ways."),
    ];
    pub const OF_A_WAY: Fields = &[
        ("label", Text, "Its line in the menu."),
        ("note", Text, "A second line, under the label."),
        ("once", Truth, "It is hidden once taken."),
    ];
    pub const OF_A_LINE: Fields = &[
        ("else", Text, "Said in its place if its `if` fails, or if it is `once` and has been said."),
        ("once", Truth, "It is said only the first time."),
        ("join", Truth, "It continues the paragraph before it."),
    ];
    pub static NAME: [(&str, Type, &str); 1] = [
        ("name", TextOr(&FORMS), "What the player reads, or its forms: { one, other }."),
    ];
    pub const OF_FORMS: Fields = &[
        ("zero", Text, "For 0, where the language has such a form."),
        ("one", Text, "The singular."),
        ("two", Text, "For 2, where the language has such a form."),
        ("few", Text, "For a few, as in Polish."),
        ("many", Text, "For many, as in Polish."),
        ("other", Text, "For every other count."),
    ];
    pub const OF_AN_ITEM: Fields = &[
        ("kind", OneOf(&["item", "perk", "status"]), "What sort of thing it is."),
        ("lasts", Whole, "The steps or scenes after which it is gone."),
    ];
    pub const OF_AN_ACTION: Fields = &[
        ("label", Text, "Its line in the hall's menu."),
        ("key", Text, "A word that picks it."),
        ("title", Text, "What the summary calls it."),
    ];
    pub const OF_A_STAT: Fields = &[
        ("start", Amount, "A number, or a range such as [2, 4]."),
        ("min", Number, "Its lowest value. 0 if left out."),
        ("max", Number, "Its highest value."),
        ("at_min", Text, "The scene that follows when it falls to its lowest."),
        ("at_max", Text, "The scene that follows when it rises to its highest."),
        ("fatal", Any, "The bound that kills: min, max or false."),
        ("death", Text, "The epitaph."),
        ("decimals", Whole, "0, 1 or 2."),
        ("format", Text, "How it is written, with %s for the number."),
        ("hidden", Truth, "The player never sees it."),
    ];
    pub static OF_A_GAME: [(&str, Type, &str); 27] = [
        ("title", Text, "The game's title."),
        ("genre", Text, "What sort of game it is, in a few words."),
        ("intro", Text, "A few lines for the lobby."),
        ("rules", Text, "How it is played."),
        ("browser_rules", Text, "The rules in a browser."),
        ("touch_rules", Text, "The rules on a touch screen."),
        ("farewell", Text, "Said on leaving."),
        ("cover", Text, "The file of the lobby's picture."),
        ("banner", Text, "A picture in characters, for a terminal's lobby."),
        ("color", Color, "The game's colour."),
        ("theme", Table(&THEME), "Its look in a browser."),
        ("music", Music, "A file or a tune to loop."),
        ("tutorial", TextsOr(&LESSON), "Pages that are shown once."),
        ("pages", Tables(&PAGE), "Things to read in the lobby."),
        ("words", Phrases, "Your own words for what the host says."),
        ("first", Text, "The scene that begins it, if not the first listed."),
        ("after_a_draw", Text, "The scene that comes between one drawn scene and the next."),
        ("steps", Whole, "The length of a walked hall."),
        ("step_cost", Stakes, "By stat, what each step adds."),
        ("puzzle_weight", Number, "The weight of all the puzzles together."),
        ("extends", Text, "A hall whose contents this one starts from."),
        ("exclude", Texts, "Packs or entries to keep out."),
        ("variants", Any, "Its difficulties."),
        ("variants_title", Text, "What the lobby calls its variants."),
        ("default_variant", Text, "The variant that a new game plays."),
        ("rank", OneOf(&["high", "low"]), "Which scores come first."),
        ("par", Whole, "A score to beat."),
    ];
    pub static OF_A_PACK: [(&str, Type, &str); 3] = [
        ("language", Text, "What the host speaks in it, such as es, fr, de or pt."),
        ("author", Texts, "Who made it."),
        ("renamed", Words, "Ids that have changed, as old: new. Saves then carry over."),
    ];
    pub const WORKED_OUT: Fields = &[
        ("score", Text, "The score, such as: oil * 10"),
        ("panel", Texts, "Lines kept in view beside the stats."),
    ];
    pub static SECTIONS: [(&str, Type, &str); 6] = [
        ("stats", Tables(&STAT), "Numbers that go up and down."),
        ("scenes", Tables(&SCENE), "The scenes of a story. In a game file, the first begins it."),
        ("encounters", Tables(&ENCOUNTER), "What a step can bring."),
        ("puzzles", Tables(&PUZZLE), "Questions with right answers."),
        ("items", Tables(&ITEM), "Things to carry, perks and statuses."),
        ("actions", Tables(&ACTION), "More lines for the menu of a walked hall."),
    ];
    pub const OF_A_THEME: Fields = &[
        ("background", Color, "The page."),
        ("paper", Color, "The card that the text is on."),
        ("ink", Color, "The text."),
        ("accent", Color, "The buttons."),
        ("font", OneOf(&["serif", "sans", "mono"]), "The kind of lettering."),
    ];
    pub const OF_A_LESSON: Fields = &[
        ("text", Text, "What the page says."),
        ("browser", Text, "What it says in a browser."),
        ("touch", Text, "What it says on a touch screen."),
        ("picture", Text, "A picture in characters."),
    ];
    pub const OF_A_PAGE: Fields = &[
        ("title", Text, "Its line in the lobby."),
        ("text", Text, "What it says."),
    ];
    pub const OF_AN_IMAGE: Fields = &[
        ("file", Text, "An SVG, PNG, JPEG, WebP or GIF file."),
        ("alt", Text, "The picture in words, for a terminal or a listener."),
    ];
    pub const OF_ASKING: Fields = &[
        ("flag", Text, "The flag that gets the reply."),
        ("question", Text, "What is asked."),
    ];
    pub const OF_A_CHALLENGE: Fields = &[
        ("game", Text, "A board or a story, such as klotski."),
        ("variant", Text, "Its level or difficulty."),
        ("undo", Truth, "Whether moves may be taken back."),
        ("hints", Truth, "Whether hints are given."),
        ("args", Any, "Passed to the game."),
    ];
}
use self::fields::*;
pub use self::fields::{OF_A_PACK, SECTIONS};

pub static HALL_FILE: Shape = Shape::data("the file", &[], &[&SECTIONS, HALL, COSTS]);

pub static GAME_FILE: Shape = Shape {
    scripted: &[WORKED_OUT],
    ..Shape::data("the file", &[], &[&SECTIONS, COSTS, &OF_A_GAME, &OF_A_PACK])
};

pub static ENCOUNTER: Shape = Shape {
    name: "an encounter",
    required: &["id"],
    plain: &[
        ID,
        HALL,
        DRAWN,
        &PICTURE,
        ENTRY,
        &[("ending", OneOf(&["won", "lost"]), "The game ends after it.")],
    ],
    scripted: &[NEEDS, IF, &EFFECT, MENU],
    has_stats: true,
};

pub static SCENE: Shape = Shape { name: "a scene", ..ENCOUNTER };

static PUZZLE: Shape = Shape {
    scripted: &[NEEDS, IF],
    ..Shape::data("a puzzle", &["id", "question"], &[ID, HALL, DRAWN, &PICTURE, ENTRY, QUESTION])
};

static ITEM: Shape = Shape {
    scripted: &[NEEDS, IF, &[("use", Table(&USE), "What using it does. That uses one up.")]],
    ..Shape::data("an item", &["id"], &[ID, HALL, DRAWN, &PICTURE, &NAME, OF_AN_ITEM])
};

static ACTION: Shape = Shape {
    plain: &[ID, HALL, OF_AN_ACTION],
    ..Shape::effect("an action", &["id", "label"], &[NEEDS, IF, &PICTURE, &EFFECT, MENU])
};

static STAT: Shape = Shape::data("a stat", &["id"], &[ID, HALL, &NAME, OF_A_STAT]);
static BRANCH: Shape = Shape::effect("a branch", &[], &[&PICTURE, &EFFECT, MENU]);
static USE: Shape = Shape::effect("`use`", &[], &[NEEDS, &PICTURE, &EFFECT, MENU]);

pub static WAY: Shape =
    Shape::effect("a way", &["label"], &[OF_A_WAY, NEEDS, IF, COSTS, &PICTURE, &EFFECT, MENU]);

pub static LINE: Shape = Shape::effect("a line", &[], &[IF, OF_A_LINE, &PICTURE, &EFFECT, MENU]);

static TARGET: Shape = Shape {
    scripted: &[IF, &[("to", Text, "The scene that follows if the condition holds.")]],
    ..Shape::data("an item of `goto`", &["to"], &[])
};

pub static IMAGE: Shape = Shape::data("an image", &["file"], &[OF_AN_IMAGE]);
pub static FORMS: Shape = Shape::data("a set of forms", &["other"], &[OF_FORMS]);
static ASK: Shape = Shape::data("`ask`", &["flag", "question"], &[OF_ASKING]);
static PLAYED: Shape = Shape::data("`plays`", &["game"], &[OF_A_CHALLENGE]);
static THEME: Shape = Shape::data("`theme`", &[], &[OF_A_THEME]);
static LESSON: Shape = Shape::data("a page of the tutorial", &["text"], &[OF_A_LESSON, &PICTURE]);
static PAGE: Shape = Shape::data("a page", &["id", "title", "text"], &[ID, OF_A_PAGE]);
