//! `mods pack`, `install`, `update` and `remove`, and zips as packs.

mod dropped_in;
mod installing;
mod legacy_names;
mod over_http;
mod packing;
mod proxies;
mod removing;
mod server;
mod unsafe_zips;
mod updating;

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::sandpit::{Ran, Sandpit};

type Zipper = ZipWriter<Cursor<Vec<u8>>>;

fn zip_with(fill: impl FnOnce(&mut Zipper)) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    fill(&mut zip);
    zip.finish().unwrap().into_inner()
}

fn add(zip: &mut Zipper, name: &str, text: &str) {
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(text.as_bytes()).unwrap();
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    zip_with(|zip| files.iter().for_each(|(name, text)| add(zip, name, text)))
}

fn greeting(text: &str) -> String {
    format!("register.on('start', function() ui.say('{text}') end)")
}

/// The pack `id`, which says "This is ID VERSION." at the start. `more` goes in its manifest.
fn release(id: &str, version: &str, more: &str) -> Vec<u8> {
    let manifest = format!("id: {id}\nversion: {version}\n{more}");
    zip(&[("pack.yaml", &manifest), ("init.lua", &greeting(&format!("This is {id} {version}.")))])
}

/// A sandpit in which version 1.0.0 of `cave` has been installed from `work/cave.zip`.
fn with_cave() -> Sandpit {
    let sandpit = Sandpit::new();
    install(&sandpit, "cave.zip", release("cave", "1.0.0", "")).exits(0);
    sandpit
}

#[track_caller]
fn mods(sandpit: &Sandpit, args: &[&str]) -> Ran {
    sandpit.run(&[&["mods"], args].concat(), "")
}

#[track_caller]
fn install(sandpit: &Sandpit, name: &str, bytes: impl AsRef<[u8]>) -> Ran {
    mods(sandpit.write(&format!("work/{name}"), bytes), &["install", name])
}

#[track_caller]
fn play(sandpit: &Sandpit, packs: &str) -> Ran {
    sandpit.run(&["play", "--name", "Ann", "--mods", packs], "").exits(0)
}

/// Asserts that the command fails with `why`, and changes no file in the sandpit.
#[track_caller]
fn refused(sandpit: &Sandpit, args: &[&str], why: &str) -> Ran {
    let files = || -> BTreeMap<_, _> {
        let all = walkdir::WalkDir::new(sandpit.path("")).into_iter().flatten();
        let kept =
            all.filter(|entry| !["mods", ".mods.lock"].iter().any(|it| entry.file_name() == *it));
        kept.map(|entry| (entry.path().to_owned(), std::fs::read(entry.path()).ok())).collect()
    };
    let before = files();
    let ran = mods(sandpit, args).exits(1).complains(why);
    let after = files();
    assert!(after == before, "{:#?} became {:#?}", before.keys(), after.keys());
    ran
}
