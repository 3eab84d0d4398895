//! What a fault undoes, what it leaves standing, and which scripts it bars.

use std::rc::Rc;

use serde_json::json;

use super::{Played, TALLY, action};
use crate::model::run::Run;

const THINGS: &str = "register.item { id = 'key' }
    register.encounter { id = 'later', weight = 0, run = function() end }";

/// Changes every part of a run that a script can change and live.
const CHANGES: &str = "player:add_money(5) player:give('key', 2) storage.visits = 1 rng.int(1, 6)
    player:move(3) hall.book('later', 2) hall.mark(4, 'x') require('shelby:profile').add('visits')";

/// The run, apart from which scripts are barred.
fn unbarred(played: &Played) -> Run {
    Run { barred: Rc::default(), ..played.run() }
}

#[test]
fn a_script_that_ends_well_keeps_its_changes() {
    let start = Played::new(&(action(CHANGES) + THINGS));
    let (before, played) = (start.run(), start.send(&["go"]));
    let run = played.run();
    assert_eq!((played.stat("money"), run.position), (15.0, 3));
    assert_eq!(
        [json!(run.items), played.storage()],
        [json!({"mine:key": 2}), json!({"visits": 1})]
    );
    assert_eq!(json!(run.bookings), json!([{ "id": "mine:later", "position": 5 }]));
    assert_eq!(json!(run.profile.view.data), json!({ "mine": { "visits": 1 } }));
    assert_eq!((run.landmarks.len(), played.game.ledger().len()), (1, 1));
    assert_ne!(run.rng, before.rng);
}

#[test]
fn a_fault_restores_the_stats_items_storage_generator_and_all_else() {
    let start = Played::new(&(action(&format!("{CHANGES} error('oops')")) + THINGS));
    let (before, played) = (start.run(), start.send(&["go"]));
    assert_eq!(played.faults(), ["oops"]);
    assert_eq!(unbarred(&played), before);
    assert_eq!(*played.game.ledger(), []);
    assert_eq!(played.barred(), ["mine:go"]);
}

#[test]
fn the_next_script_sees_storage_as_it_was_before_the_fault() {
    let script = action("storage.visits = 99 error('oops')")
        + "register.encounter { id = 'visit', run = function()
             storage.visits = (storage.visits or 0) + 1
           end }";
    let played = Played::new(&script).send(&["move", "go", "move"]);
    assert_eq!(played.storage(), json!({ "visits": 2 }));
}

#[test]
fn a_fault_after_a_prompt_undoes_what_came_before_the_prompt() {
    let script = action("player:add_money(5) ui.confirm('Sure?') error('oops')");
    let asked = Played::new(&script).send(&["go"]);
    assert_eq!(asked.stat("money"), 15.0);
    assert_eq!(asked.send(&["yes"]).stat("money"), 10.0);
}

#[test]
fn the_words_before_a_fault_are_shown_but_not_the_gains() {
    let said = |end: &str| {
        let script = action(&format!("ui.say('A coin!') player:add_money(1) {end}"));
        Played::new(&script).send(&["go"]).said()
    };
    assert_eq!(said(""), ["A coin!", "You gain $1.00 (now $11.00)."]);
    assert_eq!(said("error('oops')"), ["A coin!"]);
}

#[test]
fn a_fault_undoes_a_death() {
    let played = Played::new(&action("player:kill('Squashed.') error('oops')")).send(&["go"]);
    assert_eq!((played.run().death, played.game.ending()), (None, None));
}

#[test]
fn storing_a_function_is_a_fault_that_undoes_the_whole_script() {
    let played = Played::new(&action("player:add_money(5) storage.f = print")).send(&["go"]);
    assert_eq!((played.stat("money"), played.storage()), (10.0, json!(null)));
    assert_eq!(played.barred(), ["mine:go"]);
}

#[test]
fn the_step_to_a_faulty_encounter_counts_and_the_encounter_never_comes_again() {
    let script = "register.encounter { id = 'pit', run = function(player)
                    player:add_time(-5) error('oops')
                  end }";
    let first = Played::new(script).send(&["move"]);
    assert_eq!((first.faults(), first.run().position, first.stat("time")), (vec!["oops"], 1, 9.0));
    let second = first.send(&["move"]);
    assert_eq!((second.faults(), second.run().position, second.stat("time")), (vec![], 2, 8.0));
}

#[test]
fn a_fault_in_a_met_handler_leaves_the_encounter_standing() {
    let script = "register.encounter { id = 'coin', run = function(player) player:add_money(1) end }
        register.on('met', function(player) player:add_money(50) error('oops') end, { id = 'tax' })";
    let played = Played::new(script).send(&["move", "move"]);
    assert_eq!(played.stat("money"), 12.0);
    assert_eq!(played.barred(), ["mine:tax"]);
}

#[test]
fn a_step_is_paid_for_once_when_a_change_handler_faults() {
    let script =
        "register.on('change', function(_, e) e.amount = -7 error('oops') end, { id = 'tax' })";
    let played = Played::new(script).send(&["move"]);
    assert_eq!((played.stat("time"), played.game.ledger().len()), (9.0, 1));
    assert_eq!(played.barred(), ["mine:tax"]);
}

/// The action `go` gains 1 and then runs `outer`. The encounter `inner` gains 2 and runs `inner`.
fn nested(outer: &str, inner: &str) -> Played {
    let script = action(&format!("player:add_money(1) storage.outer = true {outer}"))
        + &format!(
            "register.encounter {{ id = 'inner', weight = 0, run = function(player)
               player:add_money(2) storage.inner = true {inner}
             end }}"
        );
    Played::new(&script).send(&["go"])
}

#[test]
fn nested_scripts_that_end_well_both_keep_their_changes() {
    let played = nested("hall.run('inner')", "");
    assert_eq!(played.stat("money"), 13.0);
    assert_eq!(played.storage(), json!({ "outer": true, "inner": true }));
}

#[test]
fn a_fault_in_the_inner_script_undoes_and_bars_both_even_under_pcall() {
    for outer in ["hall.run('inner')", "pcall(hall.run, 'inner')"] {
        let played = nested(outer, "error('oops')");
        assert_eq!(played.faults(), ["oops"], "{outer}");
        assert_eq!((played.stat("money"), played.storage()), (10.0, json!(null)), "{outer}");
        assert_eq!(played.barred(), ["mine:go", "mine:inner"], "{outer}");
    }
}

#[test]
fn a_fault_in_the_outer_script_undoes_the_finished_inner_one_without_barring_it() {
    let played = nested("hall.run('inner') error('oops')", "");
    assert_eq!((played.stat("money"), played.storage()), (10.0, json!(null)));
    assert_eq!(played.barred(), ["mine:go"]);
}

#[test]
fn endless_nesting_is_one_fault_that_undoes_every_level() {
    let played = nested("hall.run('inner')", "hall.run('inner')");
    assert_eq!((played.faults().len(), played.stat("money")), (1, 10.0));
    assert_eq!(json!(played.run().strikes), json!({ "mine": 1 }));
}

#[test]
fn a_faulty_move_leaves_the_board_and_the_generator_as_they_were() {
    let start = Played::new(&(action("hall.play('tally')") + TALLY)).send(&["go", "4"]);
    let (before, played) = (start.run(), start.send(&["13"]));
    assert_eq!((played.faults(), played.tally()), (vec!["unlucky"], (4.0, 1)));
    assert_eq!(played.run(), before);
    assert_eq!(played.send(&["5"]).tally(), (9.0, 2));
}

#[test]
fn faulty_lua_typed_at_a_prompt_is_undone_and_the_waiting_script_goes_on() {
    let script = action("storage.n = 1 ui.confirm('Sure?') storage.n = storage.n + 1");
    let typed = "player:add_money(5) storage.n = 50 error('oops')";
    let played = Played::new(&script).send(&["go"]).lua(typed);
    assert_eq!(played.inputs(), ["go"]);
    let played = played.send(&["yes"]);
    assert_eq!((played.stat("money"), played.storage()), (10.0, json!({ "n": 2 })));
    assert_eq!(played.barred(), [""; 0]);
}
