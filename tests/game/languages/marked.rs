//! Each form of game under a pseudo-language, which shows up any word that the catalogue lacks.
//! `tests/languages/README.md` explains it.

use std::collections::BTreeSet;

use crate::sandpit::{Sandpit, in_repository};
use crate::terminal::Terminal;

/// Ids and flags are not translated.
const UNTRANSLATED: [&str; 6] = ["zz", "qq", "autosave", "seed", "mods", "dir"];

fn mark(text: &str) -> String {
    let mut is_an_argument = false;
    let marked = text.chars().map(|c| {
        is_an_argument = c == '$' || is_an_argument && c != ' ';
        match c.to_ascii_lowercase() {
            letter @ 'a'..='z' if !is_an_argument => ('א'..).nth(letter as usize - 97).unwrap(),
            _ => c,
        }
    });
    marked.collect()
}

fn sandpit() -> Sandpit {
    let english = std::fs::read_to_string(in_repository("lang/en.ftl")).unwrap();
    let lines = english.lines().map(|line| {
        let is_a_variant = line.trim_start_matches([' ', '*']).starts_with('[');
        let start = line
            .find(if is_a_variant { ']' } else { '=' })
            .filter(|_| is_a_variant || !line.starts_with(' '));
        let (syntax, text) = line.split_at(start.unwrap_or(0));
        format!("{syntax}{}\n", mark(text))
    });
    let (catalogue, sandpit) =
        (String::from_iter(lines), Sandpit::new().with_flags(&["--mods=zz,qq"]));
    let packs = in_repository("tests/languages");
    for pack in ["zz", "qq"] {
        for file in std::fs::read_dir(format!("{packs}/{pack}")).unwrap().flatten() {
            let path = format!("home/mods/{pack}/{}", file.file_name().display());
            sandpit.write(&path, std::fs::read(file.path()).unwrap());
        }
        sandpit.write(&format!("home/mods/{pack}/lang/he.ftl"), &catalogue);
    }
    sandpit
}

#[track_caller]
fn assert_all_marked(shown: &str) {
    let words = shown.split(|c: char| !c.is_ascii_alphabetic());
    let unmarked = words.filter(|word| word.len() > 1 && !UNTRANSLATED.contains(word));
    assert_eq!(BTreeSet::from_iter(unmarked), BTreeSet::new(), "{shown}");
}

/// What is typed in every game, and then in its lobby. It is marked, like all else.
const IN_PLAY: &str =
    "/help,/rules,/look,/sav,/save a,/settings,speed x,speed instant,back,/load,back";
const IN_LOBBY: &str = "?,top,top x,rules,load,delete 1,y,achievements,variant x,arcade,back";

/// Each game, its moves, and words that come of them.
const GAMES: [(&str, &str, &str); 5] = [
    ("z1", "/undo,9,view,move,2,1,use,1,use,back,1,1,1,1", "You Win"),
    ("z2", ",4,,1,/hint,1,2", "The end"),
    ("z3", "/undo,,1,undo,redo,restart,1,2", "top ten"),
    ("z4", ",x,y", "top ten"),
    ("qq", "1,1", "You got"),
];

#[test]
fn the_line_editor_says_no_word_that_the_catalogue_lacks() {
    for (game, moves, end) in GAMES {
        for way in ["--plain", "--spoken"] {
            let lines = mark(&format!("7,a,{IN_PLAY},{moves},{IN_LOBBY},quit,").replace(',', "\n"));
            let played = sandpit().run(&["play", game, "--seed=1", way], lines).exits(0);
            assert_all_marked(&played.says(&mark(end)).says(&mark("Goodbye")).stdout);
        }
    }
}

#[test]
fn the_full_screen_says_no_word_that_the_catalogue_lacks() {
    let sandpit = sandpit();
    sandpit.config("display: full");
    let mut terminal = Terminal::sized(&sandpit, &["play", "z3", "--name=אן"], 80, 24);
    for (shown, typed) in [
        ("tutorial", "skip"),
        ("Your move", "/settings"),
        ("Text speed", "back"),
        ("Your move", "1"),
        ("Moves: 1", "/save"),
        ("what name", "a"),
        ("Saved as", "/save a"),
        ("Are you sure", "n"),
        ("Your move", "2"),
        ("You win", "lobby"),
        ("Start a New Game", "top"),
        ("still free", ""),
        ("Start a New Game", "load"),
        ("Del to delete", "back"),
        ("Start a New Game", "quit"),
        ("Goodbye", ""),
    ] {
        assert_all_marked(&terminal.wait_for(&mark(shown)).text());
        terminal.press(mark(typed) + "\r");
    }
}
