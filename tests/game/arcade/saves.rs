//! A board's history and move counter, and named saves that keep them.

use super::with_only;
use crate::sandpit::Conversation;

const LEVEL_1: [&str; 4] = ["play", "klotski", "--variant", "1"];

fn view(game: &mut Conversation, line: &str) -> serde_json::Value {
    game.send(line).last("view").clone()
}

#[test]
fn a_loaded_board_can_be_undone_to_its_start_and_redone() {
    let sandpit = with_only("klotski");
    let mut game = sandpit.converse(&LEVEL_1);
    let start = game.turn.last("view").clone();
    let (one, two) = (view(&mut game, "h left"), view(&mut game, "i right"));
    game.send("undo");
    game.send("save my first try");

    let mut game = sandpit.converse(&["load", "my first try"]);
    assert_eq!(game.turn.last("view"), &one);
    assert_eq!(view(&mut game, "undo"), start);
    assert_eq!(game.send("undo").last("rejected")["text"], "There is nothing to undo.");
    assert_eq!(game.turn.last("view")["moves"], 0);
    assert_eq!([view(&mut game, "redo"), view(&mut game, "redo")], [one, two]);
    assert_eq!(view(&mut game, "restart"), start);
}

#[test]
fn a_loaded_deal_goes_on_with_the_same_cards() {
    let sandpit = with_only("aces_up");
    let mut game = sandpit.converse(&["play", "aces_up"]);
    game.send("save cards");
    assert_eq!(view(&mut sandpit.converse(&["load", "cards"]), "deal"), view(&mut game, "deal"));
}

#[test]
fn a_save_is_listed_in_the_lobby_and_opens_by_its_number() {
    let sandpit = with_only("klotski");
    sandpit.run(&LEVEL_1, "Ann\nh left\nsave\nhalfway\n").says("Saved as \"halfway\"");
    let ran = sandpit.run(&[], "Ann\narcade klotski\nload\n1\n");
    ran.says("1) halfway").says("klotski 1, 1 move").says("Moves: 1");
}

#[test]
fn a_save_is_deleted_from_the_list_only_after_a_yes() {
    let sandpit = with_only("klotski");
    sandpit.run(&LEVEL_1, "Ann\nsave old\n");
    sandpit.run(&["load"], "delete 1\nn\n").says("Or type: back (Enter), delete NUMBER");
    sandpit.run(&["saves"], "").says("old");
    sandpit.run(&["load"], "delete 1\ny\n").says("Deleted \"old\"");
    sandpit.run(&["saves"], "").says("no saved games");
}

#[test]
fn a_games_lobby_lists_only_its_own_saves() {
    let sandpit = with_only("klotski,minefield");
    sandpit.run(&LEVEL_1, "Ann\nsave sliding\n");
    sandpit
        .run(&["play", "minefield"], "Ann\nsave digging\n/lobby\nload\n")
        .says("1) digging")
        .never_says("sliding");
}
