//! A board played inside the hall, through `hall.play`.

use super::table_names;
use crate::sandpit::{Conversation, Sandpit};

/// A hall whose first step is a wager on a board that takes three moves.
fn wager(options: &str) -> Sandpit {
    Sandpit::short_hall(&format!(
        "register.board {{
           id = 'count', title = 'Count', rules = 'Count to three.',
           setup = function() return {{ at = 0 }} end,
           move = function(state) state.at = state.at + 1 end,
           moves = function() return {{ 'up' }} end,
           view = function(state) return {{ 'at ' .. state.at }} end,
           hint = function() return 'up' end,
           outcome = function(state) return state.at == 3 and {{ won = true, score = 3 }} or nil end,
         }}
         register.encounter {{ id = 'wager', weight = 1, once = true, run = function(player)
           player:add_money(-1)
           local outcome = hall.play('count', {options})
           ui.say('quit: ' .. tostring(outcome.quit) .. ', hints: ' .. outcome.hints)
           if outcome.won then player:add_money(5) end
         end }}"
    ))
}

fn one_move_in(sandpit: &Sandpit) -> Conversation {
    let mut game = sandpit.converse(&["play"]);
    game.send("move");
    assert_eq!(game.send("up").last("view")["moves"], 1);
    game
}

#[test]
fn a_save_inside_a_challenge_keeps_the_board_its_history_and_the_stake() {
    let sandpit = wager("{}");
    one_move_in(&sandpit).send("save wager");
    let mut game = sandpit.converse(&["load", "wager"]);
    assert_eq!(game.turn.last("view")["lines"][0], "at 1");
    assert_eq!(game.send("undo").last("view")["lines"][0], "at 0");
    game.send("up");
    game.send("next");
    assert_eq!(game.send("up").last("stats")["money"], 14.0);
    assert!(game.turn.text().contains("quit: false, hints: 1"));
}

#[test]
fn a_challenge_enters_no_score_of_its_own() {
    let sandpit = wager("{}");
    sandpit.run(&["play"], "Ann\n1\nup\nup\nup\n").says("quit: false");
    assert!(table_names(&sandpit, "count").is_empty());
}

#[test]
fn quitting_a_challenge_leads_back_to_the_hall() {
    let sandpit = wager("{}");
    let mut game = one_move_in(&sandpit);
    assert!(game.send("quit").text().contains("quit: true"));
    assert_eq!(game.prompt().unwrap()["kind"], "hall");
}

#[test]
fn a_challenge_without_undo_refuses_undo_and_restart_even_after_loading() {
    let sandpit = wager("{ undo = false }");
    let mut game = one_move_in(&sandpit);
    for line in ["undo", "restart", "save wager", "load wager", "undo"] {
        let turn = game.send(line);
        assert_eq!(turn.last("view")["moves"], 1);
        assert_eq!(turn.all("rejected").is_empty(), line.ends_with("wager"), "{line}");
    }
    assert_eq!(game.send("next").last("view")["moves"], 2);
}

#[test]
fn a_challenge_without_hints_refuses_hint_and_next_but_not_undo() {
    let sandpit = wager("{ hints = false }");
    let mut game = one_move_in(&sandpit);
    for line in ["hint", "next"] {
        assert_eq!(game.send(line).last("rejected")["text"], "This one is played without hints.");
    }
    assert_eq!(game.send("undo").last("view")["moves"], 0);
}

#[test]
fn a_save_inside_a_story_in_the_hall_goes_on_from_the_same_question() {
    let sandpit = Sandpit::short_hall(
        "register.story { id = 'tale', title = 'Tale', rules = 'None.', run = function()
           return { won = true, text = ui.ask('Who?') .. ' met ' .. ui.ask('Whom?') }
         end }
         register.encounter { id = 'bard', weight = 1, run = function() hall.play('tale') end }",
    );
    sandpit.run(&["play", "--json"], "move\nAnn\n/save tale\n");
    let mut game = sandpit.converse(&["load", "tale"]);
    assert!(game.send("Bob").text().contains("Ann met Bob"));
    assert_eq!(game.turn.last("stats")["steps_left"], 2);
}
