//! The definitions of boards and stories, and the fields that halls share with them.

use std::collections::HashSet;

use mlua::{Result, Table, Value};

use super::declaration::{Declaration, phrase};
use super::media;
use crate::model::board::Outcome;
use crate::model::data::Data;
use crate::model::id::{HALL, PackId};
use crate::model::limits;
use crate::model::score::Rank;
use crate::model::text::{clean_line, excerpt, suggestion};
use crate::model::words::say;
use crate::script::args::{self, arg, items, texts, wrong};
use crate::script::plain::to_data;
use crate::script::state::entry::Text;
use crate::script::state::game::{
    Board, Form, GameDef, GameInfo, Instructions, LOBBY_WORDS, Lesson, Page, Variant,
};

pub const LONGEST_VARIANT_TITLE: usize = 200;
/// The fields that a game of any form may have.
pub const SHARED: [&str; 26] = [
    "id",
    "title",
    "rules",
    "browser_rules",
    "touch_rules",
    "intro",
    "tutorial",
    "farewell",
    "music",
    "genre",
    "variants",
    "variants_title",
    "up_next",
    "default_variant",
    "custom",
    "rank",
    "locked",
    "label",
    "preview",
    "preview_scene",
    "pages",
    "banner",
    "color",
    "cover",
    "theme",
    "listed",
];
const BOARD: [&str; 16] = [
    "undo",
    "restart",
    "version",
    "setup",
    "move",
    "moves",
    "view",
    "prompt",
    "outcome",
    "hint",
    "gesture",
    "migrate",
    "finish",
    "describe",
    "undo_at_end",
    "scene",
];

pub fn story(table: &Value, pack: &PackId) -> Result<GameDef> {
    let known = [&SHARED[..], &["run"]].concat();
    let declared = Declaration::new(table, "a story", &known, pack)?;
    Ok(GameDef { form: Form::Story(declared.callback("run")?), info: info(&declared, false)? })
}

pub fn board(table: &Value, pack: &PackId) -> Result<GameDef> {
    let known = [&SHARED[..], &BOARD].concat();
    let declared = Declaration::new(table, "a board", &known, pack)?;
    let board = Board {
        undo: declared.fields.or("undo", true)?,
        undo_at_end: declared.fields.or("undo_at_end", false)?,
        redeal: is_second(&declared, "restart", ["same", "new"])?,
        version: declared.fields.or("version", 1)?,
        setup: declared.callback("setup")?,
        play: declared.callback("move")?,
        moves: declared.optional_callback("moves")?,
        view: declared.callback("view")?,
        scene: declared.optional_callback("scene")?,
        describe: declared.optional_callback("describe")?,
        prompt: declared.optional_callback("prompt")?,
        outcome: declared.callback("outcome")?,
        hint: declared.optional_callback("hint")?,
        gesture: declared.optional_callback("gesture")?,
        finish: declared.optional_callback("finish")?,
        migrate: declared.optional_callback("migrate")?,
    };
    Ok(GameDef { form: Form::Board(Box::new(board)), info: info(&declared, false)? })
}

/// Reads a field that is one of two words, and gives whether it is the second. The first is the
/// default.
fn is_second(declared: &Declaration, name: &str, [first, second]: [&str; 2]) -> Result<bool> {
    match declared.fields.or(name, first.to_owned())? {
        word if word == first || word == second => Ok(word == second),
        word => wrong(format!(
            "`{name}` must be \"{first}\" or \"{second}\", got \"{}\"",
            excerpt(&word, 40)
        )),
    }
}

/// Reads the [`SHARED`] fields. A hall that `inherits` may leave out even its title and rules.
pub fn info(declared: &Declaration, inherits: bool) -> Result<GameInfo> {
    let fields = &declared.fields;
    let required = |name| if inherits { fields.or(name, String::new()) } else { fields.get(name) };
    if declared.id.name() == HALL && !declared.id.is_classic() {
        return wrong("\"hall\" is the host's own game; choose another id");
    }
    let variants = fields.map("variants", variants)?.filter(|variants| !variants.is_empty());
    let variants = variants.unwrap_or_else(|| {
        let title = say!("variant-usual");
        let data = Data::record([("id", "normal".into()), ("title", title.as_str().into())]);
        vec![Variant { id: "normal".into(), title, data }]
    });
    let default_variant = match fields.get::<Option<String>>("default_variant")? {
        None => Some(0),
        Some(id) => match variants.iter().position(|variant| variant.id == id) {
            None if id != "random" => {
                let near =
                    suggestion(&id, variants.iter().map(|v| v.id.as_str()).chain(["random"]));
                return wrong(format!(
                    "`default_variant` names no variant: \"{}\"{near}",
                    excerpt(&id, 40)
                ));
            }
            index => index,
        },
    };
    Ok(GameInfo {
        id: declared.id.clone(),
        language: Default::default(),
        title: excerpt(&required("title")?, 60),
        rules: Instructions {
            usual: required("rules")?,
            browser: fields.get("browser_rules")?,
            touch: fields.get("touch_rules")?,
        },
        intro: fields.get("intro")?,
        tutorial: fields.map("tutorial", |pages| tutorial(declared, pages))?.unwrap_or_default(),
        farewell: fields.get("farewell")?,
        music: fields.map("music", |music| media::music(music, declared.pack))?,
        genre: fields.shortened("genre", 40)?,
        variants,
        variants_title: fields.shortened("variants_title", 40)?,
        default_variant,
        up_next: declared.optional_callback("up_next")?,
        custom: declared.optional_callback("custom")?,
        rank: if is_second(declared, "rank", ["high", "low"])? { Rank::Low } else { Rank::High },
        locked: declared.optional_callback("locked")?,
        label: declared.optional_callback("label")?,
        preview: declared.optional_callback("preview")?,
        preview_scene: declared.optional_callback("preview_scene")?,
        pages: fields.map("pages", |list| pages(declared, list))?.unwrap_or_default(),
        banner: fields.map("banner", |banner| joined(banner, "`banner`"))?,
        color: fields.parse("color")?,
        cover: fields.get("cover")?,
        theme: fields.map("theme", media::theme)?,
        listed: fields.or("listed", true)?,
        is_implied: false,
        is_shadowed: false,
    })
}

/// Text, or a list of lines as one text.
fn joined(value: &Value, what: &str) -> Result<String> {
    if value.is_table() {
        Ok(texts(value, what, limits::VIEW_LINES)?.join("\n"))
    } else {
        arg(value, what)
    }
}

fn fixed_or_computed(declared: &Declaration, value: &Value, what: &str) -> Result<Text> {
    match value {
        Value::Function(function) => Ok(Text::Computed(declared.own(function.clone()))),
        text => joined(text, what).map(Text::Fixed),
    }
}

fn tutorial(declared: &Declaration, list: &Value) -> Result<Vec<Lesson>> {
    let mut room = args::Room::default();
    let lesson = |(index, page): (usize, &Value)| {
        if !page.is_table() {
            let usual = room.take_item(index, page, "`tutorial`")?;
            return Ok(Lesson {
                text: Instructions { usual, ..Default::default() },
                picture: None,
                image: None,
                scene: None,
            });
        }
        let known = ["text", "browser", "touch", "picture", "image", "scene"];
        let fields = args::Fields::new(page, "a page of the tutorial", &known)?;
        let picture = fields.map("picture", |picture| {
            match fixed_or_computed(declared, picture, "`picture`")? {
                Text::Fixed(picture) => room.take(picture).map(Text::Fixed),
                computed => Ok(computed),
            }
        })?;
        let usual = room.take(fields.get("text")?)?;
        let mut other = |name| fields.get::<Option<_>>(name)?.map(|it| room.take(it)).transpose();
        let text = Instructions { usual, browser: other("browser")?, touch: other("touch")? };
        let image = fields.map("image", |image| media::image(image, declared.pack))?;
        let scene = fields.map("scene", |scene| Ok(declared.own(arg(scene, "`scene`")?)))?;
        Ok(Lesson { text, picture, image, scene })
    };
    items(list, "`tutorial`", 100)?.iter().enumerate().map(lesson).collect()
}

fn pages(declared: &Declaration, list: &Value) -> Result<Vec<Page>> {
    let mut pages: Vec<Page> = Vec::new();
    for page in items(list, "`pages`", limits::PAGES)? {
        let fields = args::Fields::new(&page, "a page", &["id", "title", "text"])?;
        let id = phrase(fields.value("id"), "a page's `id`")?.to_lowercase();
        let is_word = id.starts_with(char::is_alphabetic) && !id.contains(char::is_whitespace);
        if !is_word || LOBBY_WORDS.contains(&id.as_str()) || pages.iter().any(|page| page.id == id)
        {
            let id = excerpt(&id, 40);
            return wrong(format!(
                "a page's `id` must be one word that the lobby doesn't use yet, got \"{id}\""
            ));
        }
        let title = excerpt(&phrase(fields.value("title"), "a page's `title`")?, 60);
        let text = fixed_or_computed(declared, fields.value("text"), "a page's `text`")?;
        pages.push(Page { id, title, text });
    }
    Ok(pages)
}

fn variants(list: &Value) -> Result<Vec<Variant>> {
    // Converting the whole list first holds all its variants to one limit.
    to_data(list, "variants")?;
    let variants = items(list, "`variants`", limits::OPTIONS)?;
    let variants: Vec<_> =
        variants.iter().map(|table| variant(table, None)).collect::<Result<_>>()?;
    let mut ids = HashSet::new();
    match variants.iter().find(|variant| !ids.insert(variant.id.to_lowercase())) {
        Some(twin) => wrong(format!("two variants have the id \"{}\"", twin.id)),
        None => Ok(variants),
    }
}

/// Reads a variant. A custom one that gives no id is known by what was `typed`.
pub fn variant(value: &Value, typed: Option<&str>) -> Result<Variant> {
    let table: Table = arg(value, "a variant")?;
    let id = match (table.raw_get("id")?, typed) {
        (Value::Nil, Some(typed)) => typed.to_owned(),
        (id, _) => arg(&id, "a variant's `id`")?,
    };
    let title: Option<String> = arg(&table.raw_get("title")?, "a variant's `title`")?;
    let (id, title) =
        (clean_line(&id), excerpt(title.as_ref().unwrap_or(&id), LONGEST_VARIANT_TITLE));
    let named = Data::record([("id", id.as_str().into()), ("title", title.as_str().into())]);
    Ok(Variant { data: named.overlaid(&to_data(value, "variant")?), id, title })
}

pub fn outcome(value: &Value) -> Result<Outcome> {
    let fields = args::Fields::optional(value, "an outcome", &["won", "score", "par", "text"])?;
    Ok(Outcome {
        won: fields.or("won", false)?,
        score: fields.get("score")?,
        par: fields.get("par")?,
        text: fields.get("text")?,
    })
}
