//! Leaving the bundled packs until a game needs them changes nothing that a player sees.

use crate::sandpit::Sandpit;

/// A weight can be checked only against every pack, so this makes all of them run at the start.
const EAGER: &str = "weights: { 'thesis:freezer': 1 }";

fn both_ways(args: &[&str], input: &str) -> String {
    let [lazy, eager] = ["{}", EAGER].map(|config| {
        let sandpit = Sandpit::new().with_flags(&["--name=Ann", "--seed=5"]);
        sandpit.config(config).run(args, input).exits(0).stdout
    });
    assert_eq!(lazy, eager, "{args:?} {input:?}");
    lazy
}

#[test]
fn the_first_lobby_and_each_way_out_of_it_are_the_same() {
    for (input, expected) in [
        ("3\n", "thesis) The Long Thesis"),
        ("achievements\n3\n", "Interdisciplinary"),
        ("arcade\nback\n3\n", "Klotski"),
        ("variant\nback\nrules\ntop\n3\n", "the rules"),
        ("thesis\njournal\n3\n3\n", "Endings, 0 of"),
    ] {
        assert!(both_ways(&[], input).contains(expected), "{input:?}");
    }
}

#[test]
fn games_and_their_saves_are_the_same() {
    let walk = "1\n".repeat(6);
    for game in ["hall", "minefield", "klotski", "aces_up", "roulette"] {
        let input = format!("{walk}/save here\n/quit\nachievements\nload here\n{walk}");
        assert!(both_ways(&["play", game], &input).contains("here"), "{game}");
    }
}

#[test]
fn a_save_lists_the_packs_that_have_not_been_run() {
    let sandpit = Sandpit::new().with_flags(&["--name=Ann"]);
    sandpit.run(&["play"], "/save here\n").exits(0);
    sandpit.pack("empty", "").run(&["load", "here"], "").says("empty").never_says("thesis");
}
