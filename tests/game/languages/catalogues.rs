//! The catalogues that ship, and the examples that use them.

use std::collections::BTreeSet;

use crate::catalogue::messages;
use crate::sandpit::{Sandpit, in_repository};

fn shipped() -> Vec<String> {
    let files = std::fs::read_dir(in_repository("lang")).unwrap().flatten();
    let codes =
        Vec::from_iter(files.map(|it| it.file_name().to_str().unwrap().replace(".ftl", "")));
    assert_eq!(codes.len(), 5);
    codes
}

/// Any message may choose by `$count`.
fn arguments(text: &str) -> BTreeSet<&str> {
    let names = text.split("{ $").skip(1).filter(|rest| !rest.starts_with("count ->"));
    names.filter_map(|rest| rest.split(' ').next()).collect()
}

#[test]
fn every_catalogue_has_the_english_ones_messages_and_arguments() {
    let english = messages("en");
    for code in shipped() {
        let own = messages(&code);
        assert_eq!(Vec::from_iter(own.keys()), Vec::from_iter(english.keys()), "{code}");
        for (id, text) in &own {
            assert_eq!(arguments(text), arguments(&english[id]), "{code}: {id}");
            let may_choose = english[id].contains("->") || arguments(text).contains("steps");
            assert!(may_choose || !text.contains("->"), "{code}: {id} gets no count");
        }
    }
}

#[test]
fn every_catalogue_passes_as_a_packs_own() {
    for code in shipped() {
        let sandpit = Sandpit::new();
        sandpit.write("work/own/pack.yaml", format!("language: {code}"));
        sandpit.run(&["mods", "language", &code, "own"], "").exits(0);
        let report = sandpit.run(&["check", "own", "--json"], "").exits(0).json();
        assert_eq!(report["findings"], serde_json::json!([]), "{code}");
    }
}

/// Plays an example from its lobby to its top ten, and finds none of the English catalogue's words
/// that its own language lacks.
#[track_caller]
fn shows_no_english(game: &str, code: &str, lines: &str) -> String {
    let examples = in_repository("examples");
    let sandpit = Sandpit::new().with_flags(&["--mods-dir", &examples, "--mods", game]);
    let report = sandpit.run(&["check", "--json"], "").exits(0).json();
    assert_eq!(report["findings"], serde_json::json!([]));
    let words = |text: &str| {
        let all = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
        BTreeSet::from_iter(all.map(str::to_lowercase))
    };
    let said = |code| {
        let all = messages(code).into_values().map(|it| it.split_once('=').unwrap().1.to_owned());
        let texts = all.flat_map(|it| Vec::from_iter(it.split(['{', '}']).map(String::from)));
        words(&Vec::from_iter(texts.filter(|it| !it.starts_with(" $"))).join(" "))
    };
    let shown = sandpit.run(&["play", game, "--seed=1"], lines).exits(0).stdout;
    let english = &(&words(&shown) & &said("en")) - &said(code);
    assert_eq!(english, BTreeSet::new(), "{shown}");
    shown
}

#[test]
fn the_spanish_story_shows_no_english() {
    let lines =
        "Ana\n?\n/ayuda\n1\n1\nocho\n/guardar a\n1\n1\n1\n2\nfinales\nreglas\ncargar\n\n3\n";
    assert!(shows_no_english("campanario", "es", lines).contains("Año nuevo"));
}

#[test]
fn the_french_sheet_shows_no_english() {
    let lines = format!("Zoé\n/aide\n{}2\nrègles\nvariante\n\n3\n", "1\n".repeat(10));
    assert!(shows_no_english("planetes", "fr", &lines).contains("sur 10"));
}
