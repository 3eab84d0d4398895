//! The arcade, and each bundled game's name question, lobby, variants and farewell.

use std::collections::HashSet;

use super::{THREE_MOVES, with_only};
use crate::sandpit::Sandpit;

/// Each game's name, its title, and words from its introduction and its farewell.
const GAMES: [[&str; 4]; 4] = [
    ["aces_up", "Aces Up", "Four piles, one deck", "The cards go back in their box"],
    ["klotski", "Klotski", "One big block", "The blocks go back in their box"],
    ["minefield", "Minefield", "Five mines lie hidden", "mind the lawn"],
    ["roulette", "Russian Roulette", "A pantomime of spies", "The stage door closes"],
];

#[test]
fn the_arcade_lists_every_game_and_enter_goes_back() {
    let ran = Sandpit::new().run(&[], "Ann\narcade\n\n3\n").exits(0).says("Goodbye, Ann");
    for (index, [_, title, ..]) in GAMES.iter().enumerate() {
        assert!(ran.stdout.contains(&format!("{}) {title}\n", index + 1)), "{}", ran.stdout);
    }
}

#[test]
fn each_game_has_the_same_lobby_with_its_own_rules_tutorial_and_farewell() {
    for [game, title, intro, farewell] in GAMES {
        let input = format!("Ann\narcade {game}\n2\nrules\ntutorial\nskip\nload\n3\n3\n");
        let ran = with_only(game)
            .run(&[], input)
            .exits(0)
            .says(&format!(
                "1) Start a New Game of {title}!\n  2) View top 10 High Scores\n  3) Quit"
            ))
            .says("Or type: variant, achievements, load, rules, tutorial, settings")
            .says(&format!("Top 10 High Scores: {title}"))
            .says(&format!("{title}: the rules"))
            .says(&format!("{title}: tutorial, page 1 of"))
            .says("There are no saved games")
            .says(farewell)
            .says("Goodbye, Ann");
        let first_lobby = ran.stdout.split_once(intro).unwrap().1.lines().nth(1).unwrap();
        assert!(first_lobby.contains("1) Start"), "{}", ran.stdout);
    }
}

#[test]
fn play_goes_straight_to_a_game_and_quitting_it_shows_the_farewell() {
    for [game, _, intro, farewell] in GAMES {
        let ran = with_only(game).run(&["play", game, "--seed", "7"], "Ann\n/quit\n").exits(0);
        ran.says(intro).says("seed 7").says(farewell).never_says("Start a New Game");
    }
}

#[test]
fn a_game_takes_names_by_the_rule_of_the_hall() {
    let sandpit = with_only("minefield");
    for name in ["Cami", "A1", "Cami garcia"] {
        let ran = sandpit.run(&["play", "minefield"], format!("1\n\n{name}\n")).says("Moves: 0");
        assert_eq!(ran.stdout.matches("What's your name?").count(), 3);
        assert_eq!(ran.stdout.matches("at least one letter").count(), 2);
    }
}

#[test]
fn a_games_lobby_refuses_what_it_does_not_offer_and_asks_again() {
    let wrong = ["A", "A1", "0.1", "ajc123", "cami garcia", "0", "4", ""];
    let input = format!("Cami\narcade minefield\n{}\n1\n", wrong.join("\n"));
    let ran = with_only("minefield").run(&[], input).says("Moves: 0");
    assert_eq!(ran.stdout.matches("Please enter 1, 2, 3").count(), wrong.len());
}

#[test]
fn the_arcade_refuses_the_hall_and_games_that_it_lacks() {
    let ran = with_only("klotski").run(&[], "Ann\narcade hall\narcade klotsky\n3\n");
    assert!(ran.stdout.trim_end().ends_with("Shelby Center and Dragons."), "{}", ran.stdout);
    ran.says("the hall's lobby already").says("klotski").never_says("Game of Klotski");
}

#[test]
fn the_level_list_shows_forty_optima_and_only_this_players_best() {
    let sandpit = with_only("klotski");
    let input = format!("Ann\n{THREE_MOVES}variant\n29\n");
    let ran = sandpit.run(&["play", "klotski", "--variant", "1"], input).says("Level 29");
    let levels: Vec<_> = ran.stdout.lines().filter(|line| line.contains(" moves)")).collect();
    assert_eq!(levels.len(), 40);
    assert!(levels[0].ends_with("your best: 3"), "{}", levels[0]);
    assert!(levels[28].trim_end().ends_with("(81 moves)"), "{}", levels[28]);
    sandpit.run(&[], "Bob\narcade klotski\nvariant\n").says("(81 moves)").never_says("your best");
}

#[test]
fn a_new_game_of_klotski_picks_its_level_at_random() {
    let sandpit = with_only("klotski");
    let board = |seed| {
        let ran = sandpit.run(&["play", "klotski", "--json", "--seed", seed], "");
        ran.events().last("view").to_string()
    };
    assert!(HashSet::from(["1", "2", "3", "4"].map(board)).len() > 1);
}

#[test]
fn a_chosen_variant_is_named_in_the_lobby_and_played_again() {
    let input = "Ann\narcade minefield\nvariant\n2\n/lobby\n1\n";
    let ran = with_only("minefield").run(&[], input).says("Game of Minefield! (beginner)");
    assert_eq!(ran.stdout.matches("Minefield (beginner), seed").count(), 2);
}

#[test]
fn a_layout_of_ones_own_is_played_or_refused_with_the_reason() {
    let sandpit = with_only("klotski");
    let input = "Ann\narcade klotski\nvariant\nAA/AA\nvariant\nBAAC/BAAC/DEEF/DGHF/I..J\n";
    sandpit.run(&[], input).says("a layout is 5 rows").says("Moves: 0");
    sandpit.run(&["play", "klotski", "--variant", "AA/AA"], "").exits(2).complains("5 rows");
}

#[test]
fn a_setting_changed_in_a_games_lobby_is_kept() {
    let sandpit = with_only("klotski");
    let input = "Ann\narcade klotski\nsettings\nmusic 55\neffects 101\neffects 5\n\n";
    sandpit.run(&[], input).says("Effects takes 0 to 100");
    let audio = &sandpit.run(&["config", "show", "--json"], "").json()["audio"];
    assert_eq!([&audio["music"], &audio["effects"]], [55, 5]);
}
