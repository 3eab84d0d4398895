//! Boards and stories where specs can't follow: faults, saves and new versions.

use super::trial::{assert_faults, assert_has, board, encounter, faults, install, start};
use crate::sandpit::{Events, Sandpit, in_repository};

#[track_caller]
fn shown(turn: &Events) -> &str {
    turn.last("view")["lines"][0].as_str().unwrap()
}

#[test]
fn the_api_passes_its_specs() {
    Sandpit::new().run(&["test", &in_repository("tests/packs/api")], "").exits(0);
}

#[test]
fn a_faulty_move_is_refused_and_the_game_is_kept() {
    let script = board(
        "move = function(state, text)
           state.n = state.n + 1
           if text == 'error' then error('oops') end
           if text == 'impure' then state.f = print end
           if text == 'asks' then ui.confirm('?') end
           if text == 'stores' then storage.n = 1 end
           if text == 'result' then return { merg = true } end
           if text == 'flood' then while true do print('x') end end
           state.blind = text == 'blind'
         end,
         view = function(state) return { state.blind and 1 or 'n=' .. state.n } end",
    );
    let pit = install(&[("p", &script)]);
    let mut game = start(&pit, "b");
    game.send("go");
    for (text, wanted) in [
        ("error", "oops"),
        ("impure", "state.f is a function"),
        ("asks", "a board can't wait"),
        ("stores", "a board changes only its own state"),
        ("result", "did you mean \"merge\"?"),
        ("flood", "output limit"),
        ("blind", "a line of the view must be text"),
    ] {
        assert_has(&faults(game.send(text)), wanted);
        assert_eq!(shown(&game.turn), "n=1");
    }
    assert_eq!(shown(game.send("go")), "n=2");
    game.send("undo");
    assert_eq!(shown(game.send("undo")), "n=0");
}

#[test]
fn a_boards_other_functions_only_look() {
    let inside_hall = |fields: &str| encounter("hall.play('b')") + &board(fields);
    for field in ["view", "moves", "prompt", "outcome"] {
        let wanted = format!("`{field}` may only look");
        let deeds = ["state.n = 1", "rng.float()"]
            .map(|deed| format!("{field} = function(state) {deed} end"));
        assert_faults(inside_hall, &deeds.each_ref().map(|deed| (deed.as_str(), wanted.as_str())));
    }
    let pit = install(&[(
        "p",
        &board("hint = function(s) s.n = 1 end, custom = function() rng.float() end"),
    )]);
    assert_has(&faults(start(&pit, "b").send("hint")), "`hint` may only look");
    pit.run(&["play", "b", "--mods", "p", "--variant", "x", "--json"], "")
        .complains("`custom` may only look");
}

#[test]
fn a_board_that_cannot_be_set_up_ends_with_the_reason() {
    let pit = install(&[("p", &board("setup = function() end"))]);
    let game = start(&pit, "b");
    assert_has(&faults(&game.turn), "the state that `setup` returns must be a table");
    assert_eq!(game.turn.last("end")["won"], false);
}

#[test]
fn a_faulty_move_keeps_what_the_script_that_opened_the_board_has_stored() {
    let script = encounter("storage.n = 1 hall.play('b') print('stored', storage.n)")
        + &board("move = function() error('oops') end");
    let pit = install(&[("p", &script)]);
    let mut game = start(&pit, "hall");
    game.send("move");
    assert_has(&faults(game.send("go")), "oops");
    assert_has(&game.send("/quit").text(), "stored    1");
}

#[test]
fn a_save_inside_hall_play_keeps_the_board_its_history_and_the_script_around_it() {
    let script = encounter(
        "local name = ui.ask('Name?')
         player:add_money(1)
         local first, second = hall.play('b'), hall.play('b')
         print(name, first.score, second.score, rng.int(1, 1e9))",
    ) + &board(
        "move = function(state) state.n = state.n + rng.int(1, 1e6) end,
         outcome = function(state, moves) return moves == 3 and { score = state.n } end",
    );
    let pit = install(&[("p", &script)]);
    let mut game = start(&pit, "hall");
    for line in ["move", "Ann", "go", "go", "go", "go", "go", "undo", "/save one"] {
        game.send(line);
    }
    let mut loaded = pit.converse(&["load", "one", "--mods", "p"]);
    for line in ["redo", "undo", "undo", "go", "go", "go"] {
        assert_eq!(loaded.send(line), game.send(line), "at {line}");
    }
    assert_has(&loaded.turn.text(), "Ann");
    assert_eq!(loaded.turn.last("stats")["money"], 11.0);
}

#[test]
fn migrate_brings_the_state_and_its_history_up_to_date() {
    let pit = install(&[("p", &board(""))]);
    let mut game = start(&pit, "b");
    for line in ["go", "go", "undo", "/save old"] {
        game.send(line);
    }
    pit.pack(
        "p",
        &board("version = 3, migrate = function(state, from) state.n = state.n + 100 * from end"),
    );
    let mut loaded = pit.converse(&["load", "old", "--mods", "p"]);
    assert_eq!(shown(&loaded.turn), "n=101");
    assert_eq!(shown(loaded.send("redo")), "n=102");
    loaded.send("undo");
    assert_eq!(shown(loaded.send("undo")), "n=100");

    loaded.send("/save new");
    pit.pack("p", &board(""));
    pit.run(&["load", "new", "--mods", "p", "--json"], "").exits(1).complains("newer version");
}

#[test]
fn a_story_is_saved_between_its_prompts() {
    let script = "register.story { id = 's', title = 'S', rules = 'Tell.', run = function()
          storage.roll = rng.int(1, 1e9)
          local a, b = ui.ask('A?'), ui.ask('B?')
          return { won = true, score = storage.roll, text = a .. b }
        end }";
    let pit = install(&[("p", script)]);
    let mut game = start(&pit, "s");
    game.send("one");
    game.send("/save half");
    let mut loaded = pit.converse(&["load", "half", "--mods", "p"]);
    assert_has(&loaded.send("two").text(), "onetwo");
    assert_eq!(loaded.turn.last("end")["score"], game.send("two").last("end")["score"]);
}
