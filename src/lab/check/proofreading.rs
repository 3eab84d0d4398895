//! Notes on a writer's slips, in text, flags and pictures, that don't stop a pack from playing.

use std::collections::BTreeSet;

use roxmltree::{Document, ParsingOptions};

use super::findings::{Findings, Kind};
use crate::lab::story::outline::Outline;
use crate::model::condition::{Expression, Name};
use crate::model::media::Medium;
use crate::model::text::{excerpt, fill_names, suggestion};
use crate::model::theme::LEAST_CONTRAST;
use crate::packs::{Pack, Prose};
use crate::script::Catalog;

pub fn search(pack: &Pack, catalog: &Catalog, findings: &mut Findings) {
    let filled = check_prose(pack, catalog, findings);
    check_flags(pack, filled, findings);
    check_pictures(pack, findings);
    for info in
        catalog.games.iter().map(|game| &game.info).filter(|it| it.id.pack() == pack.id.as_str())
    {
        let contrast = info.theme.and_then(|theme| theme.contrast());
        let poor = contrast.filter(|it| *it < LEAST_CONTRAST).map(|contrast| {
            format!(
                "the theme's `ink` is hard to read on its `paper`: their contrast is \
                 {contrast:.1}, and text needs {LEAST_CONTRAST}"
            )
        });
        let cover =
            info.cover.as_ref().and_then(|path| pack.check_media(path, Medium::Picture).err());
        let notes = Vec::from_iter(
            poor.into_iter().chain(cover.map(|why| format!("the cover is left out: {why}"))),
        );
        if !notes.is_empty() {
            findings.add_own(Kind::Look, None, format!("{}: {}", info.title, notes.join("; ")));
        }
    }
}

/// Notes text that YAML has cut, and each `$name` that stands for nothing. Gives the names that
/// count as read: the stats', and all that follow a `$`.
fn check_prose(pack: &Pack, catalog: &Catalog, findings: &mut Findings) -> BTreeSet<String> {
    let halls = catalog.halls().filter(|hall| hall.contributors.contains(&pack.id));
    let stats = halls.flat_map(|hall| {
        (0..hall.stats.defs.len()).map(|stat| hall.stats.name_for(stat, pack.id.as_str()))
    });
    let flags = catalog.flags.get(&pack.id).into_iter().flatten().map(String::as_str);
    let mut named: BTreeSet<_> = stats.clone().map(String::from).collect();
    let known: BTreeSet<_> = stats.chain(flags).chain(["name"]).collect();
    for path in pack.content_files() {
        for Prose { line, text, is_filled, cut_off, is_run_together } in pack.prose(path) {
            let place = pack.place(path, line);
            if let Some(rest) = cut_off {
                let message = format!(
                    "the player won't see \"{}\", since a # begins a comment; if it is part of \
                     the text, put the whole text in quotes",
                    excerpt(&rest, 40)
                );
                findings.add_own(Kind::CutText, Some(&place), message);
            }
            if is_run_together {
                let text = excerpt(&text, 60);
                let message = format!(
                    "this is one answer, comma and all; for several write [{text}], and for one \
                     put it in quotes"
                );
                findings.add_own(Kind::CutText, Some(&place), message);
            }
            fill_names(if is_filled { &text } else { "" }, |name| {
                if !known.contains(name) {
                    let near = suggestion(name, &known);
                    let message =
                        format!("${name} is no stat or flag, so it is shown as it is{near}");
                    findings.add_own(Kind::UnknownName, Some(&place), message);
                }
                named.insert(name.to_owned());
                None
            });
        }
    }
    named
}

/// Notes each flag that is set but never read, which usually means that it is misspelt.
fn check_flags(pack: &Pack, mut read: BTreeSet<String>, findings: &mut Findings) {
    let mut outline = Outline::default();
    outline.add(pack);
    for condition in outline.conditions.iter().filter_map(|it| it.parse::<Expression>().ok()) {
        let plain =
            |name: &Name| if let Name::Plain(name) = name { Some(name.clone()) } else { None };
        read.extend(condition.names().filter_map(plain));
    }
    let scripts: Vec<_> =
        pack.lua_files().into_iter().filter_map(|it| pack.source(it).ok()).collect();
    for (flag, place) in &outline.flags {
        if !read.contains(flag) && !scripts.iter().any(|source| source.contains(flag)) {
            let message = format!(
                "the flag \"{flag}\" is set, but nothing reads it{}",
                suggestion(flag, &read)
            );
            findings.add_own(Kind::Futile, Some(place), message);
        }
    }
}

/// Notes each picture of which a browser would show nothing.
fn check_pictures(pack: &Pack, findings: &mut Findings) {
    for path in pack.media_paths() {
        let flaw = match pack.media(path) {
            Ok(("image/svg+xml", bytes)) => flaw_in_drawing(&bytes),
            Ok((kind, bytes)) if kind.starts_with("image/") => imagesize::blob_size(&bytes)
                .err()
                .map(|_| (1, "the file is damaged, or is not what its name says".into())),
            _ => None,
        };
        if let Some((line, why)) = flaw {
            let message = format!("a browser can't show this picture: {why}");
            findings.add_own(Kind::Look, Some(&pack.place(path, line)), message);
        }
    }
}

/// The line at which an SVG stops being well-formed XML, and why.
fn flaw_in_drawing(bytes: &[u8]) -> Option<(usize, String)> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let why = Document::parse_with_options(str::from_utf8(bytes).ok()?, options).err()?;
    Some((why.pos().row as usize, format!("{why}; in text, write & as &amp; and < as &lt;")))
}
