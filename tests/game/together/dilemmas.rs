//! `shelby:dilemma`.

use serde_json::json;

use crate::halls::{board, faults, met, ship, values};
use crate::sandpit::Sandpit;

fn offering(ways: &str) -> Sandpit {
    ship(&format!(
        "register.item {{ id = 'wrench', hall = 'ship', name = 'Wrench', tags = {{ 'tool' }} }}
         register.item {{ id = 'dazed', hall = 'ship', kind = 'status', description = 'no aim' }}
         register.encounter {{ id = 'later', hall = 'ship', weight = 0, run = function() end }}
         register.puzzle {{ id = 'sum', hall = 'ship', weight = 0, question = '1 + 1?', answers = {{ 2 }} }}
         register.encounter {{ id = 'it', hall = 'ship',
           run = require('shelby:dilemma').of('A scene.', {{ {ways} }}) }}"
    ))
}

#[test]
fn each_line_says_what_its_way_does_and_a_fatal_way_is_closed() {
    let sandpit = offering(
        "{ label = 'Ram', hull = -5 }, { label = 'Graze', hull = { -5, -1 } },
         { label = 'Mend', needs = { ['#tool'] = 1 } }, { label = 'Bet', odds = 30, win = { fuel = 2 } },
         { label = 'Shop', fuel = -2, gives = 'wrench' }",
    );
    let mut game = board(&sandpit);
    let prompt = game.send("move").last("prompt").clone();
    assert_eq!(prompt["options"], json!(["2", "4", "5"]));
    assert_eq!(
        prompt["labels"],
        json!([
            "Graze (-1 to -5 Hull; could be FATAL)",
            "Bet (30%: +2 fuel)",
            "Shop (-2 fuel, get Wrench)"
        ])
    );
    assert_eq!(values(game.send("5"))["ship:fuel"], 7);
    assert_eq!(game.send("move").last("prompt")["options"], json!(["2", "3", "4", "5"]));
}

#[test]
fn an_entrys_result_picks_the_branch_and_a_further_menu_follows() {
    let sandpit = offering(
        "{ label = 'Try', plays = 'sum', win = { hull = 2, ways = { { label = 'On', sequel = 'later' } } },
           lose = { kills = 'Miscounted.' } }",
    );
    let mut game = board(&sandpit);
    for line in ["move", "1", "2"] {
        game.send(line);
    }
    assert_eq!(values(game.send("On"))["ship:hull"], 7);
    assert_eq!(met(game.send("move")), ["ship:later"]);

    let mut game = board(&sandpit);
    game.send("move");
    game.send("1");
    assert_eq!(game.send("3").last("end")["cause"], "Miscounted.");
}

#[test]
fn with_no_way_open_play_goes_on() {
    let sandpit = offering("{ label = 'Mend', spends = 'wrench' }");
    let turn = board(&sandpit).send("move").clone();
    assert_eq!((faults(&turn).as_str(), &turn.last("prompt")["kind"]), ("", &json!("hall")));
}

#[test]
fn a_slip_in_a_way_is_found_as_the_pack_loads() {
    for (way, message) in [
        ("{ label = 'A', feul = 1 }", "did you mean \"fuel\""),
        ("{ label = 'A', gives = 'wrnch' }", "wrench"),
        ("{ label = 'A', sequel = 'latr' }", "later"),
        ("{ label = 'A', sya = 'Hi.' }", "no field \"sya\""),
        ("{ label = 'A', win = {} }", "go with `odds`"),
        ("{ fuel = 1 }", "`label`"),
    ] {
        offering(way).run(&["check"], "").exits(1).says(message).says("init.lua:");
    }
}

#[test]
fn the_terms_explain_a_status_and_name_a_puzzle() {
    let sandpit = offering(
        "{ label = 'Butt', gives = 'dazed' }, { label = 'Try', plays = 'sum', win = { fuel = 1 } },
         { label = 'Dare', plays = 'sum', lose = { fuel = -1 } }",
    );
    assert_eq!(
        board(&sandpit).send("move").last("prompt")["labels"],
        json!([
            "Butt (get dazed [no aim])",
            "Try (if solved: +1 fuel)",
            "Dare (if solved: it works; else -1 fuel)"
        ])
    );
}
