//! What each pack has registered, while the packs load.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use mlua::{Result, Table};
use rustc_hash::FxHashMap;

use super::callback::Callback;
use super::catalog::Achievement;
use super::entry::{Action, Entry, Item, Lot, Stake, Text};
use super::game::{GameDef, GameInfo};
use super::handler::Handler;
use crate::model::fault::Place;
use crate::model::id::{Id, PackId};
use crate::model::language::Forms;
use crate::model::limits;
use crate::model::media::{Image, MediaFile, Medium};
use crate::model::sound::Sound;
use crate::model::stat::StatDef;
use crate::model::weight::Weight;
use crate::model::wording::Phrase;
use crate::packs::{Origin, Pack};
use crate::script::args::wrong;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Encounter,
    Puzzle,
    Action,
    Item,
    Hall,
    Board,
    Story,
    Stat,
    Achievement,
}

/// Kinds in one namespace can't share an id. An item may be named after its encounter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IdSpace {
    Entries,
    Actions,
    Items,
    Games,
    Stats,
    Achievements,
}

impl IdSpace {
    /// In the order in which an override looks for its target.
    pub const ALL: [Self; 6] =
        [Self::Entries, Self::Actions, Self::Items, Self::Games, Self::Stats, Self::Achievements];
}

impl Kind {
    pub const ALL: [Self; 9] = [
        Self::Encounter,
        Self::Puzzle,
        Self::Action,
        Self::Item,
        Self::Hall,
        Self::Board,
        Self::Story,
        Self::Stat,
        Self::Achievement,
    ];

    pub fn name(self) -> &'static str {
        ["encounter", "puzzle", "action", "item", "hall", "board", "story", "stat", "achievement"]
            [self as usize]
    }

    pub fn id_space(self) -> IdSpace {
        match self {
            Self::Encounter | Self::Puzzle => IdSpace::Entries,
            Self::Action => IdSpace::Actions,
            Self::Item => IdSpace::Items,
            Self::Hall | Self::Board | Self::Story => IdSpace::Games,
            Self::Stat => IdSpace::Stats,
            Self::Achievement => IdSpace::Achievements,
        }
    }
}

/// A hall as its pack declares it. What is left out comes from the hall that it extends.
pub struct HallDraft {
    pub info: GameInfo,
    /// The fields of `info` that were given.
    pub given: Vec<&'static str>,
    pub extends: Option<String>,
    pub exclude: Vec<String>,
    pub first: Option<Id>,
    pub after_a_draw: Option<Id>,
    pub steps: Option<u32>,
    pub puzzle_weight: Option<Weight>,
    pub par: Option<i64>,
    pub step_cost: Rc<[Stake]>,
    pub words: Vec<(Phrase, Forms)>,
    pub score: Option<Callback>,
    pub panel: Option<Callback>,
    pub vet: Option<Callback>,
}

#[derive(Clone)]
pub enum Definition {
    Entry(Rc<Entry>),
    Action(Rc<Action>),
    Item(Rc<Item>),
    Hall(Rc<HallDraft>),
    /// A board or a story.
    Game(Rc<GameDef>),
    /// A stat, and the halls that it joins.
    Stat(Rc<StatDef>, Vec<String>),
    Achievement(Rc<Achievement>),
}

fn sum<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| text.len() + size_of::<String>()).sum()
}

fn fixed(text: &Text) -> Option<&String> {
    if let Text::Fixed(text) = text { Some(text) } else { None }
}

fn pictures<'a>(
    images: impl IntoIterator<Item = &'a Option<Rc<Image>>>,
) -> Vec<(&'a MediaFile, Medium)> {
    images.into_iter().flatten().map(|image| (&image.file, Medium::Picture)).collect()
}

fn lot_footprint(lot: &Lot) -> usize {
    let image = lot.image.iter().flat_map(|image| image.alt.iter().chain([&image.file.path]));
    sum(lot.title.iter().chain([&lot.description]).chain(&lot.tags).chain(image))
}

fn game_footprint(game: &GameInfo) -> usize {
    let tune = game.music.as_ref().and_then(Sound::tune).unwrap_or_default();
    let notes = tune.iter().map(|voice| size_of_val(&*voice.notes));
    let variants = game.variants.iter().map(|v| v.id.len() + v.data.footprint());
    let said = [&game.intro, &game.farewell, &game.banner, &game.cover].into_iter().flatten();
    let pages = game.pages.iter().filter_map(|page| fixed(&page.text));
    let lessons = game.tutorial.iter().flat_map(|lesson| lesson.text.all());
    let pictures = game.tutorial.iter().filter_map(|lesson| fixed(lesson.picture.as_ref()?));
    sum(said.chain(game.rules.all()).chain(lessons).chain(pictures).chain(pages))
        + notes.chain(variants).sum::<usize>()
}

impl Definition {
    /// Roughly the bytes of text and data that this holds outside Lua.
    pub fn footprint(&self) -> usize {
        let own = match self {
            Self::Entry(entry) => {
                let asked = entry.question().map_or(0, |q| {
                    let said = [&q.intro, &q.text, &q.right, &q.wrong].into_iter().flatten();
                    let stakes = q.reward.iter().chain(&*q.penalty).map(|stake| &stake.stat);
                    sum(said.chain(q.answers.texts()).chain(&q.choices).chain(stakes))
                });
                asked + lot_footprint(&entry.lot)
            }
            Self::Action(action) => {
                let stakes =
                    action.effects.iter().flat_map(|table| table.iter()).map(|stake| &stake.stat);
                sum([&action.key, &action.title, &action.say]
                    .into_iter()
                    .flatten()
                    .chain(fixed(&action.label))
                    .chain(stakes))
            }
            Self::Item(item) => {
                lot_footprint(&item.lot) + sum(item.forms.iter().flat_map(|it| it.all()))
            }
            Self::Hall(hall) => {
                game_footprint(&hall.info)
                    + sum(hall.words.iter().flat_map(|(_, forms)| forms.all()).chain(&hall.exclude))
            }
            Self::Achievement(it) => sum([&it.title, &it.description]),
            Self::Game(game) => game_footprint(&game.info),
            Self::Stat(stat, _) => {
                sum(stat.death.iter().chain([&stat.name, &stat.format.0, &stat.format.1]))
            }
        };
        own + self.halls().map_or(0, sum)
    }

    pub fn id(&self) -> &Id {
        match self {
            Self::Entry(entry) => &entry.id,
            Self::Action(action) => &action.id,
            Self::Item(item) => &item.id,
            Self::Hall(hall) => &hall.info.id,
            Self::Game(game) => &game.info.id,
            Self::Stat(stat, _) => &stat.id,
            Self::Achievement(achievement) => &achievement.id,
        }
    }

    /// The pictures and sounds that it names.
    pub fn media(&self) -> Vec<(&MediaFile, Medium)> {
        let game = match self {
            Self::Entry(entry) => return pictures([&entry.lot.image]),
            Self::Item(item) => return pictures([&item.lot.image]),
            Self::Hall(hall) => &hall.info,
            Self::Game(game) => &game.info,
            _ => return Vec::new(),
        };
        let mut media = pictures(game.tutorial.iter().map(|lesson| &lesson.image));
        if let Some(Sound::File(file)) = &game.music {
            media.push((file, Medium::Sound));
        }
        media
    }

    /// The halls that it names, if it is something that a hall holds.
    pub fn halls(&self) -> Option<&[String]> {
        match self {
            Self::Entry(entry) => Some(&entry.halls),
            Self::Action(action) => Some(&action.halls),
            Self::Item(item) => Some(&item.halls),
            Self::Stat(_, halls) => Some(halls),
            Self::Hall(_) | Self::Game(_) | Self::Achievement(_) => None,
        }
    }
}

/// What a name in a dilemma's way has to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A key of a way that is not one of a way's fields, and so must be a stat.
    Field,
    /// A key of an encounter in YAML that is not one of its fields, and so must be a stat.
    EntryField,
    /// A stat or an item.
    Need,
    Item,
    Entry,
    /// An entry of the pack's own, or else a game.
    Played,
    /// An entry whose `seen` a condition reads.
    Counted,
    /// A stat or a flag.
    Value,
    /// A flag that is being set. Setting a flag is what declares it.
    NewFlag,
    /// A name that is set to a number: a stat if there is one, or else a flag.
    NewNumber,
    Flag,
    /// A pack that is given an addition.
    Addressee,
}

/// A name that a library has been given while the packs load, to be checked once they all have.
pub struct Reference {
    pub role: Role,
    pub name: String,
    /// The pack in which a bare name is looked for.
    pub home: PackId,
    pub place: Option<Place>,
}

pub struct Registered {
    pub kind: Kind,
    pub place: Option<Place>,
    /// The table as it was when registered, for overrides to start from.
    pub table: Table,
    pub definition: Definition,
}

/// Extra time for reading one definition. That work counts as no steps, so a pack with many
/// definitions would otherwise meet the time limit.
pub const TIME_TO_DEFINE: Duration = Duration::from_micros(100);

/// What one pack has registered.
pub struct Contribution {
    pub pack: PackId,
    pub is_bundled: bool,
    pub defined: Vec<Registered>,
    /// Each id's place in `defined`.
    pub index: FxHashMap<(IdSpace, Id), usize>,
    pub handlers: Vec<Rc<Handler>>,
    pub item_handlers: usize,
    pub halls: usize,
    /// Each callback's id is that of its target.
    pub overrides: Vec<Callback>,
    pub references: Vec<Reference>,
    /// For each pack that it calls `register.add` on, the scope in which that pack's code runs.
    pub addressees: FxHashMap<PackId, usize>,
    /// What its definitions hold outside Lua.
    pub bytes: usize,
    /// Roughly what it holds inside Lua.
    pub memory: usize,
    /// The scopes that were made while it loaded.
    pub scopes: Range<usize>,
}

impl Contribution {
    /// Those of its references that are full ids, each after this pack's own id.
    pub fn mentions(&self) -> impl Iterator<Item = (PackId, Id)> {
        let full = self.references.iter().filter(|it| it.name.contains(':'));
        full.filter_map(|it| Some((self.pack.clone(), Id::parse(&it.name).ok()?)))
    }

    pub fn new(pack: &Pack) -> Self {
        Self {
            pack: pack.id.clone(),
            is_bundled: pack.origin == Origin::Bundled,
            defined: Vec::new(),
            index: FxHashMap::default(),
            handlers: Vec::new(),
            item_handlers: 0,
            halls: 0,
            overrides: Vec::new(),
            references: Vec::new(),
            addressees: FxHashMap::default(),
            bytes: 0,
            memory: 0,
            scopes: 0..0,
        }
    }

    /// Where `id` was registered, if it was; a place is not always known.
    pub fn place_in(&self, space: IdSpace, id: &Id) -> Option<Option<&Place>> {
        self.index.get(&(space, id.clone())).map(|at| self.defined[*at].place.as_ref())
    }

    pub fn place_of_handler(&self, id: &Id) -> Option<Option<&Place>> {
        let handler = self.handlers.iter().find(|handler| handler.callback.id == *id);
        handler.map(|handler| handler.place.as_ref())
    }

    pub fn count(&self) -> usize {
        self.defined.len() + self.handlers.len() + self.overrides.len() + self.references.len()
    }
}

/// Refuses one pack's definitions if they take too many bytes.
pub fn check_size(bytes: usize) -> Result<()> {
    if bytes <= limits::DEFINITION_BYTES {
        return Ok(());
    }
    let most = limits::size(limits::DEFINITION_BYTES);
    wrong(format!("the definitions are past the limit of {most} for one pack"))
}
