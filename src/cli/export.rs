//! `shelby export`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::json;

use super::context::Context;
use super::{Flags, Verdict, WrongCall, offer, print, print_json, print_lines, warn};
use crate::fronts::foreseen;
use crate::lab::export::{self, Runtime};
use crate::lab::{Subject, check};
use crate::model::id::{HALL, Id};
use crate::model::limits;
use crate::model::shell::command;
use crate::model::text::{count, list};
use crate::packs::exported::{self, INDEX};
use crate::packs::zipped;
use crate::packs::{self, Origin};
use crate::store::atomic;

/// Write a game as a page that plays in any browser, with no server
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby export klotski\n  shelby export klotski --output klotski.zip\n  shelby export --all --output site --url https://example.org/games/"
)]
pub struct Export {
    /// A game, or its pack's folder [default: the pack that you are in, or else the classic hall]
    game: Option<String>,
    /// Every game, with the landing page
    #[arg(long, conflicts_with_all = ["game", "variant"], requires = "output")]
    all: bool,
    /// Add the studio, under studio/, and play/, which opens its links
    #[arg(long, requires = "all")]
    studio: bool,
    /// Offer only this level or difficulty
    #[arg(long)]
    variant: Option<String>,
    /// NAME.html is one file; NAME.zip or a folder is a site [default: GAME.html]
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Where the site will be, which most chat apps need in order to show its picture
    #[arg(long, value_parser = site_url)]
    url: Option<String>,
    /// Export even if `check` finds errors, or saves from the last export would lose something
    #[arg(long)]
    force: bool,
}

const UNSAFE_IN_URL: &AsciiSet = &CONTROLS.add(b' ');

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Single,
    Zip,
    Folder,
}

fn site_url(typed: &str) -> Result<String, String> {
    let is_whole = typed.starts_with("https://") || typed.starts_with("http://");
    let folder = typed.trim_end_matches(INDEX).trim_end_matches('/');
    let folder = utf8_percent_encode(folder, UNSAFE_IN_URL);
    is_whole.then(|| format!("{folder}/")).ok_or("give a whole address, with its https://".into())
}

fn shape_of(path: &Path) -> Shape {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        _ if path.is_dir() => Shape::Folder,
        Some("html" | "htm") => Shape::Single,
        Some("zip") => Shape::Zip,
        _ => Shape::Folder,
    }
}

impl Export {
    pub fn run(self, flags: &Flags) -> Verdict {
        flags.refuse_those_for_one_player("export")?;
        let usual = if packs::has_manifest(Path::new(".")) { "." } else { HALL };
        let typed = (!self.all).then(|| self.game.as_deref().unwrap_or(usual));
        let flags = &offer::with_pack_at(flags, typed)?;
        let (context, offer) = offer::offer(flags, typed, self.variant.as_deref())?;
        context.warn_of_problems();
        let game = offer.game().and_then(|game| context.engine.game(game).ok());
        let usual =
            || format!("{}.html", offer.game().unwrap_or_default().replace(':', "-")).into();
        let path = self.output.unwrap_or_else(usual);
        let shape = shape_of(&path);
        let for_a_site = [("--url", self.url.is_some()), ("--studio", self.studio)];
        if let Some((flag, _)) = for_a_site.iter().find(|(_, it)| *it && shape == Shape::Single) {
            let fix = "give --output a folder, or a name that ends in .zip";
            return Err(WrongCall(format!("{flag} is for a site; {fix}")).into());
        }
        if shape == Shape::Folder && !path.is_dir() {
            refuse_to_replace(&path)?;
        }
        let runtime = Runtime::find(&context.home)?;
        let variant = offer.variant().map(String::from);
        let mut export = export::Export::new(&context.engine, game, variant);
        examine(flags, &context, &export, self.force)?;
        export.foreseen = foreseen::of_export(&export, &context.search, offer)?;

        let earlier =
            page_at(&if shape == Shape::Folder { path.join(INDEX) } else { path.clone() });
        let is_update = earlier.as_ref().is_some_and(|page| export.shares_saves_with(page));
        if let Some(page) = earlier.as_ref().filter(|_| is_update && !self.force) {
            refuse_if_ids_are_gone(&export.gone_since(export::ids_in(page)))?;
        }
        let site = || {
            let games = export.site(&runtime, self.url.as_deref(), self.studio)?.into_iter();
            let studio = self.studio.then(|| foreseen::studio(&runtime)).transpose()?;
            let games = games.map(|(name, bytes)| (name.to_owned(), bytes));
            anyhow::Ok(Vec::from_iter(games.chain(studio.into_iter().flatten())))
        };
        let files = match shape {
            Shape::Single => vec![(path.clone(), export.single(&runtime)?.into_bytes())],
            Shape::Zip => {
                let files = site()?;
                let files = files.iter().map(|(name, bytes)| (name.clone(), &bytes[..]));
                vec![(path.clone(), zipped::write(files)?)]
            }
            Shape::Folder => site()?.into_iter().map(|(name, it)| (path.join(name), it)).collect(),
        };
        // A file may be replaced if the page that it belongs with is an export's, or the studio's.
        let has_page = |folder: &str| page_at(&path.join(folder).join(INDEX)).is_some();
        let parts = ["studio", "play"].map(|folder| (path.join(folder), has_page(folder)));
        for (file, _) in &files {
            let part = parts.iter().find(|(folder, _)| file.starts_with(folder));
            if !part.map_or(earlier.is_some(), |(_, is_ours)| *is_ours) {
                refuse_to_replace(file)?;
            }
        }
        files.iter().try_for_each(|(path, bytes)| atomic::write(path, bytes))?;
        let bytes: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
        if earlier.is_some() && !is_update {
            warn(
                "this replaces an export of another game, or with another id, author or packs. \
                 Anybody who has played that one starts afresh, unless they bring a backup",
            );
        }
        export.doubts().iter().for_each(warn);
        let packs = Vec::from_iter(export.packs.iter().map(|pack| pack.id.as_str()));
        if flags.json {
            let games = Vec::from_iter(export.games().iter().map(|game| game.name().to_owned()));
            let path = path.display().to_string();
            print_json(&json!({ "path": path, "bytes": bytes, "games": games, "packs": packs }));
            return Ok(true);
        }
        let (place, size) = (std::path::absolute(&path)?, bytes as f64 / 1e6);
        let what = if shape == Shape::Folder { "the folder " } else { "" };
        print(format!("Wrote {what}{} ({size:.1} MB).", place.display()));
        if !packs.is_empty() {
            let packs = list(packs, "and");
            print(format!("It holds {packs}. Whoever has it can read their scripts and answers."));
        }
        if export.games().iter().any(|game| game.is_quiz()) {
            print(
                "It sends you no results: each pupil's stay in their own browser. For a test, use serve.",
            );
        }
        print(advice(shape, self.url.is_some()));
        if self.studio {
            print(
                "The studio is at studio/, once the site is on a host. Its links need play/ too.",
            );
        }
        Ok(true)
    }
}

fn advice(shape: Shape, has_url: bool) -> String {
    let lines = match shape {
        Shape::Single => {
            "To play, open it in a browser. It needs no network, and a friend at a computer can \
             open it too.\nFor a link, which a phone needs, upload it to itch.io as an HTML \
             project, or to any static host.\n--output FOLDER makes a site instead, which has a \
             preview card and installs on a phone."
        }
        Shape::Zip => {
            "For a link, upload it to itch.io as an HTML project, and tick \"This file will be \
             played in the browser\".\nOr unzip it on any static host."
        }
        Shape::Folder => {
            "To play, open its index.html in a browser.\nFor a link, put the folder on any static \
             host, such as GitHub Pages, Netlify or Neocities."
        }
    };
    let card =
        "\nOnce you know its address, export again with --url, so that chat apps show its picture.";
    format!("{lines}{}", if shape == Shape::Folder && !has_url { card } else { "" })
}

/// Runs `check` on the packs that are not bundled. With `--json`, only a refusal is reported.
fn examine(flags: &Flags, context: &Context, export: &export::Export, force: bool) -> Result<()> {
    let own = export.packs.iter().filter(|pack| pack.origin != Origin::Bundled);
    let mut ids: Vec<_> = own.map(|pack| pack.id.clone()).collect();
    // A pack that doesn't load may be one that adds to the hall, unless that is a sheet's own.
    if export.games().iter().any(|game| game.is_hall() && !game.info.is_implied) {
        ids.extend(context.engine.left_out().into_iter().map(|fault| fault.pack));
    }
    let mut all = Vec::new();
    for subject in Subject::installed(&flags.everywhere(&context.home), Some(&ids))? {
        let checked = check::check(&subject);
        if !flags.json {
            print_lines(flags, &check::report::text(&checked));
        }
        all.push(checked);
    }
    let errors: usize = all.iter().map(check::Checked::errors).sum();
    if errors == 0 || force {
        return Ok(());
    } else if flags.json {
        print_json(&check::report::json(&all));
    }
    let disable = command(["mods".into(), "disable".into(), "ID".into()]);
    bail!(
        "nothing is exported, since check has found {}. Mend the pack, leave it out with {disable}, \
         or add --force",
        count(errors, "error")
    )
}

/// The page of an export, if the file at `path` is one, or is a zip with one.
fn page_at(path: &Path) -> Option<String> {
    let mut bytes = fs::read(path).ok()?;
    if zipped::is_zip_data(&bytes) {
        let (_, page) = zipped::entries(bytes).ok()?.into_iter().find(|(name, _)| name == INDEX)?;
        bytes = page.read(limits::UNPACKED_BYTES).ok()?;
    }
    exported::is_page(&bytes).then(|| String::from_utf8_lossy(&bytes).into_owned())
}

/// Refuses to replace an export whose saves may hold ids that are `gone` from the game. That export
/// is the only record of them.
fn refuse_if_ids_are_gone(gone: &[(&str, Id)]) -> Result<()> {
    let Some((_, first)) = gone.first() else { return Ok(()) };
    bail!(
        "nothing is exported yet, since the last export had {}, which the game no longer has. A friend's \
         game in progress could lose an item, forget a choice, go back a little, or not open.\n\
         List whatever has a new id at the top of the game file, as in `renamed: {{ {}: new_id }}`. \
         For a scene that you have cut, list the one to go on from.\n\
         If the rest is gone for good, or nobody is playing, add --force",
        list(gone.iter().map(|(kind, id)| format!("the {kind} \"{}\"", id.name())), "and"),
        first.name()
    )
}

fn refuse_to_replace(path: &Path) -> Result<()> {
    let shown = path.display();
    ensure!(!path.exists(), "{shown} is there already, and is no export; choose another --output");
    Ok(())
}
