//! The engine of the studio, and of a link. It reads a pack from its source, and has the tools.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::FILE;
use super::player::{self, Player};
use crate::app::view::Reply;
use crate::app::{Offer, Request};
use crate::fronts::foreseen;
use crate::lab::export::{Export, Runtime};
use crate::lab::simulate::Asked;
use crate::lab::studio::{NewFiles, Project};
use crate::model::event::Event;
use crate::model::id::Id;
use crate::model::language::Language;
use crate::packs;
use crate::store::installed::checksum;

/// The page puts the project's files in a folder below this one.
const PROJECTS: &str = "/project";
/// The page takes the files that a call has made from here.
const MADE: &str = "/made";
/// How many times a simulation tells how far it has got.
const REPORTS: u64 = 100;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Call {
    /// The file is the bundle of all that ships with Shelby.
    Load,
    /// Makes the files of a new project.
    Scaffold { title: String, template: String },
    /// Makes a project's files of the file that goes with the call.
    Unpack { name: String, may_be_data: bool, tab: Option<String> },
    /// Reads the project, and if it loads, plays on with it.
    Edit { folder: String },
    /// A page's request, whose reply comes with any faults.
    Try { request: Box<Request> },
    /// A request to start a game, which begins at `scene`.
    StartAt { request: Box<Request>, seed: Option<u64>, scene: Option<Id> },
    /// One line of a walkthrough.
    Follow { line: String },
    Use {
        folder: String,
        #[serde(flatten)]
        tool: Tool,
    },
    #[serde(untagged)]
    Player(player::Call),
}

#[derive(Deserialize)]
#[serde(tag = "tool", rename_all = "camelCase")]
enum Tool {
    Check,
    Test,
    Map {
        game: String,
    },
    Balance(Asked),
    /// The ids that a save may hold, and those of the `earlier` sharing that are gone. It also
    /// makes the sheets for a link.
    Share {
        game: String,
        earlier: String,
    },
    /// The file is the runtime, and the reply's file is the page.
    Export {
        game: String,
        variant: Option<String>,
    },
}

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
}

/// Answers the call that is waiting.
pub fn answer() {
    super::exchange(|call| PLAYER.with_borrow_mut(|player| answer_call(player, call)));
}

fn answer_call(player: &mut Option<Player>, call: Call) -> Result<String> {
    let in_play = |player| Option::as_mut(player).context("the game has not loaded");
    let reply = match call {
        Call::Load => {
            packs::learn_to_read_sheets();
            super::adopt_bundle()?;
            json!({})
        }
        Call::Scaffold { title, template } => hand_over(NewFiles::scaffold(&title, &template))?,
        Call::Unpack { name, may_be_data, tab } => {
            let bytes = fs::read(FILE)?;
            let sum = checksum(&bytes);
            let mut reply =
                hand_over(NewFiles::unpack(&name, bytes, may_be_data, tab.as_deref())?)?;
            reply["checksum"] = sum.into();
            reply
        }
        Call::Edit { folder } => {
            let project = read(&folder)?;
            return Ok(project.with_relative_paths(&edit(player, &project)?.to_string()));
        }
        Call::Try { request } => with_faults(in_play(player)?.app.send(*request)),
        Call::StartAt { request, seed, scene } => {
            with_faults(in_play(player)?.app.inner().start_at(&request, seed, scene))
        }
        Call::Follow { line } => with_faults(in_play(player)?.app.inner().follow(line)),
        Call::Use { folder, tool } => {
            let project = read(&folder)?;
            return Ok(project.with_relative_paths(&use_tool(&project, tool)?.to_string()));
        }
        Call::Player(player::Call::Reopen) if player.is_none() => json!({}),
        Call::Player(call) => return in_play(player)?.answer(call),
    };
    Ok(reply.to_string())
}

/// Reads a project. Its folder becomes the current one, since the tools name files from there.
fn read(folder: &str) -> Result<Project> {
    let folder = Path::new(PROJECTS).join(folder);
    fs::create_dir_all(&folder)?;
    env::set_current_dir(&folder)?;
    Language::default().during(|| Project::read(&folder))
}

/// Puts the files out, and gives the reply that describes them.
fn hand_over(new: NewFiles) -> Result<Value> {
    put_out(&new.files).map(|()| json!(new))
}

/// Writes `files` where the page collects them.
fn put_out(files: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    for (path, bytes) in files {
        let path = Path::new(MADE).join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

fn faults(events: &[Event]) -> Vec<String> {
    let words = |event: &Event| match event {
        Event::Fault(fault) => Some(fault.to_string()),
        _ => None,
    };
    events.iter().filter_map(words).collect()
}

fn with_faults(reply: Reply) -> Value {
    json!({ "reply": reply.to_json(), "faults": faults(&reply.events) })
}

fn edit(player: &mut Option<Player>, project: &Project) -> Result<Value> {
    let (mut reply, games) = (project.outline(), project.games());
    if games.is_empty() {
        return Ok(reply);
    }
    let only = games.first().filter(|_| games.len() == 1).map(|game| game.name());
    let engine = project.engine.clone();
    let offer = Offer::new(&engine, only, None).map_err(Error::msg)?;
    match player {
        Some(player) => {
            let moved = player.app.inner().take_edit(engine.clone(), offer.clone());
            reply["faults"] = json!(faults(&moved.events));
            reply["moved"] = moved.to_json();
            (player.engine, player.offer) = (engine, offer);
        }
        None => *player = Some(Player::new(engine, offer, project.search.clone())?),
    }
    Ok(reply)
}

fn use_tool(project: &Project, tool: Tool) -> Result<Value> {
    let export = |game: &str, variant: Option<&str>| {
        let game = project.engine.game(game).map_err(Error::msg)?;
        anyhow::Ok(Export::new(&project.engine, Some(game), variant.map(String::from)))
    };
    match tool {
        Tool::Check => project.check(),
        Tool::Test => project.test(),
        Tool::Map { game } => project.map(&game),
        Tool::Balance(asked) => {
            let done = Cell::new(0_u64);
            // No pack's id has a slash, so the page can tell these lines from those of the pulse.
            project.balance(&asked, &|more, all| {
                done.update(|done| done + more);
                if done.get().is_multiple_of(all.div_ceil(REPORTS)) {
                    println!("{}/{all}", done.get());
                }
            })
        }
        Tool::Share { game, earlier } => {
            put_out(&project.sheets_for_link())?;
            let export = export(&game, None)?;
            let gone = export.gone_since(&earlier).into_iter();
            let gone = Vec::from_iter(gone.map(|(kind, id)| json!([kind, id.name()])));
            Ok(json!({ "ids": export.saved_ids(), "gone": gone }))
        }
        Tool::Export { game, variant } => {
            let offer = Offer::new(&project.engine, Some(&game), variant.as_deref());
            let offer = offer.map_err(Error::msg)?;
            let mut export = export(&game, offer.variant())?;
            export.foreseen = foreseen::of_export(&export, &project.search, offer)?;
            fs::write(FILE, export.single(&Runtime::unzip(fs::read(FILE)?)?)?)?;
            Ok(json!({}))
        }
    }
}
