//! Seeded damage to the input of each parser. Whatever it is given, the game ends in good order.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::trial::seeds;
use crate::sandpit::{Sandpit, in_repository};

const SPLINTERS: &str = "[ ] { } : , - # ' \" ` \\ & * ! | > ? % @ = ; / ~ \n \t \r \0 \u{feff} é 李 <<: --[[ ]] \
                         0 -1 1e999 .nan 0x7f 4294967296 18446744073709551616 1.200 sep=| null true &a *a";

fn mutate(original: &[u8], seed: u64) -> Vec<u8> {
    let (mut rng, mut bytes) = (Xoshiro256PlusPlus::seed_from_u64(seed), original.to_vec());
    let splinters: Vec<_> = SPLINTERS.split(' ').collect();
    for _ in 0..rng.random_range(1..=3) {
        let at = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(at + rng.random_range(0..12));
        let splinter = splinters[rng.random_range(0..splinters.len())];
        let with = match rng.random_range(0..8) {
            0 => Vec::new(),
            1 => vec![rng.random()],
            2 => bytes[at..end].repeat(rng.random_range(2..3_000)),
            3 => splinter.repeat(rng.random_range(2..3_000)).into(),
            4 => bytes[at..end].iter().rev().copied().collect(),
            _ => splinter.into(),
        };
        bytes.splice(at..end, with);
    }
    bytes
}

/// Writes damaged copies of `original` to `path`, or with no path types them.
#[track_caller]
fn batter(pit: &Sandpit, path: Option<&str>, original: impl AsRef<[u8]>, args: &[&str]) {
    let give = |bytes: &[u8]| match path {
        Some(path) => pit.write(path, bytes).run(args, "1\n1\nundo\n1\n"),
        None => pit.run(args, bytes),
    };
    give(original.as_ref()).exits(0);
    for seed in seeds(12) {
        let ran = give(&mutate(original.as_ref(), seed));
        assert!(matches!(ran.code, Some(0..=2)), "{path:?} {args:?}, seed {seed}: {ran:?}");
    }
}

fn kept(path: &str) -> Vec<u8> {
    std::fs::read(in_repository(path)).unwrap()
}

#[test]
fn the_config_and_its_editor() {
    let (pit, config) = (Sandpit::corridor(), kept("tests/formats/1/config.yaml"));
    batter(&pit, Some("home/config.yaml"), &config, &["config", "show"]);
    batter(&pit, Some("home/config.yaml"), &config, &["mods", "disable", "corridor"]);
}

#[test]
fn a_packs_manifest_and_data_files() {
    let manifest = "id: p\nversion: 1.2\napi: 2\ndepends: { core: '>=1' }\nrenamed: { a: b }\nsettings: &s { n: [1, 2] }\n";
    let sheet = "Title\nname;cost;ok\n\"a;\"\"b\";1.234,5;yes\nc;-2,50;no\n";
    let data = "a: &x { b: [1, 2.5, yes, 'c'] }\nd:\n  <<: *x\n  e: |\n    text\n";
    for (file, original) in [
        ("pack.yaml", manifest),
        ("a.csv", sheet),
        ("a.yaml", data),
        ("a.json", "{\"a\": [1, {\"b\": null}]}"),
    ] {
        let pit = Sandpit::new().with_flags(&["--mods=p"]);
        pit.pack("p", &format!("pack.data('{file}')"));
        batter(&pit, Some(&format!("home/mods/p/{file}")), original, &["mods", "list"]);
    }
}

#[test]
fn lua_with_its_notes_styles_and_searches() {
    let script = r##"--!strict
register.encounter { id = "e", run = function(player)
  local n: number = rng.int(1, 0x10) --[==[ a ]] comment ]==]
  ui.say(`{n} of { ({ "\u{e9}" })[1] }\z  `, { fg = "#aa00ff" })
  ui.sound { tempo = 120, notes = "C4 F#4:2 -:0.5 Bb3:1.5" }
end }"##;
    let pit = Sandpit::new().with_flags(&["--mods=p"]);
    batter(&pit, Some("home/mods/p.lua"), script, &["play", "--json"]);
    batter(&pit, Some("home/mods/p.lua"), script, &["check"]);
}

#[test]
fn a_game_file() {
    let story = "stats: [{ id: n, at_max: b, max: 3 }]\ntheme: { ink: '#123' }\nscenes:
  - id: a
    say: [$n, { if: n > 1 or not f, say: $f, join: true }]
    ways: [{ label: A, once: true, set: { f: x }, n: [1, 2] }, { label: B, n: 1 }]
    goto: [{ if: seen.a = 2, to: b }, a]
  - { id: b, ending: won }";
    let pit = Sandpit::new().with_flags(&["--mods=p"]);
    batter(&pit, Some("home/mods/p.game.yaml"), story, &["play", "p", "--json"]);
    batter(&pit, Some("home/mods/p.game.yaml"), story, &["map", "p"]);
}

#[test]
fn the_files_that_the_game_writes() {
    for (file, path, args) in [
        ("1/save.yaml", "home/saves/x.yaml", &["load", "x"][..]),
        ("2/board_save.yaml", "home/saves/x.yaml", &["load", "x"]),
        ("1/recording.yaml", "work/r.yaml", &["replay", "r.yaml"]),
        ("1/scores.yaml", "home/scores.yaml", &["scores"]),
        ("2/profile.yaml", "home/profiles/ann.yaml", &["play", "--name=Ann"]),
        ("2/stopped.yaml", "home/stopped.yaml", &["mods", "list"]),
    ] {
        batter(&Sandpit::corridor(), Some(path), kept(&format!("tests/formats/{file}")), args);
    }
    for file in ["save.yaml", "packed_save.yaml"] {
        batter(
            &Sandpit::fairground(),
            Some("home/saves/x.yaml"),
            kept(&format!("tests/formats/2/{file}")),
            &["load", "x"],
        );
    }
}

#[test]
fn what_is_typed() {
    let hall = "Ann\nvariant hard\nmove\n/save a b\n/load a b\n4\n/rules\n/settings\nmusic 50\n\n/quit all\n";
    batter(&Sandpit::corridor(), None, hall, &["--seed=1"]);
    let boards = "Ann\narcade minefield\nvariant 12x9/20\n3 4\nflag 1 1\n/lobby\n3\narcade klotski\nvariant 1\nh left\nhint\n";
    batter(&Sandpit::new(), None, boards, &["--seed=1"]);
}
