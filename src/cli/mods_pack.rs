//! `shelby mods pack`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::json;

use super::output::spare_other_file;
use super::{Flags, WrongCall, print, print_json, print_lines, warn};
use crate::lab::{Subject, check, test};
use crate::model::id::PackId;
use crate::model::shell::command;
use crate::model::text::{count, list};
use crate::packs::{self, Parcel, Target};
use crate::store::atomic;
use crate::store::installed::checksum;

/// Check and test a pack, then write it as ID-VERSION.zip
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby mods pack night_shift\n  shelby mods pack . --output ../site"
)]
pub struct Pack {
    /// The pack's id, or its folder or file
    #[arg(value_name = "ID|PATH")]
    pack: PathBuf,
    /// A folder to write the zip in, or a name for it that ends in .zip
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
}

impl Pack {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let subject = subject(flags, &self.pack)?;
        let cannot = || format!("can't pack \"{}\"", subject.id);
        subject.pack_set.warnings.iter().for_each(|warning| warn(&warning.text));
        examine(flags, &subject).with_context(cannot)?;
        let pack = subject.pack().map_err(|fault| anyhow::anyhow!("{fault}"))?;
        let parcel = Parcel::of(pack).with_context(cannot)?;
        let zip = parcel.zip().with_context(cannot)?;

        let path = match self.output.unwrap_or_default() {
            file if file.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) => file,
            folder => folder.join(parcel.zip_name()),
        };
        spare_other_file(&path, || Parcel::open(&path).is_ok())?;
        // A name without the version is meant to be written over.
        let differs = path.ends_with(parcel.zip_name())
            && path.is_file()
            && std::fs::read(&path).is_ok_and(|former| former != zip);
        atomic::write(&path, &zip)?;
        let (path, files) = (path.display().to_string(), parcel.files.len());
        if differs {
            warn(format!(
                "it replaces a different {path}; if that one was shared, raise `version`"
            ));
        }
        if flags.json {
            let (id, version) = (parcel.id, parcel.version.to_string());
            let sha256 = checksum(&zip);
            print_json(&json!({ "id": id, "version": version, "path": path, "sha256": sha256 }));
        } else {
            print(format!(
                "Wrote {path} ({}, {} KB).",
                count(files, "file"),
                zip.len().div_ceil(1024)
            ));
            print(format!(
                "Others get it with: {}",
                command(["mods".into(), "install".into(), path])
            ));
        }
        Ok(())
    }
}

/// The pack at the path `named`, or else the one with that id.
fn subject(flags: &Flags, named: &Path) -> Result<Subject> {
    let search = flags.everywhere(&flags.home()?);
    let id = named.to_str().and_then(|id| PackId::parse(id).ok());
    let mut subjects = match (packs::at_path(named), id) {
        (Ok(targets), _) => {
            let subjects = targets
                .into_iter()
                .map(|target| Subject::at(Target { only_spec: None, ..target }, &search));
            subjects.collect::<Result<Vec<_>>>()?
        }
        (Err(_), Some(id)) => {
            Subject::installed(&search, Some(&[id])).map_err(|why| WrongCall(format!("{why:#}")))?
        }
        (Err(error), None) => return Err(error),
    };
    let ids = list(subjects.iter().map(|subject| &subject.id), "or");
    match subjects.pop() {
        Some(subject) if subjects.is_empty() => Ok(subject),
        _ => Err(WrongCall(format!("{} holds several packs; name {ids}", named.display())).into()),
    }
}

/// Runs `check`, and then the specs if there are any. With `--json`, only a failure is reported.
fn examine(flags: &Flags, subject: &Subject) -> Result<()> {
    let checked = check::check(subject);
    subject.pack_set.take_guesses().iter().for_each(warn);
    if !flags.json {
        print_lines(flags, &check::report::text(&checked));
    } else if checked.errors() > 0 {
        print_json(&check::report::json(std::slice::from_ref(&checked)));
    }
    ensure!(checked.errors() == 0, "check has found {}", count(checked.errors(), "error"));

    let results = test::run(std::slice::from_ref(subject), &test::Wanted::default());
    let (_, failed, _) = results.counts();
    if !flags.json && !results.tests.is_empty() {
        print_lines(flags, &test::report::text(&results));
    } else if failed > 0 {
        print_json(&test::report::json(&results));
    }
    ensure!(failed == 0, "{} failed", count(failed, "test"));
    Ok(())
}
