//! What a save holds, and how much of it is played again when its pack has or has not changed.

use serde_json::json;

use super::{Played, TALLY, action};

const DIVERGED: &str = "The game has changed since this was saved, \
                        so play goes on from just before the change.";

/// An action that rolls a die, and then asks three times for a sum, which it pays at once.
fn bank() -> String {
    action(
        "storage.roll = rng.int(1, 1000000)
         for _, question in ipairs { 'First?', 'Second?', 'Third?' } do
           ui.say('Before ' .. question)
           player:add_money(tonumber(ui.ask(question)))
         end",
    )
}

/// The game of [`bank`], one step down the hall, with 1 and 2 paid and "Third?" waiting.
fn at_the_third_question() -> Played {
    Played::new(&bank()).send(&["move", "go", "1", "2"])
}

/// That game, saved and then opened after `old` has been replaced by `new` in its pack.
fn after_edit(old: &str, new: &str) -> Played {
    Played::resume(at_the_third_question().game.save(), &bank().replace(old, new))
}

#[test]
fn a_save_at_the_menu_is_the_run_itself_with_no_inputs() {
    let played = at_the_third_question().send(&["3"]);
    let save = played.game.save();
    assert_eq!((save.checkpoint, save.inputs), (played.run(), vec![]));
    assert_eq!(save.ledger, *played.game.ledger());
}

#[test]
fn a_save_within_a_turn_is_the_run_at_the_last_menu_and_the_inputs_since() {
    let (at_menu, played) = (Played::new(&bank()).send(&["move"]), at_the_third_question());
    let save = played.game.save();
    assert_eq!(save.checkpoint, at_menu.run());
    assert_eq!((save.ledger.len(), played.game.ledger().len()), (1, 3));
    assert_eq!(played.inputs(), ["go", "1", "2"]);
}

#[test]
fn commands_and_refused_lines_are_not_among_the_inputs() {
    let played = Played::new(&bank()).send(&["nonsense", "go", "/help", "/undo", "1"]);
    assert_eq!(played.inputs(), ["go", "1"]);
}

#[test]
fn saving_changes_nothing_in_the_game() {
    let (saved, unsaved) = (at_the_third_question(), at_the_third_question());
    assert_eq!(saved.game.save(), saved.game.save());
    assert_eq!(saved.send(&["3"]).game.save(), unsaved.send(&["3"]).game.save());
}

#[test]
fn a_resumed_game_waits_at_the_same_prompt_and_goes_on_the_same() {
    let original = at_the_third_question();
    let resumed = Played::resume(original.game.save(), &bank());
    assert_eq!((resumed.question(), resumed.stat("money")), (Some("Third?".into()), 13.0));
    assert_eq!(resumed.warnings(), [""; 0]);
    assert_eq!(resumed.game.save(), original.game.save());
    assert_eq!(resumed.send(&["3"]).game.save(), original.send(&["3"]).game.save());
}

#[test]
fn a_resumed_game_shows_only_what_followed_the_last_answer() {
    let resumed = Played::resume(at_the_third_question().game.save(), &bank());
    assert_eq!(resumed.said(), ["You gain $2.00 (now $13.00).", "Before Third?"]);
}

#[test]
fn a_turn_of_many_answers_is_replayed_in_order() {
    let script = action("local all = '' for _ = 1, 41 do all = all .. ui.ask('?') end ui.say(all)");
    let answers: Vec<String> = (1..=40).map(|n| format!("{n},")).collect();
    let start = Played::new(&script).send(&["go"]);
    let played = answers.iter().fold(start, |played, answer| played.send(&[answer]));
    let resumed = Played::resume(played.game.save(), &script).send(&["end"]);
    assert_eq!(resumed.said(), [answers.concat() + "end"]);
}

#[test]
fn an_answer_that_begins_with_a_slash_is_not_replayed_as_a_command() {
    let script = action("local first = ui.ask('First?') ui.ask('Second?') ui.say(first)");
    let save = Played::new(&script).send(&["go", "//quit"]).game.save();
    assert_eq!(Played::resume(save, &script).send(&["x"]).said(), ["/quit"]);
}

#[test]
fn replay_stops_at_the_first_prompt_that_differs_and_keeps_the_answers_before_it() {
    let resumed = after_edit("Second?", "Next?");
    assert_eq!(resumed.warnings(), [DIVERGED]);
    assert_eq!((resumed.question(), resumed.stat("money")), (Some("Next?".into()), 11.0));
    assert_eq!(resumed.inputs(), ["go", "1"]);
}

#[test]
fn the_answers_after_a_prompt_that_differs_are_dropped_for_good() {
    let resumed = after_edit("'First?'", "'Extra?', 'First?'").send(&["5"]);
    assert_eq!((resumed.question(), resumed.stat("money")), (Some("First?".into()), 15.0));
}

#[test]
fn a_change_to_the_waiting_prompt_is_warned_of_and_loses_no_answer() {
    let resumed = after_edit("Third?", "Last?");
    assert_eq!(resumed.warnings(), [DIVERGED]);
    assert_eq!((resumed.question(), resumed.stat("money")), (Some("Last?".into()), 13.0));
}

#[test]
fn a_change_between_prompts_takes_effect_without_a_warning() {
    let resumed = after_edit("tonumber(", "10 * tonumber(");
    assert_eq!(resumed.warnings(), [""; 0]);
    assert_eq!((resumed.question(), resumed.stat("money")), (Some("Third?".into()), 40.0));
}

#[test]
fn a_script_that_has_become_shorter_ends_at_the_menu() {
    let resumed = after_edit(", 'Second?', 'Third?'", "");
    assert_eq!(resumed.warnings(), [DIVERGED]);
    assert_eq!((resumed.question(), resumed.stat("money")), (None, 11.0));
    assert_eq!(resumed.inputs(), [""; 0]);
}

#[test]
fn losing_the_saved_action_costs_only_the_last_turn() {
    let resumed = after_edit("key = 'go', label = 'Go'", "label = 'Bank'");
    assert_eq!(resumed.warnings(), [DIVERGED]);
    assert_eq!(resumed.question(), None);
    assert_eq!((resumed.run().position, resumed.stat("money")), (1, 10.0));
}

#[test]
fn a_menu_choice_typed_as_a_number_is_replayed_after_the_numbers_shift() {
    let save = Played::new(&bank()).send(&["6", "1"]).game.save();
    let nap = "register.action { id = 'doze', label = 'Doze', say = 'Zzz.' }";
    let resumed = Played::resume(save, &format!("{nap} {}", bank()));
    assert_eq!((resumed.question(), resumed.warnings()), (Some("Second?".into()), vec![]));
}

#[test]
fn a_board_is_restored_whole_with_its_history_even_if_its_rules_have_changed() {
    let script = action("hall.play('tally')") + TALLY;
    let played = Played::new(&script).send(&["go", "4", "5"]);
    assert_eq!(played.inputs(), ["go", "<mine:tally after 2>"]);
    let resumed = Played::resume(played.game.save(), &script.replace("+ tonumber", "- tonumber"));
    assert_eq!((resumed.tally(), resumed.run().rng), ((9.0, 2), played.run().rng));
    assert_eq!(resumed.send(&["undo"]).tally(), (4.0, 1));
}

#[test]
fn a_finished_board_gives_its_result_again_without_being_played_again() {
    let script = action("player:add_money(hall.play('tally').score) ui.ask('Well?')") + TALLY;
    let played = Played::new(&script).send(&["go", "15", "7"]);
    let resumed = Played::resume(played.game.save(), &script);
    assert_eq!((resumed.question(), resumed.stat("money")), (Some("Well?".into()), 32.0));
    assert_eq!(resumed.run(), played.run());
}

#[test]
fn typed_lua_is_replayed_only_in_a_run_of_dev() {
    let mut save = at_the_third_question().lua("player:add_money(100)").game.save();
    let refused = Played::resume(save.clone(), &bank());
    assert_eq!((refused.stat("money"), refused.warnings()), (13.0, vec![DIVERGED.into()]));
    save.about.dev = true;
    let replayed = Played::resume(save, &bank());
    assert_eq!((replayed.stat("money"), replayed.warnings()), (113.0, vec![]));
}

#[test]
fn a_bar_outlasts_a_save_until_the_pack_is_edited() {
    let broken = action("error('oops')");
    let save = Played::new(&broken).send(&["go"]).game.save();
    assert_eq!(Played::resume(save.clone(), &broken).barred(), ["mine:go"]);
    let mended = Played::resume(save, &action("storage.mended = true")).send(&["go"]);
    assert_eq!(mended.storage(), json!({ "mended": true }));
}
