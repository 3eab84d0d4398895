//! Properties that hold whatever is typed. Every game is seeded, so a failure repeats.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::sandpit::{Conversation, Events, Sandpit};

const PROMPT_KINDS: [&str; 6] = ["ask", "board", "choose", "confirm", "hall", "pause"];

struct Typist(Xoshiro256PlusPlus);

impl Typist {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())]
    }

    /// A line that a player might well give at `prompt`.
    fn sense(&mut self, prompt: &Value) -> String {
        let options = prompt["options"].as_array().unwrap().iter();
        let options: Vec<_> = options.filter_map(Value::as_str).collect();
        let line = match prompt["kind"].as_str().unwrap() {
            "hall" if options.len() == 3 => self.pick(&["move", "move", "view"]),
            "hall" => self.pick(&["1", "1", "1", "1", "1", "1", "2", "3", "4", "notes", "use"]),
            "board" => self.pick(&["1", "1", "2", "2", "undo", "redo", "hint", "next", "restart"]),
            "ask" => self.pick(&["4", "3", "save", "//x", "yes", "1.0", "~", "李: [雷]"]),
            "pause" => "",
            _ => self.pick(&options),
        };
        line.into()
    }

    fn nonsense(&mut self) -> Vec<u8> {
        let words = "0 -1 1e999 NaN 18446744073709551616 / // /undo /redo /hint /next /help /rules \
                     /settings /save /load /nope \0 \x1b[2J \u{9b} \u{202e} İ %s {} delete top";
        let words: Vec<_> = words.split(' ').collect();
        match self.0.random_range(0..12) {
            0 => Vec::new(),
            1 => vec![b'x'; 5_000],
            2 | 3 => (0..8).map(|_| self.0.random_range(11..=255)).collect(),
            4 | 5 => format!("{} {}", self.pick(&words), self.pick(&words)).into(),
            _ => self.pick(&words).into(),
        }
    }
}

fn kind(prompt: &Value) -> String {
    prompt["kind"].as_str().unwrap().into()
}

/// What a turn shows of the game as it now stands, which a load shows again.
fn standing(turn: &Events) -> [Option<&Value>; 3] {
    ["stats", "view", "prompt"].map(|kind| turn.all(kind).pop())
}

/// Leaves out the place in the top ten, which depends on the games before.
fn story(turn: &Events) -> Vec<&Value> {
    turn.0.iter().filter(|event| !event.to_string().contains("top ten")).collect()
}

fn compare_with_reloading(sandpit: &Sandpit, game: &str, seed: u64) -> BTreeSet<String> {
    let args = ["play", game, "--seed", &seed.to_string()];
    compare(sandpit, [sandpit.converse(&args), sandpit.converse(&args)], seed, || ())
}

/// Plays one game straight through, and beside it its twin, saved and loaded at every prompt, now
/// and then by a new process after `meanwhile`. Gives the kinds of prompt that were met.
fn compare(
    sandpit: &Sandpit,
    [mut straight, mut reloaded]: [Conversation; 2],
    seed: u64,
    meanwhile: impl Fn(),
) -> BTreeSet<String> {
    let (mut typist, mut kinds, mut typed) = (Typist::new(seed), BTreeSet::new(), Vec::new());
    while let Some(prompt) = straight.prompt().cloned() {
        kinds.insert(kind(&prompt));
        reloaded.send("/save x");
        if typed.len() % 8 == 0 {
            meanwhile();
            reloaded = sandpit.converse(&["load", "x"]);
        } else {
            reloaded.send("/load x");
        }
        assert_eq!(standing(&reloaded.turn), standing(&straight.turn), "seed {seed}, {typed:?}");
        assert!(!reloaded.turn.text().contains("Since this was saved"), "seed {seed}, {typed:?}");
        let line = typist.sense(&prompt);
        typed.push(line.clone());
        let (got, expected) = (reloaded.send(&line), straight.send(&line));
        assert!(expected.all("fault").is_empty(), "{expected:#?}");
        assert_eq!(story(got), story(expected), "seed {seed}, {typed:?}");
    }
    kinds
}

#[test]
fn saving_and_loading_at_every_prompt_gives_the_game_played_straight_through() {
    let (sandpit, mut kinds) = (Sandpit::corridor(), BTreeSet::new());
    for seed in 0..4 {
        for game in ["hall", "pile", "tale"] {
            kinds.extend(compare_with_reloading(&sandpit, game, seed));
        }
    }
    assert_eq!(Vec::from_iter(kinds), PROMPT_KINDS);
}

#[test]
fn the_core_pack_plays_the_same_when_saved_and_loaded_at_every_prompt() {
    let sandpit = Sandpit::new().with_flags(&["--mods", "core"]);
    assert!(compare_with_reloading(&sandpit, "hall", 1).len() > 1);
}

/// Saves a new run of the fair that has the player's profile, and yet the dice of `seed`.
fn save_with_dice(sandpit: &Sandpit, name: &str, seed: u64) {
    let save = |flags: &[&str]| -> serde_yaml::Value {
        sandpit.converse(&[&["play", "fair"], flags].concat()).send(format!("/save {name}"));
        serde_yaml::from_str(&sandpit.read(&format!("home/saves/{name}.yaml"))).unwrap()
    };
    let (seeded, mut real) = (save(&["--seed", &seed.to_string()]), save(&[]));
    real["checkpoint"]["rng"] = seeded["checkpoint"]["rng"].clone();
    real["about"]["seed"] = seed.into();
    sandpit.write(&format!("home/saves/{name}.yaml"), serde_yaml::to_string(&real).unwrap());
}

/// Another game of the fair ends, and so changes the stored profile.
fn visit_the_fair(sandpit: &Sandpit) {
    let before = sandpit.run(&["profile", "--json"], "").stdout;
    save_with_dice(sandpit, "visit", 99);
    let (mut game, mut typist) = (sandpit.converse(&["load", "visit"]), Typist::new(99));
    while let Some(prompt) = game.prompt().cloned() {
        game.send(if prompt["kind"] == "hall" { "move".into() } else { typist.sense(&prompt) });
    }
    assert_ne!(sandpit.run(&["profile", "--json"], "").stdout, before);
}

#[test]
fn perks_events_and_a_profile_that_changes_meanwhile_leave_reloading_and_replay_true() {
    let (sandpit, mut replayed) = (Sandpit::fairground(), String::new());
    for seed in 0..4 {
        save_with_dice(&sandpit, "a", seed);
        save_with_dice(&sandpit, "b", seed);
        let twins =
            [sandpit.converse(&["load", "a", "--record=a.yaml"]), sandpit.converse(&["load", "b"])];
        compare(&sandpit, twins, seed, || visit_the_fair(&sandpit));
        replayed +=
            &sandpit.run(&["replay", "a.yaml"], "").exits(0).says("The replay matches").stdout;
    }
    for sign in ["Cancelled by Skates", "Rub the clover?", "New perk: Clover", "Ride number 2"] {
        assert!(replayed.contains(sign), "no game got as far as {sign:?}");
    }
}

#[test]
fn nonsense_at_every_kind_of_prompt_never_breaks_the_game() {
    let (sandpit, mut kinds) = (Sandpit::corridor(), BTreeSet::new());
    for seed in 0..10 {
        let mut typist = Typist::new(seed);
        let mut game = sandpit.converse(&["play", "--seed", &seed.to_string()]);
        while let Some(prompt) = game.prompt().cloned() {
            let line = if typist.0.random_bool(0.7) {
                kinds.insert(kind(&prompt));
                typist.nonsense()
            } else {
                typist.sense(&prompt).into()
            };
            let turn = game.send(&line);
            assert!(turn.all("fault").is_empty(), "seed {seed}, {line:?}: {turn:#?}");
        }
    }
    assert_eq!(Vec::from_iter(kinds), PROMPT_KINDS);
}

#[test]
fn nonsense_in_the_lobbies_and_their_menus_never_breaks_the_game() {
    let words = "1,1,1,1,2,y,n,,back,arcade,variant,load,delete 1,tutorial,rules,settings,top x,\
                 pile,tale,/lobby,/lobby,/restart,/save a,/load";
    let words: Vec<_> = words.split(',').collect();
    for seed in 0..10 {
        let mut typist = Typist::new(seed);
        let line = |_| match typist.0.random_bool(0.3) {
            true => typist.nonsense(),
            false => typist.pick(&words).into(),
        };
        let input = (0..400).map(line).collect::<Vec<_>>().join(&b'\n');
        let ran = Sandpit::corridor().run(&["--seed", &seed.to_string()], input).exits(0);
        assert_eq!(ran.stderr, "");
        assert_eq!(ran.stdout.chars().find(|c| c.is_control() && !"\n\t".contains(*c)), None);
    }
}
